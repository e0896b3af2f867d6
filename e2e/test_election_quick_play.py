"""Laying a card with one tap, and never with a tap or a key that meant something else."""

import re

import pytest
from playwright.sync_api import expect

from e2e import games
from tests.games.deals import election

# Ends every guard's wait at once, or holds it for ever: neither test then races a real clock.
GUARDS = """(held) => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames) {
        return animate.call(this, frames, held ? 1e9 : 0);
    };
}"""

# Holds every guard as it would be this many milliseconds after it began.
GUARDS_AT = """(now) => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, lasting) {
        return animate.call(this, frames, lasting > now ? 1e9 : 0);
    };
}"""


def quickened(phone):
    phone.open("Menu", "Settings")
    phone.page.get_by_label("Quick play").check()
    phone.page.keyboard.press("Escape")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    return phone


def rows(phone):
    return phone.screen.get_by_role("radio")


def moves_sent(phone):
    sent = []
    phone.page.on("request", lambda each: each.url.endswith("/moves") and sent.append(each))
    return sent


@pytest.mark.extended
def test_on_one_phone_a_card_takes_one_tap_and_a_swap_three(sit):
    money = ("2 X 3", "4 X 5")
    (phone,) = sit(election(games.VOTES, money, rounds=3), [0, 1])
    page = phone.page
    page.evaluate(GUARDS, False)
    page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++)")
    while not page.locator("#screen.over").count():
        before = phone.revision
        if phone.button("On to round").count():
            phone.button("On to round").click()
        elif phone.button("No swap").count():
            for row in page.get_by_role("checkbox").all()[:2]:
                row.click()
            phone.press(".confirm")
        else:
            rows(phone).first.click()
        phone.catch_up(before + 1)
    cards, jokers, counts = 60, 2 * 3, 2
    assert page.evaluate("taps") == cards + jokers + counts <= 70


def test_the_row_just_tapped_waits_longer_than_the_rest_and_a_slip_is_taken_back(sit):
    (phone,) = sit(election(games.VOTES, ("K", "Q")), [0, 1])
    phone.page.evaluate(GUARDS_AT, 750)
    rows(phone).first.click()
    phone.sees("Ben, you drew")
    deaf = "rows => rows.map((row) => getComputedStyle(row).pointerEvents === 'none')"
    assert rows(phone).evaluate_all(deaf) == [True] + [False] * 9
    phone.tap("Take back")
    phone.sees("Ana, you drew a king")


def test_a_finger_lays_a_card_as_a_mouse_does(sit):
    ana, ben = sit(election(games.VOTES, ("K", "Q")), has_touch=True)
    rows(quickened(ana)).nth(2).tap()
    ben.sees("Ana laid a king on Hermits (1).")


@pytest.mark.parametrize("options", [{}, {"face_down": True, "one_go": True}], ids=str)
def test_a_double_tap_lays_one_card(sit, options):
    moves = [] if options else ["0 place 9"]
    (phone,) = sit(election(games.VOTES, ("K 2", "Q 3"), moves, **options), [0, 1])
    quickened(phone).uncover()
    # Had the second tap of a face-up game got through, this row would take it.
    row, sent = rows(phone).nth(3), moves_sent(phone)
    row.click(trial=True)
    box, before = row.bounding_box(), phone.revision
    phone.page.evaluate(GUARDS, True)
    row.click()
    phone.catch_up(before + 1)
    phone.sees("you drew a 2")
    for beside in (0, box["height"]):
        phone.page.mouse.click(box["x"] + 100, box["y"] + box["height"] / 2 + beside)
    assert len(sent) == 1
    expect(phone.screen.locator(":checked")).to_have_count(0)


def test_arrow_keys_only_choose_and_enter_lays(sit):
    ana, ben = sit(election(games.VOTES, ("K", "Q")))
    sent = moves_sent(quickened(ana))
    rows(ana).first.focus()
    for key in ("Space", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        ana.page.keyboard.press(key)
    ben.sees("Ana laid a king on Hermits (1).")
    assert len(sent) == 1


def test_a_secret_ballot_is_covered_by_the_tap_itself_and_the_choice_outlasts_a_reload(sit):
    (phone,) = sit(election(games.VOTES, ("K", "Q"), face_down=True), [0, 1])
    quickened(phone).visit(phone.page.url).uncover()
    held = []
    phone.page.route("**/moves", lambda route: held.append(route))
    with phone.page.expect_request("**/moves"):
        rows(phone).first.click()
    expect(phone.page.locator(".uncovered, i.up")).to_have_count(0)
    held[0].continue_()
    phone.sees("Pass the phone to Ben")


def test_a_trick_keeps_its_preview(sit):
    (phone,) = sit(election(games.VOTES, ("rally", "Q"), tricks=True), [0, 1])
    sent = moves_sent(quickened(phone))
    rows(phone).first.click()
    phone.sees("Drivers are worth 14.")
    assert not sent


@pytest.mark.parametrize("scripted", [True, False], ids=["scripted", "no JavaScript"])
def test_a_last_card_takes_one_tap_without_quick_play(sit, scripted):
    position = games.one_round().play_all(games.ONE_ROUND_MOVES[:-3])
    (phone,) = sit(position, [0, 1], java_script_enabled=scripted)
    phone.play(games.ONE_ROUND_MOVES[-3])
    for _ in range(2):
        before = phone.revision
        phone.tap(re.compile("Lay it|Turn it over"))
        phone.catch_up(before + 1)
    expect(phone.page.locator("#screen.over")).to_be_attached()
