"""Why a move in Election makes sense, in facts that the player could check."""

from enum import StrEnum, auto

from webapp.games.election.bots.spots import (
    Spot,
    best_rivals,
    free_spots,
    mover,
    settled_outcome,
    spots,
    unseen_against,
)
from webapp.games.election.bots.trick_hints import explain_trick
from webapp.games.election.cards import Rank
from webapp.games.election.moves import Move, Place, Swap
from webapp.games.election.state import put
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
    if view.trick:
        return explain_trick(view, move)
    if isinstance(move, Place) and view.drawn:
        return Hint(move, *_why_place(view, view.drawn, spots(view)[move.slot]))
    if isinstance(move, Swap):
        return Hint(move, *_why_swap(view, move))
    return Hint(move, Reason.NO_GOOD_SWAP)


def _why_place(view: View, card: Rank, spot: Spot) -> tuple[Reason, dict[str, object]]:
    """The facts name the rival only when there are several."""
    me, row, free = mover(view), view.contests[spot.slot], free_spots(view)
    if len(free) == 1:
        return Reason.LAST_SLOT, {}
    if spot.theirs:
        if spot.against(card) != -1:
            reason = Reason.WINS if spot.beaten_by(card) else Reason.TIES
        else:
            beaten_everywhere = all(each.against(card) == -1 for each in free)
            reason = Reason.CANNOT_WIN if beaten_everywhere else Reason.GIVES_UP
        whose = {"rival": best_rivals(row, me)[0]} if len(view.seats) > 2 else {}
        return reason, {"theirs": spot.theirs, **whose}

    unseen = unseen_against(view, row._replace(money=put(row.money, me, card)))
    # Cards that would beat this one, and that it would beat. Markers can change which those are.
    higher, lower = unseen[-1], unseen[1]
    if not higher:
        reason = Reason.UNBEATABLE
    elif lower > higher:
        reason = Reason.STRONG
    elif spot.votes == min(each.votes for each in free):
        reason = Reason.WEAK_ON_SMALLEST
    else:
        reason = Reason.WEAK
    return reason, {"higher": higher, "lower": lower, "unseen": unseen.total()}


def _why_swap(view: View, move: Swap) -> tuple[Reason, dict[str, object]]:
    rows = view.contests
    small, big = sorted((move.low, move.high), key=lambda slot: rows[slot].vote.votes)
    if len(view.seats) == 2 and all(rows[small].money + rows[big].money):
        more = rows[big].vote.votes - rows[small].vote.votes
        stakes = [
            (settled_outcome(row, move.seat) or 0) * row.markers.multiplier
            for row in (rows[small], rows[big])
        ]
        return Reason.SWAP_GAINS, {"gain": round(more * (stakes[0] - stakes[1]))}
    return Reason.SWAP_PROSPECTS, {"bigger": big}
