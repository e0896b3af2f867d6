"""Who is told what, and when, through a push service on loopback."""

import logging

import gevent
import pytest

from tests.games.deals import election, power
from tests.support.phone import Stream, soup
from tests.support.push_service import PushService
from webapp.live.push import listed_endpoint
from webapp.settings import BadSettings, Settings
from webapp.storage import subscriptions

NAMES = ["Ana", "Ben", "Cy"]
BENS_TURN = "Ben, it’s your turn against Ana."


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def room(open_room, service):
    return open_room(push_origins=service.origin)


def duel(room, service):
    """POWER, with Ana to move. Ben has notifications."""
    ana, ben = room.seat(power(), players=NAMES[:2])
    change(room, ana, countdown=0)
    return ana, ben, service.subscribe(ben)


def change(room, phone, **changes):
    room.store.change(room.table(phone).code, lambda table: table.but(**changes))


def play(room, phone, move):
    """Without loading the page first."""
    assert phone.move(move, room.table(phone).match.prompt).status_code == 200


def wait(room, seconds, here=(), step=1):
    for _ in range(0, seconds, step):
        room.time.now += step - 1
        room.wait(1, here)
        room.services.courier.tick()


def test_a_phone_that_is_away_is_told_at_once_and_only_once(room, service):
    ana, ben, browser = duel(room, service)
    room.leave(ben, here=[ana])
    ana.play("0 collect")
    assert not browser.requests  # The move did not wait for it.
    room.services.courier.tick()
    [message] = browser.messages
    assert (message["title"], message["body"]) == (f"POWER · {ben.table[3:]}", BENS_TURN)
    assert message["data"] == {"url": ben.table}
    assert message["turns"] == 1
    ana.does("/react", reaction="bravo")
    wait(room, 200, step=10)
    assert len(browser.requests) == 1


def test_a_message_is_signed_with_the_key_that_the_page_gave_out(room, service):
    ana, ben, browser = duel(room, service)
    key = soup(ben.client.get("/notifications")).select_one("[data-key]")["data-key"]
    ana.play("0 collect")
    wait(room, 4)
    signer, claims = browser.signed(browser.requests[0])
    assert (signer, claims["sub"]) == (key, "mailto:postmaster@localhost")


def test_someone_who_moves_and_locks_is_told_of_a_quick_answer(room, service):
    ana, ben, browser = duel(room, service)
    ana.play("0 collect")
    wait(room, 5)
    ben.play("1 collect")
    ben.post("/here", leaving="yes")
    ana.play("0 collect")
    wait(room, 4)
    assert room.table(ben).away == {}
    assert browser.bodies == [BENS_TURN, BENS_TURN]


def test_a_page_that_is_locked_just_as_the_turn_comes_has_not_shown_it(room, service):
    ana, ben, browser = duel(room, service)
    with Stream(ben):
        ana.play("0 collect")
        wait(room, 2)
    ben.post("/here", leaving="yes")
    wait(room, 15)
    assert browser.bodies == [BENS_TURN]


@pytest.mark.parametrize("sign", [{}, {"leaving": "yes"}])
def test_a_page_that_was_open_is_told_nothing(room, service, sign):
    ana, ben, browser = duel(room, service)
    with Stream(ben):
        ana.play("0 collect")
        wait(room, 30)
        ben.post("/here", **sign)
    wait(room, 200, step=10)
    assert not browser.requests


def test_a_page_that_polls_is_told_nothing(room, service):
    ana, ben, browser = duel(room, service)
    ana.play("0 collect")
    ben.get()
    wait(room, 100, step=10)
    assert not browser.requests


def test_a_phone_that_died_with_its_stream_open_is_told_once_it_is_away(room, service):
    ana, ben, browser = duel(room, service)
    with Stream(ben):
        ana.play("0 collect")
        wait(room, 60, step=5)
        assert not browser.requests
        wait(room, 25, step=5)
    assert browser.bodies == [BENS_TURN]


def test_a_stream_to_another_process_holds_the_message(room, open_room, service):
    ana, ben, browser = duel(room, service)
    other = open_room(push_origins=service.origin)
    there = other.phone(ben.table)
    there.client.set_cookie("phone", ben.client.get_cookie("phone").value)
    with Stream(there):
        ana.play("0 collect")
        for _ in range(30):
            wait(room, 1)
            other.services.courier.tick()
    assert not browser.requests


def test_claims_are_told_once_until_the_phone_looks_and_a_turn_is_told_anyway(room, service):
    hands = ("banker ceo", "lawyer politician", "banker businessman")
    ana, ben, cy = room.seat(power(hands), players=NAMES)
    change(room, ana, countdown=10)
    browser = service.subscribe(cy)
    room.leave(cy, here=[ana, ben])
    ana.play("0 banker")
    wait(room, 12, here=[ana, ben])
    ben.play("1 banker")
    wait(room, 12, here=[ana, ben])
    assert browser.bodies == [
        "Cy, the table is waiting for your answer.",
        "Cy, it’s your turn against Ana and Ben.",
    ]
    assert "banker" not in str(browser.messages).lower()


def test_a_question_that_has_closed_is_not_sent(room, service):
    hands = ("banker ceo", "lawyer politician", "banker businessman")
    ana, ben, cy = room.seat(power(hands), players=NAMES)
    browser = service.subscribe(cy)
    ana.play("0 banker")
    ben.play("1 call")
    wait(room, 10)
    assert not browser.requests


def test_a_nudge_goes_to_whoever_is_waited_for(room, service):
    ana, _, browser = duel(room, service)
    anas = service.subscribe(ana)
    ana.play("0 collect")
    for _ in range(3):
        wait(room, 5)
        ana.does("/nudge")
    wait(room, 5)
    assert browser.bodies == [BENS_TURN, "👋 Ben, you have a nudge from Ana."]
    assert not anas.requests
    assert len({each.headers["Topic"] for each in browser.requests}) == 1
    assert len({each["tag"] for each in browser.messages}) == 1
    assert ana.table[3:] not in str(browser.requests[0].headers)


def test_playing_apart_each_nudge_is_sent(room, service):
    ana, ben, browser = duel(room, service)
    change(room, ana, apart=True)
    room.leave(ben)
    ana.play("0 collect")
    for _ in range(2):
        ana.does("/nudge")
        wait(room, 3700, step=3700)
    assert browser.bodies == ["👋 Ben, you have a nudge from Ana."] * 2


def test_the_result_replaces_a_turn_that_was_not_sent_yet(room, service):
    ana, _, browser = duel(room, service)
    anas = service.subscribe(ana)
    change(room, ana, title="<b>Us</b> & co")
    ana.play("0 collect")
    ana.does("/concede", number=1, seat=0)
    wait(room, 10)
    assert [(each["title"], each["body"]) for each in browser.messages] == [
        ("<b>Us</b> & co", "Ben wins!")
    ]
    assert not anas.requests


def test_a_name_stays_text(room, service):
    ana, ben = room.seat(election(first=0), players=["<i>A&", "B'en"])
    browsers = [service.subscribe(each) for each in (ana, ben)]
    move = room.table(ana).match.position.legal[0]
    play(room, (ana, ben)[int(move[0])], move)
    wait(room, 5)
    assert browsers[1].bodies == ["B'en, it’s your turn against <i>A&."]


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
