"""What makes POWER quick: the opening lap, claims that stand by themselves, and guessing."""

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from tests.games.deals import power

HANDS = ("banker ceo", "lawyer politician", "businessman ceo", "banker lawyer")
LONGEST_DELAY_MS = 10_000


def test_one_lap_of_looks_and_then_the_phone_lies_on_the_table(sit):
    [phone] = sit(power(HANDS[:3]), range(3))
    for name, card in (("Ben", "Lawyer"), ("Cy", "Businessman")):
        phone.tap(f"I’m {name}")
        phone.sees(card)
        phone.press(".dock [data-cover]")
    phone.tap("I’m Ana")
    expect(phone.screen.locator(".bluff:visible")).to_have_count(1)
    phone.tap("Collect")
    phone.sees("Ben, your turn")
    expect(phone.page.locator(".hand, .cover")).to_have_count(0)


def test_a_bluffs_mark_shows_only_with_the_cards(sit):
    ana, _ = sit(power())
    expect(ana.screen.locator(".bluff")).to_be_hidden()
    ana.press(".hand summary")
    expect(ana.screen.locator(".bluff")).to_be_visible()


def stop_the_clock(phone):
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(600)


def untimed(party):
    party[0].page.request.post(f"{party[0].page.url}/setup", form={"countdown": "0"})
    for phone in party:
        phone.call_in()
    return party


def bystander(sit):
    """Only Dee has yet to answer Ana's claim."""
    party = sit(power(HANDS), [0, 1, 2], [3])
    stop_the_clock(party[1])
    party.play("0 banker", "1 allow")
    return party


def stays_unanswered(phone):
    sent = []
    phone.page.on("request", lambda request: sent.append(request.url))
    phone.page.clock.run_for(LONGEST_DELAY_MS)
    phone.page.evaluate("fetch('/healthz')")  # Whatever was sent before this has been seen.
    return not any(url.endswith("/moves") for url in sent)


def test_a_bystanders_claim_stands_by_itself(sit):
    others, dee = bystander(sit)
    dee.sees("by itself, unless you touch the screen")
    assert not stays_unanswered(dee)
    others.sees("Ben, your turn")


@pytest.mark.extended
def test_a_touch_holds_that_claim_and_not_the_next(sit):
    others, dee = party = bystander(sit)
    dee.press(".hand summary")
    expect(dee.screen.get_by_text("by itself")).to_be_hidden()
    assert stays_unanswered(dee)
    party.play("3 allow", "1 banker", "0 allow")
    dee.page.clock.run_for(LONGEST_DELAY_MS)
    others.sees("Cy, your turn")


@pytest.mark.extended
def test_a_claim_does_not_stand_while_it_is_out_of_sight(sit):
    others, dee = party = sit(power(HANDS), [0, 1, 2], [3])
    dee.open("The cards")
    expect(dee.page.get_by_role("dialog")).to_be_visible()
    stop_the_clock(dee)
    party.play("0 banker", "1 allow")
    assert stays_unanswered(dee)
    dee.skip_the_guards_wait()
    dee.tap("claims the Banker")
    dee.sees("by itself")
    dee.hide()
    assert stays_unanswered(dee)
    dee.hide(False)
    dee.page.clock.run_for(LONGEST_DELAY_MS)
    others.sees("Ben, your turn")


def standing(sit):
    """With no countdown, Dee has asked her phone to let claims stand, and it is Ben's turn."""
    party = untimed(sit(power(HANDS, ["0 banker", "1 allow", "2 allow"]), [0, 1, 2], [3]))
    others, dee = party
    stop_the_clock(dee)
    dee.tap("until my turn")
    others.sees("Ben, your turn")
    party.catch_up()
    return party


def test_claims_stand_after_a_pause_until_that_players_turn(sit):
    others, dee = party = standing(sit)
    party.play("1 banker", "0 allow")
    others.sees("Waiting for Dee")
    dee.page.clock.run_for(LONGEST_DELAY_MS)
    others.sees("Cy, your turn")
    party.play("2 collect")
    expect(dee.page.locator("html.standing")).to_have_count(0)


@pytest.mark.extended
def test_an_answer_that_was_refused_is_sent_again(sit):
    others, dee = bystander(sit)
    dee.page.route("**/moves", lambda route: route.fulfill(status=429), times=1)
    for _ in range(2):
        with dee.page.expect_response("**/moves"):
            dee.page.clock.fast_forward(LONGEST_DELAY_MS)
        expect(dee.page.locator(".htmx-request")).to_have_count(0)
    others.sees("Ben, your turn")


def test_a_claim_aimed_at_them_is_always_theirs_to_answer(sit):
    others, dee = party = standing(sit)
    party.play("1 ceo 3", "0 allow")
    dee.page.clock.run_for(LONGEST_DELAY_MS)
    party.play("3 call")
    others.sees("it was a bluff")


@pytest.mark.extended
def test_it_can_be_cancelled(sit):
    others, dee = party = standing(sit)
    party.play("1 banker", "0 allow")
    dee.tap("Stop letting claims stand")
    dee.page.clock.run_for(LONGEST_DELAY_MS)
    party.play("3 call")
    others.sees("Dee called")


@pytest.mark.extended
def test_a_watcher_guesses_and_is_named_in_the_recap(sit, new_phone):
    party = sit(power(moves=["0 ceo 1"]))
    watcher = Player(new_phone()).visit(party[0].page.url)
    watcher.tap("True")
    watcher.sees("You say it’s true")
    party.catch_up()
    party.play("1 call", "1 flip", "1 flip")
    party[0].open("Review")
    party[0].sees("Best reader: a watcher, with 1 of 1 right")


def test_the_phone_can_start_it_again_after_each_turn(sit):
    others, dee = party = untimed(sit(power(HANDS, first=3), [0, 1, 2], [3]))
    dee.open("Menu", "Settings")
    dee.page.get_by_label("after each of my turns").check()
    dee.tap("Close")
    dee.page.clock.install()
    party.play("3 collect", "0 banker", "1 allow")
    dee.page.clock.run_for(LONGEST_DELAY_MS)
    others.sees("Ben, your turn")
