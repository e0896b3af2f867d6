"""A tap is acknowledged, kept and truthful, however long its answer takes."""

import pytest
from playwright.sync_api import expect

from e2e import games
from e2e.player import Player
from tests.games.deals import election, power

BUSY = "[aria-busy]"


def hold(phone, path):
    held = []
    phone.page.route(path, lambda route: held.append(route))
    return held


def block(phone, path):
    phone.page.route(path, lambda route: route.abort())


def toast(phone):
    return expect(phone.page.locator(".toast:visible"))


def stored(phone):
    return phone.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_waiting_move_is_marked_and_named_and_no_other_can_be_chosen(sit):
    ana, ben = sit(election("7 3", ("9", "Q")))
    held = hold(ana, "**/moves")
    with ana.page.expect_request("**/moves"):
        ana.tap_out("0 place 0")
    assert ana.page.locator(BUSY).all_inner_texts() == ["Lay it"]
    ana.press('[value="0 place 1"]')
    toast(ana).to_contain_text("Lay it · Drivers")
    expect(ana.screen.locator(":checked")).to_have_value("0 place 0")
    ana.open("Menu")
    expect(ana.page.get_by_role("dialog")).to_be_visible()
    held[0].continue_()
    ben.sees("Ana laid a 9 on Drivers")
    expect(ana.page.locator(f"{BUSY}, .toast:visible")).to_have_count(0)
    expect(ana.page.get_by_role("dialog")).to_be_visible()
    assert len(held) == 1


def test_a_move_is_not_held_up_by_another_request(sit):
    ana, ben = sit(games.duel())
    hold(ana, "**/menu")
    ana.open("Menu")
    expect(ana.page.locator(BUSY)).to_have_accessible_name("Menu")
    ana.tap("Collect")
    ben.sees("Ana collected $2.")


def test_a_secret_move_outlasts_a_reload_unread_and_is_made_once(sit):
    [phone] = sit(power(moves=["0 politician", "1 allow"]), [0, 1])
    phone.uncover()
    block(phone, "**/moves")
    phone.tap_out("0 swap ceo businessman")
    before = phone.revision
    phone.page.reload()
    toast(phone).to_have_text("Your tap is waiting for a signal…")
    assert "sealed" in stored(phone)
    assert not any(word in stored(phone).lower() for word in ("swap", "ceo", "businessman"))
    assert not phone.has("[data-pad]")
    phone.page.unroute("**/moves")
    phone.sees("Ana searched the deck")
    assert (phone.revision, stored(phone)) == (before + 1, "[{},{}]")
    look = {"seat": "0", "prompt": phone.prompt}
    assert "card businessman" in phone.page.request.post(f"{phone.page.url}/look", form=look).text()


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_call_that_comes_too_late_over_a_dead_network_is_said_to(sit, server, reloaded):
    party = sit(games.duel())
    ana, ben = party
    party.play("0 banker")
    ben.keep_messages()
    block(ben, "**/moves")
    ben.tap_out("1 call")
    ben.tap("Let it stand")
    toast(ben).to_contain_text("Call the bluff")
    if reloaded:
        ben.page.goto("/records")
    server.advance(20)
    if reloaded:
        ben.page.goto(ana.page.url)
    expect(ben.page.locator("#tap-late:not([hidden])")).to_contain_text("Call the bluff")
    ben.page.unroute("**/moves")
    ben.play("1 collect")
    ana.sees("Ben collected $2.")
    toast(ben).to_have_count(0)


def test_names_are_not_lost_to_a_dead_network_or_to_the_deal(new_phone):
    host, guest = Player(new_phone()), Player(new_phone())
    host.page.goto("/")
    host.button("A phone each").last.click()
    guest.visit(host.ready().page.url).tap("Take a seat")
    name = guest.page.get_by_label("Name of player 2")
    block(guest, "**/setup")
    name.fill("Bea")
    name.blur()
    toast(guest).to_contain_text("waiting for a signal")
    guest.page.unroute("**/setup")
    expect(host.screen.locator(".people")).to_contain_text("Bea")
    name.fill("Benedict")
    host.tap("Deal the cards")
    expect(host.screen.locator(".boardroom, .ballot")).to_contain_text("Benedict")
