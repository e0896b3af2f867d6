"""What reaches a phone outside any page: a notification, and the page for no signal."""

import pytest

from tests.games.deals import power
from tests.support.push_service import PushService


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.mark.both_databases
def test_a_message_is_in_the_language_of_the_phone_that_gets_it(room, open_room, service):
    room = open_room(push_origins=service.origin)
    ana, ben = room.seat(power())
    browser = service.subscribe(ben, headers={"Accept-Language": "ar"})
    room.leave(ben, here=[ana])
    ana.play("0 collect")
    room.services.push_sender.tick()
    ben.client.post("/language", data={"language": "en"})
    ana.does("/nudge")
    room.services.push_sender.tick()
    first, second = browser.messages
    assert (first["lang"], first["dir"], second["lang"]) == ("ar", "rtl", "en")
    assert "your turn" not in first["body"]
    assert "you have a nudge" in second["body"]


def test_the_page_for_no_signal_is_in_the_phones_language(room):
    worker = room.phone().client.get("/service-worker.js", headers={"Accept-Language": "ar"}).text
    assert 'lang=\\"ar\\" dir=\\"rtl\\"' in worker
    assert "No signal" not in worker
