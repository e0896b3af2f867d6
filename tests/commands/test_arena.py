"""`partyline arena`."""

import re

import pytest
from click.testing import CliRunner

from webapp.cli import main
from webapp.games import arena as arena_module


def arena(arguments):
    return CliRunner().invoke(main, ["arena", *arguments.split()], catch_exceptions=False)


def without_timings(result):
    return re.sub(r"[\d.]+ ms", "", result.stdout)


def test_it_prints_each_share_with_its_interval_and_cpu():
    result = arena("election --players greedy,greedy --games 4 --seed 7 --option rounds=1")
    heading, options, _, *rows, _, seat_0, seat_1 = result.stdout.splitlines()
    assert result.exit_code == 0
    assert heading == "election: 4 games on 2 deals, seed 7"
    assert '"rounds": 1' in options
    assert seat_0.startswith("seat 0") and seat_1.startswith("seat 1")
    assert len(rows) == 2
    assert all(re.fullmatch(r"greedy +50\.0% +50\.0% to 50\.0% +[\d.]+ ms", row) for row in rows)


def test_every_house_rule_of_election_can_be_set():
    rules = ("rounds=1", "face_down=true", "one_go=true", "tricks=true", "head_start=[0,0,50]")
    players = "--players sandbagger,lookahead,easy --games 3 --seed 1"
    lines = arena(f"election {players} --option {' --option '.join(rules)}").stdout.splitlines()
    assert '"head_start": [0, 0, 50]' in lines[1]
    assert lines[-1].split()[:3] == ["seat", "2", "100.0%"]
    assert len({len(line) for line in lines[2:6]}) == 1  # The long names keep to their column.


def test_the_progress_bar_stays_off_standard_output():
    result = arena("power --players easy,easy --games 2")
    assert "game/s" in result.stderr
    assert "game/s" not in result.stdout


def test_games_are_rounded_up_to_whole_deals():
    assert "6 games on 2 deals" in arena("power --players easy,liar,caller --games 4").stdout


def test_the_printed_seed_repeats_the_run():
    command = "power --players easy,random --games 40"
    first = arena(command)
    seed = re.search(r"seed (\d+)", first.stdout)[1]
    assert without_timings(arena(f"{command} --seed {seed}")) == without_timings(first)


def test_unfinished_games_are_reported(monkeypatch):
    monkeypatch.setattr(arena_module, "MOST_MOVES", 3)
    assert "2 of the games" in arena("power --players easy,easy --games 2").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess --players easy,easy --games 2", "'election', 'power'"),
        ("power --players easy,greedy --games 2", 'no player "greedy"; choose from easy,'),
        ("power --players easy, --games 2", 'no player ""'),
        ("power --players easy --games 2", "for 2 to 10 players, not 1"),
        ("election --players easy,easy,easy,easy,easy --games 2", "for 2 to 4 players, not 5"),
        ("election --players easy,easy --games 2 --option one_go=true", "only in a secret ballot"),
        ("election --players easy,easy --games 2 --option head_start=[5]", "list of 2 numbers"),
        ("election --players easy,easy --games 2 --option head_start=0,10", "a [list]"),
        ("power --players easy,easy --games 0", "--games"),
        ("power --players easy,easy --games 2 --option rounds=1", 'Unknown option "rounds"'),
        ("election --players easy,easy --games 2 --option rounds=6", "cannot be 6"),
        ("election --players easy,easy --games 2 --option face_down", "NAME=VALUE"),
    ],
)
def test_bad_input_is_explained(arguments, message):
    result = arena(arguments)
    assert result.exit_code == 2
    assert message in result.stderr
