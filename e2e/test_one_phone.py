"""Both games from the home page to the result, on one phone."""

import re

import pytest
from playwright.sync_api import expect

from e2e import games
from e2e.player import Player
from tests.games.deals import election, lay_round


@pytest.mark.parametrize(
    ("face_down", "scripted"),
    [
        pytest.param(False, True, id="face up"),
        pytest.param(False, False, id="face up without JavaScript"),
        pytest.param(True, True, id="secret ballot", marks=pytest.mark.extended),
        pytest.param(True, False, id="secret ballot without", marks=pytest.mark.extended),
    ],
)
def test_a_whole_election(sit, face_down, scripted):
    party = sit(games.one_round(face_down=face_down), [0, 1], java_script_enabled=scripted)
    party.sees("Ana opened with a joker, so play passes to Ben.")
    expect(party[0].button("show me")).to_have_count(int(face_down))

    party.play(*games.ONE_ROUND_MOVES)

    ana, ben = games.one_round_totals()
    party.sees("Ana wins!")
    party.sees(f"{ana} votes to {ben}")
    party[0].open("Review")
    # Once on the last board, and again as the closest contest.
    tied = party[0].page.get_by_role("img", name="Red a 9. Blue a 9. Tied.")
    expect(tied).to_have_count(2)
    expect(tied.first).to_be_visible()


@pytest.mark.parametrize("scripted", [True, False], ids=["with JavaScript", "without"])
def test_a_whole_game_of_power_for_two(sit, scripted):
    party = sit(games.duel(), [0, 1], java_script_enabled=scripted)
    party.play(*games.DUEL_MOVES[:2])
    party.sees("Ben called, but it was true: Ana showed the Banker.")
    party.play(*games.DUEL_MOVES[2:])
    party.sees("Ana wins!")
    party[0].open("Review")
    expect(party[0].screen.locator(".hands li").first).to_contain_text(f"${games.DUEL_DOLLARS}")


@pytest.mark.extended
def test_a_whole_game_of_power_for_five(sit):
    party = sit(games.five(), range(5))
    party.play(*games.FIVE_MOVES[:2])
    party.sees("Dee called, and it was a bluff: Ana had no Politician!")
    party.play(*games.FIVE_MOVES[2:])
    party.sees("Cy wins!")
    party[0].open("Review")
    expect(party[0].screen.locator(".hands li").nth(2)).to_contain_text(f"${games.FIVE_DOLLARS}")
    party[0].open("Back to the table")
    party[0].ready()
    party[0].open("Menu", "Log")
    expect(party[0].page.get_by_role("dialog")).to_contain_text("Cy blocked the overthrow")


@pytest.mark.parametrize(
    ("game", "first"), [("Election", "you drew|tap two"), ("POWER", "Pass the")]
)
def test_two_taps_and_no_typing_lead_from_home_to_the_first_move(new_phone, game, first):
    phone = Player(new_phone())
    phone.page.goto("/")
    phone.page.get_by_role("form", name=game).get_by_role("button", name="Pass one phone").click()
    phone.tap("Deal the cards")
    phone.sees(re.compile(first))


def test_names_typed_just_before_the_deal_are_used_and_remembered(new_phone):
    phone = Player(new_phone())
    for typing in (True, False):
        phone.page.goto("/")
        if not typing:
            phone.page.get_by_label("A new table, for other company").first.check()
        phone.button("Pass one phone").first.click()
        phone.ready()
        if typing:
            phone.page.get_by_label("Name of player 1").fill("  Zoë ")
            phone.page.get_by_label("Name of player 2").fill("<b>Ben</b>")
        phone.tap("Deal the cards")
        expect(phone.screen.locator(".party bdi")).to_have_text(["Zoë", "<b>Ben</b>"])
    phone.page.goto("/")
    expect(phone.page.get_by_role("link", name="Zoë and <b>Ben</b>")).to_have_count(2)


