"""Getting a message to a push service that may fail."""

import logging

import gevent
import pytest

from tests.routes.notifications.duels import BENS_TURN, duel, wait


def test_a_message_survives_a_restart_and_two_processes_send_it_once(room, open_room, service):
    ana, _, browser = duel(room, service)
    ana.play("0 collect")
    room.time.now += 5
    couriers = [open_room(push_origins=service.origin).services.courier for _ in range(2)]
    gevent.joinall([gevent.spawn(each.tick) for each in couriers], raise_error=True)
    assert browser.bodies == [BENS_TURN]


@pytest.mark.parametrize("failure", [500, 503, 429, 0])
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


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (400, True)])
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
