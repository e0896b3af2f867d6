"""The three opponents: their names, the record against each, their reactions, and hurrying them."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from tests.games.deals import NAMES, power, random_game
from tests.games.redeal import redeal
from tests.support.phone import words
from webapp.games.protocol import Level, Reaction
from webapp.games.record import Record
from webapp.tables import timers
from webapp.tables.next_game.dealing import with_record
from webapp.tables.seats import seating
from webapp.tables.seats.players import Bot, StandIn
from webapp.tables.standings import opponents
from webapp.tables.table import Match, Table
from webapp.tables.this_game import bot_reactions

THREE = ("banker ceo", "lawyer politician", "businessman ceo")


def play_the_computer(phone, game="election"):
    fields = {"game": game, "company": "computer", "go_on": "yes"}
    phone.table = phone.client.post("/tables", data=fields).location
    return phone


def seated(room, phone):
    return [each.name for each in room.table(phone).players]


def finish(room, phone, won):
    """Deals a game of two if need be, and has one side concede it."""
    if not (table := room.table(phone)).playing:
        phone.set_up(f"deal {table.games_dealt + 1}")

    def conceded(table):
        loser = next(n for n in range(2) if bool(table.at_seat(n).bot) == won)
        record = replace(table.match.record, stopped=True, conceded=loser)
        return with_record(table, table.match, record)

    room.wait(1, [phone])
    room.store.change(table.code, conceded)


def record(room, phone):
    duels = opponents.now_playing(room.table(phone))
    return duels.level, duels.won, duels.played


# Names


def test_a_newcomer_meets_the_easy_one_with_hints_on(room):
    phone = play_the_computer(room.phone(), "power")
    assert seated(room, phone)[1:] == ["Pipbot (easy)", "Pipbot 2 (easy)", "Pipbot 3 (easy)"]
    assert room.table(phone).preferences.hints
    assert "(easy)" not in phone.sees()
    phone.client.post("/tables", data={"game": "power", "company": "one_phone", "go_on": "yes"})
    assert not room.table(phone).preferences.hints


@pytest.mark.parametrize("typed", ["Dotbot", "Dotbot (medium)"])
def test_a_person_with_an_opponent_s_name_is_not_taken_for_it(room, typed):
    phone = room.phone().open_table("election")
    phone.set_up("remove 1", **{"name-0": typed})
    phone.set_up("add medium")
    assert seated(room, phone) == ["Dotbot", "Dotbot 2 (medium)"]
    finish(room, phone, won=True)
    assert record(room, phone) == ("medium", 1, 1)


@pytest.mark.parametrize(
    ("name", "after"),
    [("Pipbot (easy)", "Rexbot (hard)"), ("Cog", "Rexbot (hard)"), ("Grandad", "Grandad")],
)
def test_a_bot_keeps_its_name_until_its_level_changes_and_a_given_name_for_good(room, name, after):
    phone = play_the_computer(room.phone())
    stored = Bot(id=1, name=name, bot=Level.EASY)
    room.store.change(room.table(phone).code, lambda table: table.with_player(stored))
    play_the_computer(phone).set_up(**{"level-1": "easy"})
    assert seated(room, phone)[1] == name
    phone.set_up(**{"level-1": "hard"})
    assert seated(room, phone)[1] == after


def test_another_opponent_inherits_neither_tonight_s_wins_nor_its_tie_break(room):
    phone = play_the_computer(room.phone())
    finish(room, phone, won=False)
    table = room.table(phone)
    bot = table.players[1].id
    assert (table.series.wins[bot], table.series.ahead_of[bot]) == (1, 1)
    series = seating.set_level(table, table.host, bot, Level.HARD).series
    assert bot not in series.wins.keys() | series.ahead_of.keys()


def test_a_run_of_wins_does_not_carry_over_to_another_opponent(room):
    phone = room.phone().open_table("election", "computer")
    phone.set_up("deal 1")
    phone.does("/concede", number=1, seat=0)
    table = room.table(phone)
    assert table.series.streak
    assert not seating.set_level(table, table.host, table.players[1].id, Level.HARD).series.streak


def test_an_empty_name_field_leaves_an_opponent_as_it_is(room):
    phone = play_the_computer(room.phone())
    assert phone.page("/people").select_one("[name=name-1]")["value"] == ""
    phone.set_up(**{"name-1": ""})
    assert seated(room, phone)[1] == "Pipbot (easy)"


# The record


def test_there_is_one_record_against_each_in_each_game(room):
    phone = play_the_computer(room.phone())
    for won in (True, False, True):
        finish(room, phone, won)
    phone.set_up(**{"level-1": "hard"})
    finish(room, phone, won=False)
    assert record(room, phone) == ("hard", 0, 1)
    assert record(room, play_the_computer(phone, "power")) == ("hard", 0, 0)
    phone.set_up(**{f"level-{each.id}": "medium" for each in room.table(phone).players[1:]})
    assert record(room, play_the_computer(phone)) == ("hard", 0, 1)
    phone.set_up(**{"level-1": "easy"})
    assert record(room, phone) == ("easy", 2, 3)


def test_the_opponent_and_the_record_follow_a_phone_to_another_table(room):
    phone = play_the_computer(room.phone())
    phone.set_up(**{"level-1": "medium"})
    finish(room, phone, won=True)
    first = play_the_computer(phone, "power").table
    phone.set_up("deal 2")
    assert play_the_computer(phone).table != first
    finish(room, phone, won=False)
    assert record(room, play_the_computer(phone)) == ("medium", 1, 2)


def test_the_coach_names_a_habit_after_three_games_and_a_winner_is_offered_the_next(room):
    phone = play_the_computer(room.phone())
    for won in (False, True):
        finish(room, phone, won)
        assert not phone.page().select(".opponent")
    finish(room, phone, won=False)
    assert "Pipbot gives up the first bloc" in phone.sees()
    assert phone.page().select_one(".finale")["data-winner"] == "easy"
    finish(room, phone, won=True)
    assert "Play Dotbot" not in phone.sees()  # Two all.
    finish(room, phone, won=True)
    assert words(phone.page().select_one(".running-score")) == "All time: Player 1 3 Pipbot 2"
    offered = phone.page().select(".opponent form input")
    phone.does("/rematch", **{each["name"]: each["value"] for each in offered})
    assert room.table(phone).playing.record.players[1] == "Dotbot (medium)"


# Reactions


def reaction_to(
    before, after, player=lambda seat: Bot(id=seat, name="Cog", bot=Level.EASY), **prefs
):
    seats = tuple(range(after.seats))
    was, now = (
        Match(number=1, lineup=seats, record=Record(NAMES[: each.seats], each))
        for each in (before, after)
    )
    table = Table.empty("AAAAA", after.game.name, 0).preferring(**prefs)
    table = table.but(players=tuple(map(player, seats)), match=now)
    return [each.note for each in bot_reactions.after_a_move(table, was).signals]


def steps(game, seats, options):
    for seed in range(4):
        positions = list(random_game(game, seats, options, seed))
        yield from pairwise(positions)


@pytest.mark.parametrize(
    "setup",
    [("power", 3, {}), ("election", 2, {}), ("election", 3, {"face_down": True, "tricks": True})],
)
def test_a_reaction_is_rare_and_the_same_whatever_is_hidden(setup):
    reactions, moves = [], list(steps(*setup))
    for seed, (before, after) in enumerate(moves):
        reactions += (made := reaction_to(before, after))
        if made or not seed % 5:
            assert reaction_to(before, redeal(after, None, Random(seed))) == made
        # A result, or a claim and its call, is left to be shown first.
        counted = after.game.interludes(after.state) > before.game.interludes(before.state)
        called = after.moves[len(before.moves)].endswith("call")
        assert not (made and (counted or called or after.finished))
    assert 0 < len(reactions) < len(moves) / 8
    assert {note.detail for note in reactions} <= set(Reaction)


def test_no_bot_reacts_at_a_table_that_plays_apart_or_in_a_person_s_name(room):
    person = room.table(room.phone().open_table("power")).players[0]
    moves = [each for each in steps("power", 3, {}) if reaction_to(*each)]
    assert moves
    for each in moves:
        assert not reaction_to(*each, apart=True)
        assert not reaction_to(*each, lambda n: StandIn(person=person.but(id=n), bot=Level.EASY))


# Hurrying


def wait_for_bots(room, phone):
    return timers.bots_due(room.table(phone), room.settings.bot_pace) - room.time.now


def test_a_tap_spares_the_bots_pauses_until_a_person_moves(room):
    ana, ben = room.seat(power())
    ben.does("/players/1/bot")
    ana.does("/hurry")  # Her own turn, so it is for nothing.
    ana.play("0 collect")
    assert wait_for_bots(room, ana) == pytest.approx(1.5)
    assert words(ana.page().select_one('form[action$="/hurry"]')) == "Hurry up"
    assert ana.post("/hurry", htmx=False).status_code == 303
    hurried = room.table(ana)
    ana.does("/hurry")
    assert room.table(ana).phase == hurried.phase
    assert wait_for_bots(room, ana) == pytest.approx(0.1, abs=1e-3)
    while 0 not in room.table(ana).match.position.waiting:
        room.wait(1, [ana])
    ana.play(room.table(ana).match.position.legal[0])
    assert not room.table(ana).this_game.bots_hurried


@pytest.mark.parametrize(("countdown", "when_hurried"), [(20, 3), (0, 0.1)])
def test_quick_bots_sit_still_while_a_call_is_watched(room, countdown, when_hurried):
    ana, ben, cy = room.seat(power(THREE, ["2 banker"], first=2))
    cy.does("/players/2/bot")
    ana.set_up(pace="quick", countdown=countdown)
    ben.play("1 call")
    assert wait_for_bots(room, ana) == pytest.approx(3, abs=1e-3)
    ana.does("/hurry")
    assert wait_for_bots(room, ana) == pytest.approx(when_hurried, abs=1e-3)


def test_hurrying_takes_nobody_s_chance_to_call(room):
    ana, ben, cy = room.seat(power(THREE, first=2))
    cy.does("/players/2/bot")
    ben.does("/players/1/bot")
    ana.does("/hurry")
    claim = room.table(ana).match.position.play("2 ceo 0")
    room.store.change(
        room.table(ana).code,
        lambda table: with_record(table, table.match, replace(table.match.record, position=claim)),
    )
    ana.does("/hurry")
    assert room.table(ana).this_game.bots_hurried
    assert wait_for_bots(room, ana) == pytest.approx(6)
    assert not ana.page().select('form[action$="/hurry"]')
