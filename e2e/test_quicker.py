"""What makes POWER quick: the opening lap, claims that stand by themselves, and guessing."""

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


def standing(sit):
    """Dee has asked her phone to let claims stand, and it is Ben's turn."""
    party = sit(power(HANDS, ["0 banker", "1 allow", "2 allow"]), [0, 1, 2], [3])
    others, dee = party
    dee.page.clock.install()
    dee.page.clock.pause_at(dee.page.evaluate("Date.now()") / 1000 + 1)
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


def test_a_claim_aimed_at_them_is_always_theirs_to_answer(sit):
    others, dee = party = standing(sit)
    party.play("1 ceo 3", "0 allow")
    dee.page.clock.run_for(LONGEST_DELAY_MS)
    party.play("3 call")
    others.sees("it was a bluff")


def test_it_can_be_cancelled(sit):
    others, dee = party = standing(sit)
    party.play("1 banker", "0 allow")
    dee.tap("Stop letting claims stand")
    dee.page.clock.run_for(LONGEST_DELAY_MS)
    party.play("3 call")
    others.sees("Dee called")


def test_a_watcher_guesses_and_is_named_in_the_recap(sit, new_phone):
    party = sit(power(moves=["0 ceo 1"]))
    watcher = Player(new_phone()).visit(party[0].page.url)
    watcher.tap("True")
    watcher.sees("You say it’s true")
    party.catch_up()
    party.play("1 call", "1 flip", "1 flip")
    party.sees("Best reader: a watcher, with 1 of 1 right")


def test_the_phone_can_start_it_again_after_each_turn(sit):
    others, dee = party = sit(power(HANDS, first=3), [0, 1, 2], [3])
    dee.open("Menu")
    dee.page.get_by_label("after each of my turns").check()
    dee.tap("Close")
    dee.page.clock.install()
    party.play("3 collect", "0 banker", "1 allow")
    dee.page.clock.run_for(LONGEST_DELAY_MS)
    others.sees("Ben, your turn")
