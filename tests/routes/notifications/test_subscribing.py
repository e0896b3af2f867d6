"""Turning notifications on and off, and which push services are accepted."""

import pytest

from tests.routes.notifications.duels import BENS_TURN, duel, wait
from tests.support.phone import soup
from webapp.live.push import listed_endpoint
from webapp.settings import BadSettings, Settings
from webapp.storage.push import subscriptions


def test_turning_off_stops_even_what_is_queued(room, service):
    ana, ben, browser = duel(room, service)
    ana.play("0 collect")
    off = ben.client.post("/notifications/off", data={"table": ben.table[3:]})
    assert off.headers["Location"] == f"/notifications?table={ben.table[3:]}"
    wait(room, 10)
    assert not browser.requests


def test_a_service_that_is_no_longer_listed_gets_nothing(room, open_room, service):
    ana, _, browser = duel(room, service)
    ana.play("0 collect")
    wait(open_room(push_origins="none"), 10)
    assert not browser.requests


def test_a_second_subscription_replaces_the_first(room, service):
    ana, ben, first = duel(room, service)
    second = service.subscribe(ben)
    ana.play("0 collect")
    wait(room, 5)
    assert (first.bodies, second.bodies) == ([], [BENS_TURN])


@pytest.mark.both_databases
def test_only_a_subscription_with_no_table_is_tidied_away(room, service):
    _, ben, _ = duel(room, service)
    service.subscribe(stranger := room.phone())
    room.time.now += 31 * 86_400
    subscriptions.delete_unused(room.store)
    pages = [each.client.get("/notifications").text for each in (ben, stranger)]
    assert ["Notifications are on" in page for page in pages] == [True, False]


def test_what_is_not_a_subscription_at_a_listed_service_is_refused(room, service):
    fields, port = service.browser().fields, service.server_port
    endpoints = [
        "",
        f"https://127.0.0.1:{port}/a",
        f"http://127.0.0.2:{port}/a",
        f"http://localhost:{port}/a",
        f"http://[::1]:{port}/a",
        "http://127.0.0.1/a",
        f"{service.origin}@127.0.0.2/a",
        f"{service.origin}\\@127.0.0.2/a",
        f"{service.origin}.localhost/a",
        f"{service.origin}/a\r\nHost: 127.0.0.2",
        f"{service.origin}/a\n",
        f"{service.origin}/\0",
        f"{service.origin}/{'a' * 3000}",
    ]
    keys = [{"auth": ""}, {"auth": "AAAA"}, {"auth": "é" * 22}, {"p256dh": "B" + "A" * 86}]
    phone = room.phone()
    for wrong in [*({"endpoint": each} for each in endpoints), *keys]:
        assert phone.client.post("/notifications", data=fields | wrong).status_code == 422, wrong
    assert "Notifications are on" not in phone.client.get("/notifications").text


def test_subscribing_is_limited(open_room, service):
    room = open_room(push_origins=service.origin, subscriptions_per_hour=1)
    service.subscribe(room.phone())
    again = room.phone().client.post("/notifications", data=service.browser().fields)
    assert again.status_code == 429


def test_a_star_stands_for_subdomains_alone():
    origins = Settings(push_origins="https://*.push.localhost:443/, HTTP://[::1]:81").push_services
    assert listed_endpoint("https://a.b.push.localhost/x?y=1", origins)
    assert listed_endpoint("http://[::1]:81/x", origins)
    for host in ("push.localhost", "apush.localhost", "a.push.localhost:8", "a.push.localhost."):
        assert not listed_endpoint(f"https://{host}/x", origins)


def test_by_default_nothing_on_this_machine_is_a_push_service():
    for address in ("http://127.0.0.1/x", "https://127.0.0.1/x", "https://localhost/x"):
        assert not listed_endpoint(address, Settings().push_services)


def test_a_list_of_services_that_cannot_be_read_stops_the_start():
    with pytest.raises(BadSettings, match="PARTYLINE_PUSH_ORIGINS"):
        Settings.load({"PARTYLINE_PUSH_ORIGINS": "localhost"})


def test_plain_http_is_told_that_it_needs_https(room):
    def shown(base):
        page = soup(room.phone().client.get("/notifications", base_url=base))
        return not page.select_one('[data-state="insecure"]').has_attr("hidden")

    assert shown("http://dinner.test")
    assert not shown("https://dinner.test")
