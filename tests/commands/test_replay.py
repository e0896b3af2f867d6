"""`partyline replay`."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.games.deals import election, lay_round, power, record_of
from webapp.cli import main

COLLECTED = record_of(power(moves=["0 collect"]))
ILLEGAL = COLLECTED | {"moves": [*COLLECTED["moves"], "0 collect"]}
DOCS = Path(__file__).parents[2] / "docs" / "developing"
PARTYLINE = [sys.executable, "-c", "from webapp.cli import main; main()"]


def replay(*records, flags=()):
    lines = "".join(json.dumps(record) + "\n" for record in records)
    return CliRunner().invoke(main, ["replay", "-", *flags], input=lines, catch_exceptions=False)


def answers(*records):
    return [json.loads(line) for line in replay(*records, flags=["--json"]).stdout.splitlines()]


def test_a_power_position_has_dollars_hands_and_dead_cards():
    assert answers(
        record_of(power(moves=["0 ceo 1", "1 call", "* draw ceo", "1 flip lawyer"]))
    ) == [
        {
            "finished": False,
            "winners": [],
            "legal": ["1 flip politician"],
            "dollars": [0, 4],
            "hands": [["banker", "ceo"], ["politician"]],
            "dead": [[], ["lawyer"]],
        }
    ]


def test_a_drawn_election_has_scores_and_both_winners():
    drawn = record_of(lay_round(election("7 7", ("K Q", "Q K"), rounds=1)))
    assert answers(drawn) == [{"finished": True, "winners": [0, 1], "legal": [], "scores": [7, 7]}]


def test_nothing_is_legal_while_chance_is_to_move():
    (answer,) = answers(record_of(power(moves=["0 banker", "1 call"])))
    assert (answer["finished"], answer["legal"]) == (False, [])


@pytest.mark.parametrize(("ending", "winners"), [({}, []), ({"conceded": 0}, [1])])
def test_a_stopped_game_is_finished_with_no_legal_moves(ending, winners):
    (answer,) = answers(COLLECTED | {"stopped": True} | ending)
    assert (answer["finished"], answer["winners"], answer["legal"]) == (True, winners, [])


def test_a_bad_record_names_the_move_and_the_others_are_still_read():
    before, bad, after = answers(COLLECTED, ILLEGAL, COLLECTED)
    assert bad == {"error": 'Move 3 ("0 collect"): It is not your turn.'}
    assert before["dollars"] == after["dollars"] == [6, 4]


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_exit_status_is_one_if_any_record_was_bad(flags):
    assert replay(COLLECTED, COLLECTED, flags=flags).exit_code == 0
    assert replay(ILLEGAL, COLLECTED, flags=flags).exit_code == 1
    assert replay(flags=flags).exit_code == 1


def test_a_missing_file_is_a_usage_error(tmp_path):
    result = CliRunner().invoke(main, ["replay", str(tmp_path / "lost.json")])
    assert (result.exit_code, result.stdout) == (2, "")
    assert "lost.json" in result.stderr


@pytest.mark.parametrize(
    ("record", "last_line"),
    [
        (COLLECTED, "Waiting for Ben."),
        (COLLECTED | {"moves": []}, "Waiting for a shuffle."),
        (record_of(election()) | {"moves": election().moves[:2]}, "Waiting for a shuffle."),
        (COLLECTED | {"stopped": True}, "The game was ended early."),
        (COLLECTED | {"stopped": True, "conceded": 1}, "Ana wins."),
        (record_of(lay_round(election(rounds=1))), "It is a draw."),
        (ILLEGAL, 'Bad record. Move 3 ("0 collect"): It is not your turn.'),
    ],
)
def test_the_story_ends_by_saying_how_things_stand(record, last_line):
    assert replay(record).stdout.strip().splitlines()[-1] == last_line


def test_the_story_tidies_names_and_prints_them_as_text():
    story = replay(COLLECTED | {"players": [" <b>Zoë\x1b\n", ""]}).stdout
    assert story.startswith("POWER: <b>Zoë, Player 2.\n")


def test_any_name_prints_in_an_ascii_locale(tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(COLLECTED | {"players": ["李", "😀"]}), encoding="utf-16")
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    story = subprocess.check_output([*PARTYLINE, "replay", file], env=ascii_only)
    assert "李 collected $2." in story.decode()


def test_another_program_can_hold_a_conversation_over_a_pipe():
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": buffered}
    with (
        ThreadPoolExecutor(1) as reader,
        subprocess.Popen([*PARTYLINE, "replay", "-", "--json"], **pipes) as child,
    ):

        def ask(line):
            print(line, file=child.stdin, flush=True)
            try:
                return json.loads(reader.submit(child.stdout.readline).result(timeout=120))
            except TimeoutError:  # Fail rather than hang.
                child.kill()
                raise

        assert "error" in ask("{oops")
        record = record_of(election(rounds=1))
        while not (answer := ask(json.dumps(record)))["finished"]:
            record["moves"].append(answer["legal"][0])
        assert "error" in ask(json.dumps(record)[:-2])
    assert (len(record["moves"]), answer["winners"], child.returncode) == (23, [0, 1], 1)


def test_the_example_in_the_docs_gives_the_answers_shown_there(tmp_path):
    page = "".join((DOCS / name).read_text("utf-8") for name in ("records.md", "commands.md"))
    file = tmp_path / "game.json"
    file.write_text(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    shown = re.findall(r"```console\n\$ partyline replay game.json(.*?)\n(.*?)```", page, re.DOTALL)
    assert [flags for flags, _ in shown] == [" --json", ""]
    for flags, output in shown:
        result = CliRunner().invoke(main, ["replay", str(file), *flags.split()])
        assert result.stdout.strip() == output.strip()
