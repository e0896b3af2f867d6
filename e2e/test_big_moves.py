"""A move that can decide the game shows what it would do, and waits to be confirmed."""

import pytest
from playwright.sync_api import expect

from tests.games.deals import election, power

both_ways = pytest.mark.parametrize("scripted", [True, False], ids=["scripted", "no JavaScript"])


def moves_sent(phone):
    sent = []
    phone.page.on("request", lambda each: each.url.endswith("/moves") and sent.append(each))
    return sent


@both_ways
def test_a_jokers_swap_shows_the_score_and_then_is_confirmed(sit, scripted):
    moves = ["0 place 0", "1 place 0", "0 place 1", "1 place 1"]
    position = election("A K 3", ("K 2 X", "Q 9"), moves)
    [phone] = sit(position, [0, 1], java_script_enabled=scripted)
    rows, swap = phone.screen.get_by_role("checkbox"), phone.screen.locator(".confirm")
    rows.nth(1).click()
    expect(swap).to_be_hidden()
    rows.nth(0).click()
    expect(phone.screen.locator(".swings b:visible")).to_have_text(["10", "1"])
    swap.click()
    expect(phone.screen.locator(".party small")).to_have_text(["+10", "+1"])


def test_a_half_chosen_pivot_or_swap_cannot_be_sent(sit):
    moves = ["0 place 0", "1 place 0", "0 place 1", "1 place 1"]
    [pivoting] = sit(election("", ("K 2 pivot", ""), moves, tricks=True), [0, 1])
    [browsing] = sit(power(moves=["0 politician", "1 allow"]), [0, 1])
    browsing.uncover()
    for phone, choices in (
        (pivoting, ['label [value="0"]', 'label [value="1"]']),
        (browsing, [".library .ceo input", ".cards [value=ceo]", ".library .lawyer input"]),
    ):
        sent, confirm = moves_sent(phone), phone.screen.locator(".confirm")
        for choice in choices[:-1]:
            phone.press(choice)
            phone.page.keyboard.press("Enter")
            expect(confirm).to_be_hidden()
        phone.press(choices[-1])
        with phone.page.expect_response("**/moves") as answer:
            confirm.click()
        assert (answer.value.status, len(sent)) == (200, 1)


def test_a_bluffed_block_is_marked_and_warned_of(sit):
    _, ben = sit(power(moves=["0 ceo 1", "1 allow"], bluff_blocks=True))
    ben.reach_decision()
    expect(ben.screen.locator(".blocking .bluff")).to_be_visible()
    ben.press(".blocking input")
    ben.sees("If this bluff is called, you lose both cards.")
    ben.tap("Yes, claim it")
    ben.sees("Waiting for Ana")
