"""How a game is told on screen: its pictures, its tips and its last word."""

import pytest

from tests.games.deals import election, power
from tests.support.phone import words

REPLACED = "its owner draws a secret new one"
LAST_BLOCK = "That was the limit"
ACE = "only 1 as votes"

DEFENDER = ("banker ceo", "lawyer businessman")
SHOWN = ["0 banker", "1 call", "* draw banker", "1 flip lawyer"]
SHOWN_AGAIN = [*SHOWN, "1 collect", "0 ceo 1", "1 allow", "1 block", "* draw businessman"]
BLOCKED = ["0 ceo 1", "1 allow", "1 block"]


@pytest.mark.parametrize(
    ("position", "tips"),
    [
        (power(DEFENDER), []),
        (power(DEFENDER, SHOWN[:3]), [REPLACED]),
        (power(DEFENDER, SHOWN), [REPLACED]),
        (power(DEFENDER, [*SHOWN, "1 collect"]), []),
        (power(DEFENDER, SHOWN_AGAIN), []),
        (power(DEFENDER, SHOWN_AGAIN, block_limit=1), [LAST_BLOCK]),
        (power(DEFENDER, BLOCKED, block_limit=1, keep_shown=True), [LAST_BLOCK]),
        (power(DEFENDER, BLOCKED, keep_shown=True), []),
        (election("A"), [ACE]),
        (election("K"), []),
        (election("A", moves=["0 place 0", "1 place 0"]), []),
    ],
)
def test_a_tip_is_shown_only_when_its_rule_is_news(room, position, tips):
    for phone in room.seat(position):
        assert [tip for tip in (REPLACED, LAST_BLOCK, ACE) if tip in phone.sees()] == tips


@pytest.mark.parametrize(
    ("moves", "picture"),
    [
        (SHOWN[:3], "banker called_truth"),
        (SHOWN, "lawyer flipped"),
        (["0 politician", "1 call", "0 flip ceo"], "ceo flipped"),
        (["0 politician", "1 call", "0 flip ceo", "1 collect"], "collect"),
        (["0 politician", "1 call", "0 flip ceo", "1 politician", "0 allow"], "politician"),
    ],
)
def test_the_picture_belongs_to_the_action_being_told(room, moves, picture):
    ana, _ = room.seat(power(DEFENDER, moves))
    assert ana.page().select_one(".scene")["class"][1:] == picture.split()


@pytest.mark.parametrize(
    ("moves", "story"),
    [
        ([], "Everyone has two cards and $4. Ana starts."),
        (["0 ceo 1"], "Ana claims the CEO to overthrow Ben"),
        (["0 banker", "1 allow"], "Ana claimed the Banker to take $3. Nobody called. Ana took $3."),
        (["0 banker", "1 allow", "1 banker"], "Ana took $3. Ben claims the Banker to take $3"),
    ],
)
def test_the_story_opens_with_nothing_that_has_stopped_being_true(room, moves, story):
    ana, _ = room.seat(power(DEFENDER, moves))
    assert words(ana.page().select_one(".story")) == story


def test_the_result_tells_the_action_that_won(room):
    saved_up = [*SHOWN, "1 collect", "0 collect", "1 collect"]
    ana, _ = room.seat(power(DEFENDER, [*saved_up, "0 overthrow 1", "1 flip businessman"]))
    assert words(ana.page().select_one(".finale")) == "Ana wins! Ana paid $8 to overthrow Ben."
