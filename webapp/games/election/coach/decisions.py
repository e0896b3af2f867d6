"""Judging one decision, from its maker's view and nothing else."""

from dataclasses import dataclass

from webapp.games.election.bots import appraise
from webapp.games.election.bots.spots import mover
from webapp.games.election.cards import Trick
from webapp.games.election.coach import endings
from webapp.games.election.coach.chances import Forecast
from webapp.games.election.moves import Move, Place, Swap, UseTrick
from webapp.games.election.state import put
from webapp.games.election.view import View

#: What a vote by the hard bot's reckoning turns out to be worth in the final margin. A swap's
#: gain is mostly plain arithmetic, and so is taken as it is.
REAL_VOTES = 0.8
#: A loss of fewer votes than this is within the hard bot's own error, and so is no mistake.
LEAST_VOTES = 1.5
#: Nor is a loss of less chance than this, unless the game was so far gone that even a blunder of
#: `BLUNDER` votes hardly mattered.
LEAST_COST = 0.01
BLUNDER = 3.0


@dataclass(frozen=True, slots=True)
class Mistake:
    better: Move
    #: The maker's share of the win after the better move, and how much of that was lost.
    chance: float
    cost: float
    #: It comes from counting the endings, and not from the hard bot's prices.
    counted: bool


@dataclass(frozen=True, slots=True)
class Judgement:
    #: Of lead, against the hard bot's move.
    votes_lost: float
    mistake: Mistake | None


def judge(view: View, played: Move) -> Judgement:
    if len(view.legal) == 1:
        return Judgement(0, None)
    worths = appraise(view)
    best = max(worths, key=worths.__getitem__)
    rate = 1 if view.joker else REAL_VOTES
    lost = {move: rate * (worths[best] - worth) for move, worth in worths.items()}
    if view.trick is not Trick.CENSUS and endings.in_reach(view, _rows_after(view, played)):
        return Judgement(lost[played], _by_counting(view, played, best, lost))
    return Judgement(lost[played], _by_prices(view, best, lost[played]))


def _by_prices(view: View, best: Move, lost: float) -> Mistake | None:
    if lost < LEAST_VOTES:
        return None
    me, forecast = mover(view), Forecast.of(view, _rows_after(view, best))
    chance = forecast.chance(me)
    cost = chance - forecast.chance(me, lost)
    if cost >= LEAST_COST or (cost > 0 and lost >= BLUNDER):
        return Mistake(best, chance, cost, counted=False)
    return None


def _by_counting(view: View, played: Move, best: Move, lost: dict[Move, float]) -> Mistake | None:
    """The hard bot plays for votes, but at the very end only the win matters."""
    me, rows = mover(view), _rows_after(view, best)
    forecast, calm = Forecast.of(view, rows), endings.calm(view, rows)
    turn = endings.next_to_draw(view, me)
    counted = {move: endings.solve(view, _rows_after(view, move), turn)[me] for move in lost}
    chances = {
        move: calm * counted[move] + (1 - calm) * forecast.chance(me, votes)
        for move, votes in lost.items()
    }
    better = max(chances, key=chances.__getitem__)
    cost = chances[better] - chances[played]
    if cost < LEAST_COST or counted[better] - counted[played] < LEAST_COST:
        return None
    return Mistake(better, chances[better], cost, counted=True)


def _rows_after(view: View, move: Move) -> endings.Rows:
    """As far as the mover can know: a census leaves its row as it was."""
    rows = view.contests
    match move:
        case Place(seat, slot) if view.drawn:
            return endings.laid(rows, slot, seat, view.drawn)
        case Swap(_, low, high):
            rows = put(rows, low, rows[low]._replace(vote=view.contests[high].vote))
            return put(rows, high, rows[high]._replace(vote=view.contests[low].vote))
        case UseTrick():
            for slot, before, after in view.preview(move):
                rows = put(rows, slot, after or before)
    return rows
