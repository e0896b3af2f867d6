"""The end of a party, and its turn clock, on phones and the TV."""

from random import Random

import pytest
from playwright.sync_api import expect

from e2e import audit
from e2e.player import Player
from e2e.test_tv import SCREEN, UNREADABLE
from e2e.tour import LONG_NAMES
from tests.games.deals import power
from tests.support.nights import HANDS, finishing
from webapp.games.position import Position

pytestmark = pytest.mark.extended

COUNT_TONES = """() => {
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function () { tones += 1; start.call(this); };
}"""
SCROLLS = """() => [...document.querySelectorAll("html, .sheet-of-paper")]
    .some((each) => each.scrollHeight > each.clientHeight)"""


def switch_on_tv(new_phone, phone):
    return Player(new_phone(viewport=SCREEN)).visit(f"{phone.page.url}/tv")


def test_a_party_of_six_ends_on_a_podium_that_fits_and_can_be_shared(sit, new_phone):
    _, *moves, last = finishing(0, 5, 1, 2, 4, 3, liar=4).moves
    host, guest = party = sit(power(HANDS, moves), range(5), [5], players=LONG_NAMES[:6])
    party.play(last)
    tv = switch_on_tv(new_phone, host)
    guest.tap("End the night")
    party.sees("wins the night!")
    tv.sees("Biggest liar")
    assert tv.page.evaluate(UNREADABLE) == []
    assert not host.page.evaluate(SCROLLS)
    assert list(audit.faults(host.page)) == []
    with guest.page.expect_download() as shared:
        guest.tap("Share")
    assert shared.value.path().read_bytes().startswith(b"\x89PNG")
    host.tap("New night")
    host.tap("Deal the cards")
    expect(guest.page.locator(".boardroom")).to_be_visible()


def test_a_podium_of_ten_fits_too(sit):
    rng = Random(3)
    position = Position.opening(power().game, 10, {}).settle(rng)
    while not position.finished:
        position = position.play(rng.choice(position.legal)).settle(rng)
    names = [*LONG_NAMES[:8], "Player 9", "Jo"]
    host, _ = sit(position, range(9), [9], players=names, locale="de")
    host.page.request.post(f"{host.page.url}/night", form={"number": "1"})
    expect(host.visit(host.page.url).page.locator(".also-rans li")).to_have_count(7)
    expect(host.page.locator(".also-rans")).to_have_css("display", "grid")
    assert not host.page.evaluate(SCROLLS)


def test_the_turn_clock_rings_once_on_the_tv_and_the_awaited_phone(sit, new_phone):
    ana, ben = sit(power())
    screens = ana, ben, switch_on_tv(new_phone, ana)
    for each in screens:
        each.page.clock.install()
        each.page.evaluate(COUNT_TONES)
        each.page.keyboard.press("a")
    ana.page.request.post(f"{ana.page.url}/setup", form={"turn_clock": "60"})
    for each in screens:
        expect(each.page.get_by_role("timer")).to_be_visible()
        each.page.clock.fast_forward(60_000)
        expect(each.page.locator(".turn-clock.rung")).to_be_visible()
    assert [each.page.evaluate("tones") for each in screens] == [3, 0, 3]
    ana.sees("your turn")
