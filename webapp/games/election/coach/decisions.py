"""Judging one decision, from its maker's view and nothing else."""

from dataclasses import dataclass

from webapp.games.election.bots.weighing import Weighing
from webapp.games.election.hints import explain
from webapp.games.election.moves import Move
from webapp.games.election.view import View
from webapp.games.protocol import Hint

#: An estimate can be this many votes out, so a move that comes as close is no mistake.
LEAST_VOTES = 1.5
#: Nor is a loss of less chance than this, unless it was a blunder of `BLUNDER` votes in a game so
#: far gone that it hardly mattered.
LEAST_COST = 0.01
BLUNDER = 3.0
#: How much of the win could change hands through a draw that the count of the endings left out.
UPSET = 0.1


@dataclass(frozen=True, slots=True)
class Mistake:
    #: The better move, and what it does that the one played did not.
    advice: Hint[Move]
    #: The share of the win that was lost.
    cost: float
    #: It comes from solving the ending, and not from an estimate.
    counted: bool


@dataclass(frozen=True, slots=True)
class Judgement:
    #: Of lead, against the hard bot's move.
    votes_lost: float
    mistake: Mistake | None


def judge(view: View, played: Move) -> Judgement:
    weighing = Weighing(view)
    best = weighing.best
    if played == best:
        return Judgement(0, None)
    lost = max(weighing.votes[best] - weighing.votes[played], 0)
    if counted := weighing.count(best, played):
        cost = weighing.blended(counted, best) - weighing.blended(counted, played)
        wrong = cost >= LEAST_COST + UPSET * (1 - counted.sure)
    elif lost < LEAST_VOTES and view.round < view.options.rounds:
        return Judgement(lost, None)
    else:
        cost = weighing.estimate(best) - weighing.estimate(played)
        clearly = weighing.estimate(played, LEAST_VOTES) < weighing.estimate(best)
        wrong = clearly and cost >= (LEAST_COST / 10 if lost >= BLUNDER else LEAST_COST)
    if not wrong:
        return Judgement(lost, None)
    advice = explain(weighing, best, played)
    return Judgement(lost, Mistake(advice, cost, counted is not None))
