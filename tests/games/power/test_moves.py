"""POWER's notation."""

import pytest

from tests.games.deals import power
from webapp.games.notation import split_move
from webapp.games.position import Position
from webapp.games.power.game import POWER
from webapp.games.protocol import IllegalMove, MalformedMove

DEAL = "* deal banker ceo lawyer politician"


@pytest.mark.parametrize(
    "text",
    [
        *(DEAL, "* draw businessman"),
        *("0 collect", "0 overthrow 2", "0 banker", "9 ceo 0", "0 politician"),
        *("1 call", "1 allow", "0 swap lawyer ceo", "0 keep", "1 flip ceo", "1 lawyer", "1 block"),
    ],
)
def test_a_move_is_written_back_as_it_was_read_whatever_its_case_and_spacing(text):
    for typed in (text, text.upper(), f"\t{text.title().replace(' ', '  ')} "):
        assert str(POWER.parse(*split_move(typed))) == text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0", "seat number and then"),
        ("Ana collect", "not a seat number"),
        ("0 place 3", "not a move in POWER"),
        ("0 businessman", "not a move in POWER"),
        ("0 banker 1", "not a move in POWER"),
        ("0 draw ceo", "not a move in POWER"),
        ("0 ceo", "who to overthrow"),
        ("0 ceo Ben", "not a seat number"),
        ("0 swap ceo", "one card to give"),
        ("0 swap ceo ceo", "a different one"),
        ("0 flip duke", "not a character"),
        ("0 flip ceo\u200b", r'"ceo\\u200b" is not a character'),
        ("* collect", "chance moves only"),
    ],
)
def test_text_outside_the_notation_is_malformed(text, reason):
    with pytest.raises(MalformedMove, match=reason):
        power().play(text)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["0 collect"], "not been dealt"),
        (["* draw ceo"], "not been dealt"),
        (["* deal banker ceo"], "needs 4 cards, not 2"),
        (["* deal ceo ceo ceo ceo"], "only 3 copies of ceo"),
        ([DEAL, DEAL], "an action has to be chosen"),
        ([DEAL, "* draw ceo"], "an action has to be chosen"),
        ([DEAL, "2 collect"], "no seat 2"),
        ([DEAL, "0 banker", "1 collect"], "called or allowed"),
        ([DEAL, "0 banker", "1 call", "1 lawyer"], "replaced first"),
        ([DEAL, "0 ceo 1", "1 allow", "1 collect"], "a card is owed"),
        ([DEAL, "0 politician", "1 allow", "0 collect"], "swap or keep"),
    ],
)
def test_a_well_formed_move_at_the_wrong_moment_is_illegal(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        Position.opening(POWER, 2, {}).play_all(moves)
