"""Notifications from real server processes, to a push service on loopback."""

import pytest

from tests.games.deals import election
from tests.support.party import Party
from tests.support.push_service import PushService
from tests.support.server import Server, wait_until


@pytest.fixture
def service():
    with PushService() as service:
        yield service


def leave_and_be_answered(party, service):
    """The phone that is not to move is locked, and the other moves."""
    waiting = party.phones[1 - party.table.match.position.waiting[0]]
    browser = service.subscribe(waiting)
    waiting.post("/here", leaving="yes")
    party.tap()
    return browser


def test_a_killed_server_sends_what_it_had_queued_with_the_same_key(tmp_path, service):
    with Server(tmp_path, push_origins=service.origin) as server:
        party = Party(server, election())
        page = server.client().get("/notifications").text
        browser = leave_and_be_answered(party, service)
        server.kill()
        server.start()
        [message] = wait_until(lambda: browser.messages)
        assert "your turn" in message["body"]
        assert browser.signed(browser.requests[0])[0] in page
        wait_until(lambda: "status=201" in server.log.read_text())
    assert browser.path not in server.log.read_text()


def test_a_game_goes_on_while_a_push_service_says_nothing(tmp_path, service):
    service.answering.clear()
    with Server(tmp_path, push_origins=service.origin) as server:
        party = Party(server, election(rounds=1))
        browser = leave_and_be_answered(party, service)
        wait_until(lambda: browser.requests)
        party.finish()


def test_two_processes_send_each_message_once(tmp_path, postgresql_url, service):
    with (
        Server(tmp_path / "one", postgresql_url, push_origins=service.origin) as one,
        Server(tmp_path / "two", postgresql_url, push_origins=service.origin) as two,
    ):
        parties = [Party(one, election(), [one.client(), two.client()]) for _ in range(8)]
        browsers = [leave_and_be_answered(party, service) for party in parties]
        wait_until(lambda: all(browser.requests for browser in browsers))
    assert [len(browser.messages) for browser in browsers] == [1] * 8
    assert len({browser.signed(browser.requests[0])[0] for browser in browsers}) == 1


def test_a_link_to_a_new_phone_stays_out_of_the_log(tmp_path):
    with Server(tmp_path) as server:
        assert server.client().get("/move/short-token").status_code == 410
        wait_until(lambda: "GET /move/- 410" in server.log.read_text())