def test_a_preset_shows_in_options_that_were_already_touched(new_phone):
    phone = Player(new_phone())
    phone.page.goto("/")
    phone.button("Pass one phone").last.click()
    phone.ready().press("#options > summary")
    phone.page.get_by_role("radio", name="1", exact=True).click()
    phone.sees("House rules: changed")
    phone.tap("As first written")
    expect(phone.page.get_by_role("radio", name="No limit")).to_be_checked()


def test_one_tap_on_a_row_lays_nothing_once_quick_play_is_off(sit):
    [phone] = sit(election("7", ("K", "Q")), [0, 1])
    phone.slow_down()
    phone.page.get_by_role("radio", name="Drivers").click()
    expect(phone.button("Lay it")).to_be_visible()
    phone.page.reload()
    phone.sees("Ana, you drew a king")
    assert not phone.ready().has(".quick")


def test_a_rounds_result_stays_until_this_phone_dismisses_it(sit):
    ana, ben = sit(lay_round(election("K", ("A", "3"))))
    ana.sees("Ana starts round 2, having more votes.")
    ana.play("0 place 0")
    ben.page.reload()
    ben.sees("Round 1: the count")
    ben.ready().tap("On to round 2")
    ben.sees("Ben, you drew")


def test_the_winner_starts_the_rematch(sit):
    party = sit(games.one_round().play_all(games.ONE_ROUND_MOVES[:-1]), [0, 1])
    party.play(games.ONE_ROUND_MOVES[-1])
    party[0].tap("Rematch")
    party.sees("Round 1: Ana draws first.")


def test_renaming_and_ending_early(sit):
    [phone] = sit(games.duel(), [0, 1])
    phone.open("Menu", "Names and seats")
    phone.page.get_by_label("Name of player 1").fill("Anabel")
    phone.page.get_by_label("Name of player 2").fill("Benedict")
    phone.button("Rename").last.click()
    phone.sees("Pass the phone to Benedict")
    phone.sees("Anabel")
    phone.open("Menu", "End the game")
    phone.tap("Yes, end it")
    phone.sees("counts for nobody")


def test_a_whole_game_can_be_played_by_keyboard(sit):
    [phone] = sit(games.duel(), [0, 1])
    keyboard = phone.page.keyboard

    def press(selector, key="Enter"):
        expect(phone.screen.locator(selector).first).to_be_visible()
        for _ in range(25):
            if phone.page.evaluate(
                "selector => document.activeElement.matches(selector)", selector
            ):
                return keyboard.press(key)
            keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    press(".cover button")
    expect(phone.screen.locator(".status")).to_be_focused()
    press("[data-cover]")
    phone.sees("Pass the phone to Ana")
    press(".cover button")
    phone.sees("For Ana only")
    expect(phone.screen.locator(".status")).to_be_focused()
    press("summary.ceo")
    press("[open] .confirm")
    expect(phone.page.locator("#announcer")).to_contain_text("Ana claims the CEO")
    press('[value="1 call"]', "Space")
    press(".confirm")
    for _ in range(2):
        press(".cover button")
        press('[value^="1 flip"]', "Space")
        before = phone.revision
        press(".confirm")
        # The hand is covered at once, and until the answer comes that cover is the old question's.
        phone.catch_up(before + 1)
    phone.sees("Ana wins!")
    expect(phone.screen.locator(".status")).to_be_focused()


def test_a_chosen_row_shows_the_drawn_card_before_it_is_laid(sit):
    faces = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    ranks = [face.replace("10", "T") for face in faces]
    party = sit(election(money=(" ".join(ranks[::2]), " ".join(ranks[1::2]))), [0, 1])
    party[0].slow_down()
    for turn, face in enumerate(faces):
        slot, seat = divmod(turn, 2)
        row = party[0].screen.locator(f'label:has([value="{seat} place {slot}"])')
        row.click()
        card = row.locator("i").nth(seat)
        assert card.evaluate("card => getComputedStyle(card, '::before').content") == f'"{face}"'
        party.play(f"{seat} place {slot}")
