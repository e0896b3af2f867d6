"""`partyline advise`."""

import json

import pytest
from click.testing import CliRunner

from tests.games.deals import election, lay_round, power, record_of
from webapp.cli import main
from webapp.games.protocol import Level


def advise(*records, flags="--level easy"):
    lines = "".join(json.dumps(record) + "\n" for record in records)
    arguments = ["advise", "-", *flags.split()]
    return CliRunner().invoke(main, arguments, input=lines, catch_exceptions=False)


@pytest.mark.parametrize("level", Level)
def test_each_record_gets_one_bare_legal_move(level):
    house_rules = {"tricks": True, "face_down": True, "one_go": True, "head_start": [0, 5, 10]}
    crowded = election(money=("scandal", "", ""), **house_rules)
    positions = [election(), crowded, power(), power(moves=["0 ceo 1", "1 allow"])]
    result = advise(*map(record_of, positions), flags=f"--level {level}")
    assert result.exit_code == 0
    for move, position in zip(result.stdout.splitlines(), positions, strict=True):
        assert move in position.legal


def test_the_move_is_for_the_lowest_seat_that_may_move():
    hands = ("ceo ceo", "banker banker", "lawyer lawyer", "politician politician")
    position = power(hands, ["1 banker", "0 allow"], first=1)
    assert advise(record_of(position)).stdout in ("2 call\n", "2 allow\n")


def test_a_seeded_answer_depends_only_on_the_seed_and_what_the_seat_has_seen():
    others = ("ceo ceo", "banker politician", "businessman businessman", "ceo lawyer")
    records = [record_of(power(("lawyer lawyer", hand))) for hand in others] * 2
    answers = [
        set(advise(*records, flags=f"--level easy --seed {seed}").stdout.splitlines())
        for seed in range(20)
    ]
    assert all(len(each) == 1 for each in answers)
    assert len(set.union(*answers)) > 1


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (record_of(lay_round(election(rounds=1))), "The game is over"),
        (record_of(power(), stopped=True), "The game is over"),
        (record_of(power(), moves=[]), "No seat may move"),
        (record_of(power(moves=["0 banker", "1 call"])), "No seat may move"),
        (record_of(power(), moves=["0 collect"]), "Move 1"),
    ],
)
def test_a_record_with_no_move_to_make_gets_an_error_and_the_rest_are_read(record, message):
    result = advise(record, record_of(power()))
    error, move = result.stdout.splitlines()
    assert message in json.loads(error)["error"]
    assert move in power().legal
    assert result.exit_code == 1


@pytest.mark.parametrize("flags", ["", "--level liar"])
def test_it_needs_one_of_the_three_levels(flags):
    result = advise(record_of(power()), flags=flags)
    assert result.exit_code == 2
    assert "medium" in result.stderr
