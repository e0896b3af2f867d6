"""Why a move in Election makes sense, in facts that the player could check."""

from enum import StrEnum, auto

from webapp.games.election.bots.spots import Spot, free_spots, mover, outcome, spots
from webapp.games.election.cards import Rank
from webapp.games.election.moves import Move, Place, Swap
from webapp.games.election.state import other
from webapp.games.election.view import View
from webapp.games.protocol import Hint


class Reason(StrEnum):
    LAST_SLOT = auto()
    WINS = auto()
    TIES = auto()
    CANNOT_WIN = auto()
    GIVES_UP = auto()
    UNBEATABLE = auto()
    STRONG = auto()
    WEAK_ON_SMALLEST = auto()
    WEAK = auto()
    SWAP_GAINS = auto()
    SWAP_PROSPECTS = auto()
    NO_GOOD_SWAP = auto()


def explain(view: View, move: Move) -> Hint[Move]:
    table = spots(view)
    if isinstance(move, Place) and view.drawn:
        return Hint(move, *_why_place(view, view.drawn, table[move.slot]))
    if isinstance(move, Swap):
        return Hint(move, *_why_swap(table[move.low], table[move.high]))
    return Hint(move, Reason.NO_GOOD_SWAP)


def _why_place(view: View, card: Rank, spot: Spot) -> tuple[Reason, dict[str, object]]:
    free = free_spots(view)
    if len(free) == 1:
        return Reason.LAST_SLOT, {}
    if spot.theirs:
        if card >= spot.theirs:
            reason = Reason.WINS if card > spot.theirs else Reason.TIES
        else:
            beaten_everywhere = all(each.theirs and each.theirs > card for each in free)
            reason = Reason.CANNOT_WIN if beaten_everywhere else Reason.GIVES_UP
        return reason, {"theirs": spot.theirs}

    unseen = view.unseen_money(other(mover(view)))
    higher = sum(count for rank, count in unseen.items() if rank > card)
    lower = sum(count for rank, count in unseen.items() if rank < card)
    if not higher:
        reason = Reason.UNBEATABLE
    elif lower > higher:
        reason = Reason.STRONG
    elif spot.votes == min(each.votes for each in free):
        reason = Reason.WEAK_ON_SMALLEST
    else:
        reason = Reason.WEAK
    return reason, {"higher": higher, "lower": lower, "unseen": unseen.total()}


def _why_swap(*pair: Spot) -> tuple[Reason, dict[str, object]]:
    small, big = sorted(pair, key=lambda spot: spot.votes)
    if small.mine and small.theirs and big.mine and big.theirs:
        better_by = outcome(small.mine, small.theirs) - outcome(big.mine, big.theirs)
        return Reason.SWAP_GAINS, {"gain": (big.votes - small.votes) * better_by}
    return Reason.SWAP_PROSPECTS, {"bigger": big.slot}
