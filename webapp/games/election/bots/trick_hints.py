"""Why a dirty trick is worth using on a row, in facts that the player could check."""

from enum import StrEnum, auto

from webapp.games.election.bots.spots import free_spots, mover, unseen_against
from webapp.games.election.bots.tricks import next_vote
from webapp.games.election.cards import Trick
from webapp.games.election.moves import Move, UseTrick
from webapp.games.election.view import Change, SeenContest, View
from webapp.games.protocol import Hint


class TrickReason(StrEnum):
    NOTHING_TO_PIVOT = auto()
    NO_GOOD_USE = auto()
    TAKES_LEAD = auto()
    STOPS_LEADER = auto()
    IMPROVES_CARD = auto()
    RALLY_AHEAD = auto()
    RALLY_OPEN = auto()
    CARD_TO_COME = auto()
    CENSUS_SMALLER = auto()
    CENSUS_BIGGER = auto()
    BEST_ODDS = auto()


_Why = tuple[TrickReason, dict[str, object]]


def explain_trick(view: View, move: Move) -> Hint[Move]:
    if not isinstance(move, UseTrick):
        choices = len(view.legal) > 1
        return Hint(move, TrickReason.NO_GOOD_USE if choices else TrickReason.NOTHING_TO_PIVOT)
    # Of a pivot's two rows, the bigger is the better reason.
    changes = sorted(view.preview(move), key=lambda change: -change.before.worth)
    reasons = (_why(view, move.trick, change) for change in changes)
    return Hint(move, *next(filter(None, reasons), (TrickReason.BEST_ODDS, {})))


def _why(view: View, trick: Trick, change: Change) -> _Why | None:
    slot, before, after = change
    me = mover(view)
    if after is None:
        smaller = next_vote(view) < before.vote.votes
        return TrickReason.CENSUS_SMALLER if smaller else TrickReason.CENSUS_BIGGER, {}
    if trick is Trick.RALLY:
        if before.leader == me:
            return TrickReason.RALLY_AHEAD, {"worth": after.worth}
        return (TrickReason.RALLY_OPEN, {"worth": after.worth}) if not before.laid[me] else None
    if before.leader != me == after.leader:
        return TrickReason.TAKES_LEAD, {"slot": slot}
    if before.leader not in (me, None, after.leader):
        return TrickReason.STOPS_LEADER, {"slot": slot, "rival": before.leader}
    if not before.laid[me]:
        return (TrickReason.CARD_TO_COME, {}) if len(free_spots(view)) > 1 else None
    was, now = _beats(view, before), _beats(view, after)
    if now > was:
        unseen = unseen_against(view, after).total()
        return TrickReason.IMPROVES_CARD, {"slot": slot, "was": was, "now": now, "unseen": unseen}
    return None


def _beats(view: View, row: SeenContest) -> int:
    return unseen_against(view, row)[1]
