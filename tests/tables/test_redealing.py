"""Redealing what a seat cannot see changes neither its view nor its HTML."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from tests.games.deals import NAMES, SETUPS, election, power, random_game
from tests.games.redeal import redeal
from tests.tables.in_memory import WATCHER, draw, draw_sheets, draw_uncovered, table_at
from webapp.tables.this_game import bots
from webapp.tables.views.screen import Screen


def at(table, position):
    record = replace(table.match.record, position=position)
    return table.but(match=table.match.but(record=record))


def shown(table, phone, seat=None):
    """With a `seat`, also what uncovering it shows, with the hint if it has a decision."""
    board = Screen(table, phone, table.changed_at).board()
    drawn = [draw(table, phone), *draw_sheets(table, phone)]
    if seat is not None:
        hint = bots.hint(table, seat) if seat in board.waiting else None
        drawn.append(draw_uncovered(table, phone, seat, hint))
    return board.view, drawn


@pytest.mark.parametrize(("game", "seats"), sorted({setup[:2] for setup in SETUPS}))
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.extended)])
def test_no_screen_depends_on_what_its_phone_cannot_see(room, game, seats, seed):
    rng = Random(f"{seats} {seed}")
    for options in [setup[2] for setup in SETUPS if setup[:2] == (game, seats)]:
        history = random_game(game, seats, options, rng.random())
        position = rng.choice([each for each in history if each.waiting])
        seat = rng.choice([rng.choice(position.waiting), rng.randrange(seats)])
        apart = table_at(position, NAMES[:seats], NAMES[:seats])
        together = table_at(position, NAMES[:seats], ["shared"] * seats)
        own, public = redeal(position, seat, rng), redeal(position, None, rng)
        with room.app.test_request_context():
            assert shown(apart, NAMES[seat], seat) == shown(at(apart, own), NAMES[seat], seat)
            assert shown(apart, WATCHER) == shown(at(apart, public), WATCHER)
            if position.game.needs_cover(position.state):
                assert shown(together, "shared") == shown(at(together, public), "shared")


def test_the_comparison_notices_a_change_to_the_seats_own_cards(room):
    table = table_at(power(), NAMES[:2], NAMES[:2])
    other_hand = at(table, power(("banker banker", "lawyer politician")))
    with room.app.test_request_context():
        assert shown(table, "Ana")[1] != shown(other_hand, "Ana")[1]


@pytest.mark.parametrize("trick", ["rally", "scandal", "endorsement", "pivot", "census"])
@pytest.mark.parametrize(("seats", "one_go"), [(2, True), (3, False), (4, False)])
def test_a_trick_in_a_secret_ballot_tells_nothing_of_the_cards(room, trick, seats, one_go):
    """Neither by its previews and hint, nor on any other phone before or after it is used."""
    rivals = ["8 9 7 8 9 7 8 9 7 6"] * (seats - 1)
    turns = [(seat, slot) for slot in range(3) for seat in range(seats)]
    if one_go:
        turns = [(0, slot) for slot in range(10)] + [(1, slot) for slot in range(3)]
    mover = 1 if one_go else 0
    rivals.insert(mover, f"2 A 8 {trick} 5")
    moves = [f"{seat} place {slot}" for seat, slot in turns]
    drawn = election("K 9 4", rivals, moves, face_down=True, one_go=one_go, tricks=True)
    used = drawn.play(f"{mover} {trick} {'0 1' if trick == 'pivot' else 1}")
    table, rng = table_at(drawn, NAMES[:seats], NAMES[:seats]), Random(0)
    with room.app.test_request_context():
        for position, seat in product((drawn, used), (*range(seats), None)):
            phone = WATCHER if seat is None else NAMES[seat]
            for _ in range(2):
                other = at(table, redeal(position, seat, rng))
                assert shown(at(table, position), phone, seat) == shown(other, phone, seat)
