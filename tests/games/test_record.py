"""One record, as JSON text."""

import json
import sys

import pytest

from tests.games.deals import election, lay_round, power, record_of
from tests.games.long_games import long_game
from webapp.games.record import MOST_MOVES, BadRecord, Record

GOOD = record_of(power(moves=["0 banker", "1 allow"]))


def read(**changes):
    return Record.from_json(json.dumps(GOOD | changes))


@pytest.mark.parametrize("ending", [{}, {"stopped": True}, {"stopped": True, "conceded": 0}])
def test_a_record_is_written_back_as_it_was_read(ending):
    assert json.loads(read(**ending).to_json()) == GOOD | ending


def test_missing_options_take_their_defaults():
    bare = {name: value for name, value in GOOD.items() if name != "options"}
    assert Record.from_json(json.dumps(bare)) == read(options={"first": 0}) == read()


def test_moves_in_any_case_and_spacing_are_stored_in_the_plain_notation():
    typed = [f" {move.upper().replace(' ', '  ')} " for move in GOOD["moves"]]
    assert list(read(moves=typed).position.moves) == GOOD["moves"]


@pytest.mark.parametrize("name", ["POWER", "Power", " power "])
def test_the_game_may_be_named_in_any_case(name):
    assert read(game=name) == read()


def test_an_illegal_move_late_in_a_long_record_is_counted_from_the_start():
    moves = [*long_game(300).moves[:300], "7 collect", "0 collect"]
    with pytest.raises(BadRecord, match=r'Move 301 \("7 collect"\)'):
        read(moves=moves)


def test_a_record_may_end_before_the_deal():
    record = read(moves=[])
    assert (record.over, record.position.legal) == (False, [])


def test_a_stopped_game_is_over_and_counts_for_nobody():
    record = read(stopped=True)
    assert (record.over, record.winners) == (True, ())


@pytest.mark.parametrize(("conceded", "winner"), [(0, 1), (1, 0)])
def test_the_other_seat_wins_a_conceded_game(conceded, winner):
    assert read(stopped=True, conceded=conceded).winners == (winner,)


def test_a_finished_game_cannot_also_be_stopped():
    with pytest.raises(BadRecord, match="its moves finish the game"):
        read(**record_of(lay_round(election(rounds=1)), stopped=True))


def test_half_a_surrogate_pair_in_a_name_can_still_be_stored():
    assert '"An?"' in read(players=["An\ud83d", "Ben"]).to_json().encode().decode()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2, "board": []}, "Unknown format 2"),
        ({"format": "1"}, 'Unknown format "1"; this version reads "format": 1'),
        ({"format": True}, "Unknown format true"),
        ({"game": "chess"}, 'Unknown game "chess"'),
        ({"game": ["power"]}, "Unknown game"),
        ({"players": "Ana, Ben"}, '"players" must be a list'),
        ({"players": ["Ana", None]}, "Player 2 must be a string"),
        ({"players": ["Ana"]}, "2 to 10 players, not 1"),
        ({"options": []}, '"options" must be an object'),
        ({"options": {"speed": 1}}, 'Unknown option "speed"'),
        ({"options": {"block_limit": "3"}}, 'cannot be "3"; choose from 3, 1, null'),
        ({"moves": None}, '"moves" must be a list'),
        ({"moves": [7]}, "Move 1 must be a string"),
        ({"moves": [*GOOD["moves"], "0 collect"]}, r'Move 4 \("0 collect"\): It is not your turn'),
        ({"moves": ["0 collect"] * (MOST_MOVES + 1)}, "more than 20,000 moves"),
        ({"moves": ["0 collect"] * MOST_MOVES}, "Move 1 "),
        ({"stopped": "yes"}, "true or false"),
        ({"conceded": 0}, "stopped game of two"),
        ({"stopped": True, "conceded": 2}, "seat 0 or 1"),
        ({"stopped": True, "conceded": True}, "seat 0 or 1"),
        ({"stopped": True, "conceded": 0, "players": list("abc"), "moves": []}, "game of two"),
        ({"remarks": ""}, 'Unknown field "remarks"'),
    ],
)
def test_a_wrong_field_is_named(changes, cause):
    with pytest.raises(BadRecord, match=cause):
        read(**changes)


@pytest.mark.parametrize("missing", ["format", "game", "players", "moves"])
def test_a_missing_field_is_named(missing):
    with pytest.raises(BadRecord, match=f'has no "{missing}"'):
        Record.from_json(json.dumps({name: GOOD[name] for name in GOOD.keys() - {missing}}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[]", "one JSON object"),
        ('{"format": 1, "format": 1}', 'gives "format" twice'),
        ('{"format": 1,\n "moves": ["0 keep",\n]}', "a comma follows the last item"),
        ('{"format": 1, "moves": [', "it ends too soon"),
        ('{"format": 1,\n "game": "pow', r'line 2, column 10: Unterminated string starting at "'),
        ("{“format”: 1}", "double quotes at .“format”"),
        ('{\u00a0"format": 1}', r"\\u00a0"),
        ("[" * 100_000, "nested too deeply"),
        ('{"format": ' + "1" * 5000 + "}", "too long a number"),
    ],
    ids=lambda text: text[:20],
)
def test_broken_json_is_explained(text, cause):
    with pytest.raises(BadRecord, match=cause):
        Record.from_json(text)


def test_a_value_nested_to_the_edge_of_the_stack_is_refused_in_a_short_message():
    limit = sys.getrecursionlimit()
    for depth in range(limit - 200, limit):
        text = json.dumps(GOOD).replace('"first": 0', f'"first": {"[" * depth}{"]" * depth}')
        with pytest.raises(BadRecord, match=r"^.{1,120}$"):
            Record.from_json(text)
