"""A long replay goes a stretch at a time, and ends just where playing move by move would."""

from dataclasses import replace
from functools import reduce

import pytest

from tests.games.deals import random_game
from tests.games.long_games import long_game
from webapp.games import position as positions
from webapp.games import review
from webapp.games.notation import CHANCE
from webapp.games.position import STRETCH, Position
from webapp.games.power.game import POWER
from webapp.games.record import Record

GAMES = [
    ("power", 6, {"bluff_blocks": True}),
    ("power", 3, {"keep_shown": True}),
    ("election", 2, {"rounds": 3}),
]


@pytest.fixture(params=[1, 2, 7])
def short_stretches(request, monkeypatch):
    for module in (positions, review):
        monkeypatch.setattr(module, "STRETCH", request.param)


@pytest.mark.parametrize("setup", GAMES)
def test_from_any_position_to_any_other_the_result_is_the_same(short_stretches, setup):
    *_, end = random_game(*setup, 1)
    history = list(end.history())
    for start in range(0, len(history), 11):
        for stop in range(start, len(history), 5):
            assert history[start].play_all(end.moves[start:stop]) == history[stop]


@pytest.mark.parametrize("setup", GAMES)
def test_the_recap_and_every_moment_are_those_of_the_whole_history(short_stretches, setup):
    *_, end = random_game(*setup, 1)
    history, looking_back = list(end.history()), review.Review(end)
    assert looking_back.recap == end.game.recap(each.state for each in history)
    stops = [n for n, move in enumerate(end.moves) if not move.startswith(CHANCE)]
    for number, stop in enumerate([*stops, len(end.moves)]):
        moment = looking_back.moment(number)
        assert moment.view == history[stop].view(None)
        assert moment.revealed == end.game.reveal(history[stop].state)


def test_a_long_game_s_lists_are_plain_tuples():
    end = long_game(3 * STRETCH + 5)
    one_by_one = reduce(Position.play, end.moves, Position.opening(POWER, 2, end.options))
    assert end == one_by_one
    assert hash(end.state) == hash(one_by_one.state)
    lists = (end.moves, end.state.log, end.state.sightings, end.view(0).log)
    assert {type(each) for each in lists} == {tuple}


def test_no_move_of_a_long_replay_copies_more_than_a_stretch(monkeypatch):
    text, sizes = Record(("Ana", "Ben"), long_game(20 * STRETCH)).to_json(), []

    def apply(state, move):
        sizes.append(len(state.log) + len(state.sightings))
        return POWER.apply(state, move)

    monkeypatch.setattr("webapp.games.record.GAMES", {"power": replace(POWER, apply=apply)})
    review.Review(Record.from_json(text).position)
    assert len(sizes) == 2 * 20 * STRETCH
    assert max(sizes) < 3 * STRETCH
