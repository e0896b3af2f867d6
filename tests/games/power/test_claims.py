"""What the table remembers of each seat."""

import pytest

from tests.games.deals import power
from webapp.games.power.claims import remembered

HANDS = ("banker ceo", "businessman politician")
BANKER = ["0 banker", "1 allow"]


def memory(moves, **options):
    return [list(seat) for seat in remembered(power(HANDS, moves, **options).view(None))]


def test_claims_are_counted_true_or_not():
    moves = [*BANKER, "1 banker", "0 allow", *BANKER]
    assert memory(moves) == [[("banker", 2, False)], [("banker", 1, False)]]


@pytest.mark.parametrize(
    "change",
    [
        ["0 politician", "1 allow", "0 keep"],
        ["0 politician", "1 call", "0 flip ceo"],
        ["0 banker", "1 call", "* draw lawyer"],
    ],
)
def test_they_are_forgotten_when_the_cards_may_have_changed(change):
    assert memory([*BANKER, "1 collect", *change])[0] == []


def test_a_card_that_is_shown_and_kept_is_remembered_as_shown():
    assert memory(["0 banker", "1 call"], keep_shown=True)[0] == [("banker", 1, True)]
    blocked = ["0 ceo 1", "1 allow", "1 block"]
    assert memory(blocked, keep_shown=True)[1] == [("businessman", 0, True)]


def test_a_block_that_could_have_been_a_bluff_is_only_a_claim():
    blocked = ["0 ceo 1", "1 allow", "1 block", "0 allow"]
    assert memory(blocked, bluff_blocks=True)[1] == [("businessman", 1, False)]
