"""Which call, and which last card, a board of POWER plays out."""

import pytest

from tests.games.deals import NAMES, power
from webapp.games.power.state import Happened
from webapp.presenters.power.staged import LastCard, present
from webapp.tables.views.board import Board

TRUE, BLUFF = Happened.CALLED_TRUTH, Happened.CALLED_BLUFF
CAUGHT = ["0 politician", "1 call", "0 flip ceo"]


def scene(moves, **options):
    position = power(moves=moves, **options)
    public = position.view(None)
    return present(Board("power", public, public, tuple(NAMES[:2]), "1.1", position.waiting))


def test_nothing_is_staged_until_something_has_moved():
    assert scene([]) is None
    assert scene(["0 banker"]) is None
    assert scene(["0 banker", "1 allow"]).call is None


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        (["0 banker", "1 call"], (1, 0, "banker", TRUE)),
        (["0 politician", "1 call"], (1, 0, "politician", BLUFF)),
        (["0 ceo 1", "1 allow", "1 block", "0 call"], (0, 1, "businessman", BLUFF)),
        (
            ["0 ceo 1", "1 call", "* draw ceo", "1 flip lawyer", "1 block", "0 call"],
            (0, 1, "businessman", BLUFF),
        ),
    ],
)
def test_the_latest_call_is_staged(moves, told):
    call = scene(moves, bluff_blocks=True).call
    assert (call.caller, call.claim.seat, call.claim.character, call.verdict) == told


def test_a_call_is_carried_through_the_next_action_and_no_further():
    assert scene([*CAUGHT, "1 collect"]).call == scene(CAUGHT[:2]).call
    assert scene([*CAUGHT, "1 collect", "0 collect"]).call is None


def test_a_game_that_a_call_ends_carries_the_call_and_the_last_card():
    moves = [*CAUGHT, "1 collect", "0 politician", "1 call"]
    before, over = scene(moves), scene([*moves, "0 flip banker"])
    assert before.last_card is None
    assert over.last_card == LastCard(0, "banker")
    assert over.call == before.call != scene(CAUGHT).call
