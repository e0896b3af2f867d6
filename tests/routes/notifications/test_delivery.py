"""Getting a message to a push service that may fail."""

import logging
import time
from copy import deepcopy

import gevent
import pytest

from tests.routes.notifications.duels import BENS_TURN, duel, wait
from webapp.live import push

pytestmark = pytest.mark.both_databases


def test_a_message_survives_a_restart_and_two_processes_send_it_once(room, open_room, service):
    ana, _, browser = duel(room, service)
    ana.play("0 collect")
    room.time.now += 5
    senders = [open_room(push_origins=service.origin).services.push_sender for _ in range(2)]
    gevent.joinall([gevent.spawn(each.tick) for each in senders], raise_error=True)
    assert browser.bodies == [BENS_TURN]


@pytest.mark.parametrize("failure", [500, 503, 429, 406, 0])
def test_a_failure_that_may_pass_is_tried_again(room, service, failure):
    ana, _, browser = duel(room, service)
    browser.answers = [failure]
    ana.play("0 collect")
    wait(room, 4)
    assert not browser.messages
    wait(room, 5)
    assert browser.bodies == [BENS_TURN]


def test_retries_wait_as_long_as_they_are_asked_to_and_come_to_an_end(room, service):
    ana, _, browser = duel(room, service)
    browser.answers = [(429, {"Retry-After": "100"}), *[500] * 20]
    ana.play("0 collect")
    wait(room, 100, step=5)
    assert len(browser.requests) == 1
    wait(room, 20_000, step=1000)
    assert len(browser.requests) == 5


@pytest.mark.parametrize(
    ("status", "kept"), [(403, False), (404, False), (410, False), (400, True)]
)
def test_a_subscription_that_is_gone_is_dropped(room, service, status, kept):
    ana, ben, browser = duel(room, service)
    browser.answers = [status]
    ana.play("0 collect")
    wait(room, 100, step=10)
    assert len(browser.requests) == 1
    assert ("Notifications are on" in ben.client.get("/notifications").text) == kept


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed_and_no_endpoint_is_logged(room, service, caplog, status):
    caplog.set_level(logging.DEBUG, "webapp")
    ana, _, browser = duel(room, service)
    elsewhere = service.browser()
    browser.answers = [(status, {"Location": elsewhere.fields["endpoint"]})]
    ana.play("0 collect")
    wait(room, 100, step=10)
    assert (len(browser.requests), elsewhere.requests) == (1, [])
    assert f"status={status}" in caplog.text
    assert "127.0.0.1" not in caplog.text and browser.path not in caplog.text


def test_one_signed_token_serves_a_service_for_hours_but_not_past_its_time(
    room, service, monkeypatch
):
    # A cache's clock never goes back, so the leap below would outlast this test.
    monkeypatch.setattr(push, "_tokens", deepcopy(push._tokens))
    ana, ben, browser = duel(room, service)
    anas = service.subscribe(ana)
    for phone, move in [(ana, "0 collect"), (ben, "1 collect")]:
        phone.play(move)
        wait(room, 5)
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 13 * 3600)
    ana.play("0 collect")
    wait(room, 5)
    first, later = (each.headers["Authorization"] for each in browser.requests)
    assert first == anas.requests[0].headers["Authorization"] != later


def test_a_page_is_told_when_its_subscription_is_no_longer_the_one_in_use(room, service):
    ana, ben, browser = duel(room, service)
    assert ben.client.post("/notifications/check", data=browser.fields).status_code == 204
    key = ben.client.post("/notifications/check", data=service.browser().fields).text
    assert f'data-key="{key}"' in ben.client.get("/notifications").text
    browser.answers = [403]
    ana.play("0 collect")
    wait(room, 5)
    assert ben.client.post("/notifications/check", data=browser.fields).text == key


def test_a_message_is_in_the_language_of_the_phones_latest_visit(room, service):
    ana, ben, browser = duel(room, service)
    ben.client.get("/", headers={"Accept-Language": "de"})
    ana.play("0 collect")
    wait(room, 5)
    assert browser.messages[0]["lang"] == "de"


@pytest.mark.parametrize(("meanwhile", "reminders"), [("looks", 1), ("moves", 0), ("shelves", 0)])
def test_a_turn_that_has_waited_a_day_gets_one_reminder(room, service, meanwhile, reminders):
    ana, ben, browser = duel(room, service)
    ana.play("0 collect")
    wait(room, 5)
    ben.get()
    if meanwhile == "moves":
        ben.play("1 collect")
    elif meanwhile == "shelves":
        ben.client.post("/my-tables/put-away", data={"table": ben.table[3:]})
    wait(room, 86_000, step=43_000)
    assert browser.bodies == [BENS_TURN]
    wait(room, 3 * 86_000, step=43_000)
    assert browser.bodies[1:] == ["Ben, it’s still your turn against Ana."] * reminders
