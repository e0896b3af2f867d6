"""`partyline coach`."""

import json

import pytest
from click.testing import CliRunner

from tests.games.deals import election, lay_round, power, record_of
from tests.games.long_games import long_game
from webapp.cli import main

BLUNDER = election("T A", ("2 A", "K"), ["0 place 5", "1 place 0", "0 place 1"])


def run(command, *records):
    lines = "".join(json.dumps(record) + "\n" for record in records)
    return CliRunner().invoke(main, [*command.split(), "-"], input=lines, catch_exceptions=False)


def test_json_has_a_chance_for_each_move_and_the_regrets():
    result = run("coach --json --seed 1", record_of(BLUNDER), record_of(BLUNDER, moves=[]))
    unfinished, unbegun = map(json.loads, result.output.splitlines())
    assert [len(chances) for chances in unfinished["chances"]] == [2] * 6
    assert unfinished["regrets"][0] == {
        "move": 6,
        "better": "0 place 0",
        "cost": pytest.approx(0.18, abs=0.07),
    }
    assert unbegun == {"chances": [], "regrets": []}


def test_words_tell_the_same():
    told = run("coach", record_of(lay_round(election(rounds=1))), record_of(BLUNDER)).output
    assert "After round 1: Ana 50%, Ben 50%." in told
    assert "Ana and Ben finished level." in told
    assert "Round 1, move 3: Ana laid an ace on Hermits (1). It cost about" in told
    assert "Better: Lay it on Farmers (10). It does at least as well there as on Hermits" in told
    assert "Ben: No decision cost much." in told


def test_power_gets_its_calls():
    record = record_of(power(moves=["0 politician", "1 call"]))
    (call,) = json.loads(run("coach --json", record).output)["calls"]
    assert (call["move"], call["called"], call["bluff"]) == (3, True, True)
    assert f"Ben called. Odds of a bluff: {call['odds']:.0%}." in run("coach", record).output


@pytest.mark.parametrize("flags", ["", " --json"])
def test_a_bad_record_is_answered_as_replay_answers_it(flags):
    bad = [record_of(power(), moves=["0 collect"]), ["no record"]]
    coached, replayed = (run(command + flags, *bad) for command in ("coach", "replay"))
    assert (coached.output, coached.exit_code) == (replayed.output, 1)


def test_a_record_too_long_to_coach_does_not_stop_the_next():
    result = run("coach --json", record_of(long_game(1600)), record_of(BLUNDER))
    refused, coached = map(json.loads, result.output.splitlines())
    assert "too long to coach" in refused["error"]
    assert coached["regrets"]
    assert result.exit_code == 1
