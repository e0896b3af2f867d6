"""A room whose only push service is on loopback."""

import pytest

from tests.support.push_service import PushService


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def room(open_room, service):
    return open_room(push_origins=service.origin)
