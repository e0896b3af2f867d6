"""Election's notation."""

import pytest

from tests.games.deals import election
from webapp.games.election.game import ELECTION
from webapp.games.notation import split_move
from webapp.games.position import Position
from webapp.games.protocol import IllegalMove, MalformedMove

VOTES, MONEY_0, MONEY_1 = election().moves
TRICKY_MONEY_0 = election(tricks=True).moves[1]


@pytest.mark.parametrize(
    "text",
    [
        *(VOTES, MONEY_1, "0 place 3", "1 swap 2 7", "0 keep", TRICKY_MONEY_0),
        *("0 rally 3", "1 scandal 0", "2 endorsement 9", "3 census 3", "0 pivot 2 7"),
    ],
    ids=lambda text: text[:12],
)
def test_a_move_is_written_back_as_it_was_read_whatever_its_case_and_spacing(text):
    for typed in (text, text.swapcase(), f" {text.replace(' ', '  ')}\t"):
        assert str(ELECTION.parse(*split_move(typed))) == text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "seat number and then"),
        ("place 3", "not a seat number"),
        ("-1 place 3", "not a seat number"),
        ("0 place", "not an Election move"),
        ("0 place 3 4", "not an Election move"),
        ("0 collect", "not an Election move"),
        ("0 place 10", "no slot 10"),
        ("0 place ²", "not a slot number"),
        ("0 place " + "9" * 5000, "not a slot number"),
        ("0 swap 7 2", "lower one first"),
        ("0 swap 2 2", "two different"),
        ("0 swap 2", "exactly two"),
        ("0 pivot 7 2", "lower one first"),
        ("0 pivot 2", "exactly two"),
        ("0 rally", "exactly one row"),
        ("0 census 2 7", "exactly one row"),
        ("0 scandal 10", "no slot 10"),
        (TRICKY_MONEY_0.replace("pivot", "rally"), "rally too many times"),
        (TRICKY_MONEY_0.replace("pivot", ""), "59 cards, not 58"),
        (VOTES.replace("2C", "rally"), '"RALLY" is not a card'),
        ("* place 3", "chance moves only"),
        ("* votes 7H TC", "52 cards, not 2"),
        (VOTES.replace("2C", "X"), '"X" is not a card'),
        (VOTES.replace("2C", "AS"), "AS too many times"),
        (MONEY_0.replace("2C", "X"), "X too many times"),
    ],
    ids=lambda text: text[:20],
)
def test_text_outside_the_notation_is_malformed(text, reason):
    with pytest.raises(MalformedMove, match=reason):
        election().play(text)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["0 place 0"], "not been shuffled"),
        ([MONEY_0], "in this order"),
        ([VOTES, TRICKY_MONEY_0], "Without dirty tricks a money deck has 54"),
        ([VOTES, VOTES], "in this order"),
        ([VOTES, MONEY_1], "in this order"),
        ([VOTES, MONEY_0, "0 place 0"], "not been shuffled"),
        ([VOTES, MONEY_0, MONEY_1, "2 place 0"], "no seat 2"),
    ],
)
def test_a_well_formed_move_at_the_wrong_moment_is_illegal(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        Position.opening(ELECTION, 2, {}).play_all(moves)
