"""Whole games against the computer. The player takes what is offered."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e import games
from e2e.player import Player
from webapp.games.record import Record
from webapp.tables.names import without_level

BOTS_TURN = 2
DECISION = ".interlude, #dock :is(.drawn, .actions, .calling, .deciding), .finale"


def play_out(phone, server):
    screen = phone.screen
    for _ in range(1000):
        phone.call_in()
        if not screen.locator(DECISION).count():
            server.advance(BOTS_TURN)
            continue
        if screen.locator(".finale").count():
            return
        assert not phone.button("show me").count()
        phone.uncover()
        if screen.locator(".joker").count():
            phone.play("0 keep")
        elif (place := screen.locator('[value*=" place "]')).count():
            phone.play(place.first.get_attribute("value"))
        elif screen.locator(".actions").count():
            phone.play("0 collect")
        elif screen.locator(".deciding").count():
            phone.play("0 flip")
        elif screen.locator(".calling").count():
            phone.play("0 allow")
    raise AssertionError("The game never ended.")


@pytest.mark.parametrize("game", [pytest.param("Election", marks=pytest.mark.extended), "POWER"])
def test_a_whole_game_against_the_computer_two_taps_from_home(new_phone, server, game):
    phone = Player(new_phone())
    phone.page.goto("/")
    phone.page.get_by_role("form", name=game).get_by_role("button", name="computer").click()
    phone.ready().tap("Deal the cards")
    expect(phone.page.locator("#screen.playing")).to_be_visible()
    play_out(phone, server)
    record = phone.page.request.get(f"{phone.page.url}/games/1.json").text()
    winners = Record.from_json(record).winners
    names = json.loads(record)["players"]
    phone.sees(f"{without_level(names[winners[0]])} wins!" if len(winners) == 1 else "It’s a draw")


def test_a_bot_takes_over_for_someone_who_left_and_they_take_the_seat_back(sit, server):
    party = sit(games.one_round())
    ana, ben = party
    party.play(*games.ONE_ROUND_MOVES[:2])
    ben.leave()
    server.advance(21)
    ana.sees("Waiting for Ben (away)")
    ana.open("Options")
    ana.tap("Let a bot play for Ben")
    ana.sees("A hard bot is playing for Ben.")
    server.advance(2 * BOTS_TURN)  # A joker, and then a card.
    ana.sees("Ana, you drew a 4")
    ben.hide(False)
    ben.tap("Take the seat back")
    ana.sees("Ben took their seat back.")
    ana.play("0 place 9")
    ben.sees("Ben, tap two rows")


@pytest.mark.extended
def test_a_tap_on_the_board_hurries_a_bot(sit, server):
    ana, ben = sit(games.duel())
    ben.page.request.post(f"{ben.page.url}/players/1/bot")
    ana.play("0 collect")
    ana.sees("Hurry up")
    prompt = ana.prompt
    with ana.page.expect_response("**/hurry"):
        ana.screen.locator(".waiting .status").click()
    server.advance(1)  # Its usual pause is longer.
    expect(ana.page.locator("#screen")).not_to_have_attribute("data-prompt", prompt)


def test_a_hint_is_covered_like_a_card(sit):
    [phone] = sit(games.duel(), [0, 1])
    phone.allow_hints()
    phone.uncover()
    phone.tap("Hint")
    expect(phone.screen.locator(".hint")).to_have_text(re.compile(r"\w+.*\."))
    phone.hide()
    expect(phone.page.locator(".hint")).to_have_count(0)
