"""Stored games must replay for ever, so each record here is told and checked move by move.

A record is never edited. After a deliberate change of wording, or to add a record, run this file
with UPDATE_PLAYTHROUGHS=1 and read the diff.
"""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from webapp.cli import main
from webapp.games.election import state as election
from webapp.games.power import state as power
from webapp.games.record import Record

RECORDS = sorted(Path(__file__).parent.glob("*.json"))


def position_in(path):
    return Record.from_json(path.read_text(encoding="utf-8")).position


def replay(path, *flags):
    result = CliRunner().invoke(main, ["replay", str(path), *flags])
    assert result.exit_code == 0, result.output
    return result.stdout


def move_by_move(position):
    """Each move, then who is waited for, how many moves they have, and how things stand."""
    for each in list(position.history())[1:]:
        standing = json.dumps(each.game.summary(each.state)).replace('"', "")
        yield f"{each.moves[-1][:30]:30} {list(each.waiting)} {len(each.legal)} {standing}\n"


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_playthrough_replays_as_it_always_has(path):
    told = "".join([replay(path), *move_by_move(position_in(path)), "\n", replay(path, "--json")])
    expected = path.with_suffix(".txt")
    if os.environ.get("UPDATE_PLAYTHROUGHS"):
        expected.write_text(told, encoding="utf-8", newline="\n")
    assert told == expected.read_text(encoding="utf-8")


def test_the_playthroughs_hold_every_kind_of_event():
    seen = {event.kind for path in RECORDS for event in position_in(path).state.log}
    assert seen == {*election.Happened, *power.Happened}
