"""Why one move in Election is better than another, in facts that the player could check.

A reason always sets two moves side by side. The coach's other move is the one that was played, and
a hint's is the one that is most tempting.
"""

from webapp.games.election.bots import tricks as trick_gains
from webapp.games.election.bots.odds import plain_edge
from webapp.games.election.bots.spots import swap_gains
from webapp.games.election.bots.weighing import Weighing
from webapp.games.election.hints import placing, swaps, tricks
from webapp.games.election.hints.reasons import Reason, Why
from webapp.games.election.moves import SLOTS, Keep, Move, Place, Swap, UseTrick
from webapp.games.election.view import View
from webapp.games.protocol import Hint


def advise(view: View) -> Hint[Move]:
    weighing = Weighing(view)
    best = weighing.best
    if len(view.legal) == 1:
        return Hint(best, Reason.LAST_SLOT if view.drawn else Reason.NOTHING_TO_PIVOT)
    if isinstance(best, Keep) and best == weighing.most_votes:
        return Hint(best, Reason.NO_GOOD_SWAP if view.joker else Reason.NO_GOOD_USE)
    if other := _tempting(weighing):
        return explain(weighing, best, other)
    return Hint(best, Reason.ALL_ALIKE)


def explain(weighing: Weighing, move: Move, other: Move) -> Hint[Move]:
    why = None
    if weighing.votes[move] >= weighing.votes[other]:
        why = _by_the_rows(weighing, move, other)
    return Hint(move, *why or (_by_the_chances(weighing, move, other), {}))


def _tempting(weighing: Weighing) -> Move | None:
    """The move for most votes; or else the biggest other row, or doing nothing."""
    best, rows = weighing.best, weighing.view.contests
    if weighing.votes[best] < weighing.votes[weighing.most_votes]:
        return weighing.most_votes
    if not isinstance(best, Place):
        return Keep(weighing.now.turn)
    others = [
        move
        for move in weighing.votes
        if isinstance(move, Place) and not placing.alike(rows[move.slot], rows[best.slot])
    ]
    return max(others, key=lambda move: (rows[move.slot].worth, weighing.votes[move]), default=None)


def _by_the_rows(weighing: Weighing, move: Move, other: Move) -> Why | None:
    now = weighing.now
    if isinstance(move, Place) and isinstance(other, Place):
        return placing.why(now, move.slot, other.slot)
    gains = _plain_gains(weighing)
    more = round(gains.get(move, 0) - gains.get(other, 0))
    why = None
    if isinstance(move, Swap):
        why = swaps.why(now, move)
    elif isinstance(move, UseTrick):
        why = tricks.why(now, move)
    if isinstance(other, Keep):
        return why or ((Reason.GAINS, {"gain": more}) if more > 0 else None)
    if more <= 0:
        return None
    # What this move does may be as true of the other, so the two are compared as well.
    reason, facts = why or (Reason.BETTER_THAN_PLAYED, {})
    return reason, {**facts, "more": more}


def _plain_gains(weighing: Weighing) -> dict[Move, float]:
    """In votes, what each use of a joker or a trick gains if all unseen cards fall blindly."""
    view, me, decks = weighing.view, weighing.now.turn, weighing.now.decks
    if view.joker:
        edges = {slot: plain_edge(view.contests[slot], me, decks) for slot in SLOTS}
        return dict(swap_gains(view, edges).items())
    gains = trick_gains.gains(view, lambda _, row: row.worth * plain_edge(row, me, decks))
    return dict(gains.items())


def _by_the_chances(weighing: Weighing, move: Move, other: Move) -> Reason:
    counted = weighing.count(move, other)
    if counted and counted.shares[move] > counted.shares[other]:
        return Reason.COUNTED
    if weighing.votes[move] < weighing.votes[other]:
        riskier, behind = weighing.risk(move) - weighing.risk(other), weighing.chance(move) < 0.5
        if behind and riskier > 0:
            return Reason.TAKES_A_RISK
        if not behind and riskier < 0:
            return Reason.PLAYS_SAFE
    return Reason.ON_BALANCE
