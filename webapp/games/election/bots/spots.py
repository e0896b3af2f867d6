"""The table from the side of the player to move, in the terms that the bots think in."""

from typing import NamedTuple

from webapp.games.election.cards import Rank
from webapp.games.election.moves import SLOTS, Keep, Move, Slot, Swap
from webapp.games.election.state import other
from webapp.games.election.view import View
from webapp.games.protocol import Seat

MIDDLE_RANK = Rank.EIGHT


class Spot(NamedTuple):
    slot: Slot
    votes: int
    mine: Rank | None
    #: None when they have laid nothing here, or laid it face down.
    theirs: Rank | None
    contested: bool


def mover(view: View) -> Seat:
    if view.seat is None or not view.legal:
        raise ValueError("A bot needs the view of a seat that may move.")
    return view.seat


def spots(view: View) -> list[Spot]:
    me = mover(view)
    them = other(me)
    return [
        Spot(slot, each.vote.votes, each.money[me], each.money[them], each.laid[them])
        for slot, each in zip(SLOTS, view.contests, strict=True)
    ]


def free_spots(view: View) -> list[Spot]:
    return [spot for spot in spots(view) if spot.mine is None]


def outcome(mine: int, theirs: int) -> int:
    """1 for a win, 0 for a tie and -1 for a loss."""
    return (mine > theirs) - (mine < theirs)


def full_deck_edge(card: Rank) -> float:
    """The chance that this rank beats one from a full deck, less the chance that it loses."""
    return 2 * (card - MIDDLE_RANK) / len(Rank)


def best_swap(view: View, edges: dict[Slot, float], least_gain: float = 0) -> Move:
    """Answer a joker, given the outcome to expect at each slot that is worth considering."""
    votes = [contest.vote.votes for contest in view.contests]
    gains = {
        Swap(mover(view), low, high): (votes[high] - votes[low]) * (edges[low] - edges[high])
        for low in edges
        for high in edges
        if low < high
    }
    if not gains or max(gains.values()) <= least_gain:
        return Keep(mover(view))
    return max(gains, key=gains.__getitem__)
