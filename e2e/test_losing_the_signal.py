"""A tap or a reload with no signal. Whatever the page says must be true, and go when it is not."""

import pytest
from playwright.sync_api import expect

from e2e import games

WAITING, NO_ANSWER = "waiting for a signal", "No answer came"


def says(phone, words):
    return expect(phone.page.get_by_text(words))


def says_nothing(phone):
    expect(phone.page.locator(".toast:visible")).to_have_count(0)


def lose_the_first_answer(phone, path):
    def deliver_and_drop(route):
        route.fetch()
        route.abort()

    phone.page.route(path, deliver_and_drop, times=1)


def test_a_move_made_offline_waits_and_is_made_once(sit):
    ana, ben = sit(games.duel())
    before = ben.revision
    ana.page.context.set_offline(True)
    ana.tap("Collect")
    says(ana, WAITING).to_be_visible()
    ana.tap("Banker")
    ana.page.context.set_offline(False)
    ben.sees("Ana collected $2.")
    ana.sees("Waiting for Ben")
    says_nothing(ana)
    assert ben.revision == before + 1


@pytest.mark.parametrize("pushed", [True, False], ids=["told by the stream", "by its repeat"])
def test_a_move_whose_answer_was_lost_is_not_said_to_have_failed(sit, pushed):
    ana, _ = sit(games.duel())
    if not pushed:
        ana.page.route("**/events*", lambda route: route.abort())
        ana.page.route(f"{ana.page.url}?since=*", lambda route: route.fulfill(status=204))
        ana.page.reload()
    lose_the_first_answer(ana.ready(), "**/moves")
    ana.tap("Collect")
    ana.sees("Ana collected $2.")
    expect(ana.page.locator(".htmx-request")).to_have_count(0)
    expect(ana.page.locator("#notice")).to_be_empty()
    says_nothing(ana)


@pytest.mark.parametrize("pushed", [True, False], ids=["the stream first", "the answer first"])
def test_a_tap_that_never_left_the_phone_is_said_to_have_come_too_late(sit, server, pushed):
    party = sit(games.duel())
    ana, ben = party
    party.play("0 banker")
    ben.keep_messages()
    ben.page.context.set_offline(True)
    ben.tap_out("1 call")
    says(ben, WAITING).to_be_visible()
    server.advance(20)
    ana.sees("Waiting for Ben")
    held = []
    if pushed:
        ben.page.route("**/moves", lambda route: held.append(route))
    else:
        ben.page.route("**/events*", lambda route: route.abort())
        ben.page.route(f"{ben.page.url}?since=*", lambda route: route.fulfill(status=204))
    with ben.page.expect_request("**/moves"):
        ben.page.context.set_offline(False)
    ben.sees("Ben, your turn")
    for route in held:
        route.continue_()
    expect(ben.page.locator(".toast:visible", has_text="that tap changed nothing")).to_be_visible()


def test_a_look_is_never_sent_again(sit):
    [phone] = sit(games.duel(), [0, 1])
    phone.page.clock.install()
    looks = []
    phone.page.on("request", lambda sent: sent.url.endswith("/look") and looks.append(sent))
    phone.page.route("**/look", lambda route: route.abort(), times=1)
    phone.page.evaluate("document.addEventListener('tap-lost', () => (window.lost = true))")
    phone.keep_messages()
    phone.tap("show me")
    says(phone, NO_ANSWER).to_be_visible()
    phone.page.clock.run_for(10_000)
    assert phone.page.evaluate("window.lost")
    assert len(looks) == 1
    phone.uncover()
    says_nothing(phone)


def test_no_answer_is_unsaid_once_the_board_shows_that_the_tap_got_through(sit):
    ana, ben = sit(games.duel())
    held = []
    ben.keep_messages()
    ben.page.route("**/nudge", lambda route: route.abort(), times=1)
    ben.page.on("request", lambda sent: sent.url.endswith("/nudge") and held.append(sent.url))
    ben.tap("Nudge")
    says(ben, NO_ANSWER).to_be_visible()
    ben.page.request.post(held[0])
    ben.catch_up(ana.revision)
    says_nothing(ben)


def test_nor_is_it_said_if_the_board_showed_that_first(sit):
    _, ben = sit(games.duel())
    held = []
    ben.keep_messages()
    ben.page.route("**/nudge", lambda route: held.append((route, route.fetch())))
    ben.tap("Nudge")
    ben.sees("Ben sent a nudge")
    held[0][0].abort()
    expect(ben.page.locator(".htmx-request")).to_have_count(0)
    says_nothing(ben)


def test_a_reload_with_no_signal_says_so_rejoins_and_has_stored_nothing(sit, server):
    ana, _ = sit(games.duel(), service_workers="allow")
    ana.page.evaluate("navigator.serviceWorker.ready")
    ana.page.reload()
    server.kill()
    ana.page.reload()
    expect(ana.page.get_by_role("heading")).to_have_text("No signal")
    assert ana.page.evaluate("caches.keys()") == []
    server.start()
    ana.ready().play("0 collect")


def test_a_new_releases_worker_takes_over_from_the_last(new_phone):
    page = new_phone(service_workers="allow")
    older = 'addEventListener("fetch", (event) => event.request.url.endsWith("/records") && '
    older += 'event.respondWith(new Response("The last release")));'
    page.context.route(
        "**/service-worker.js",
        lambda route: route.fulfill(body=older, content_type="text/javascript"),
        times=1,
    )
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready")
    assert page.goto("/records").text() == "The last release"
    page.evaluate(
        """async () => {
            const workers = navigator.serviceWorker;
            const taken = new Promise((done) => (workers.oncontrollerchange = done));
            const registration = await workers.ready;
            await registration.update();
            if (registration.installing || registration.waiting) await taken;
        }"""
    )
    assert "Party Line" in page.goto("/records").text()
