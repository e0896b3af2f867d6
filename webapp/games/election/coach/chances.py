"""Each seat's share of the win, from one view, if everyone plays on as well as the hard bot."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, exp, prod, sqrt
from typing import Self

from webapp.games.election.bots.matching import dot, shares
from webapp.games.election.coach import endings
from webapp.games.election.coach.prospects import prospects
from webapp.games.election.coach.weights import weights_for
from webapp.games.election.view import SeenContest, View
from webapp.games.protocol import Seat

#: In votes squared. Totals are whole numbers, so a lead of less than a vote is no sure thing.
_LEAST_VARIANCE = 0.25
#: A normal distribution in half-steps: how far from its mean, and how likely that is.
_BELL = [(step / 2, exp(-((step / 2) ** 2) / 2)) for step in range(-8, 9)]


@dataclass(frozen=True, slots=True)
class Forecast:
    """Each seat's final total, as a normal distribution. Only their differences mean anything."""

    totals: Sequence[float]
    spread: float

    @classmethod
    def of(cls, view: View, after_move: Sequence[SeenContest] | None = None) -> Self:
        banked, assets, doubts = prospects(view, after_move)
        votes, variance = weights_for(view)
        totals = [sure + dot(votes, more) for sure, more in zip(banked, assets, strict=True)]
        return cls(totals, sqrt(_LEAST_VARIANCE + dot(variance, doubts)))

    def chances(self) -> Sequence[float]:
        return shares([self.chance(Seat(seat)) for seat in range(len(self.totals))])

    def chance(self, seat: Seat, lost: float = 0) -> float:
        """Of finishing highest, after throwing away `lost` votes of lead."""
        mine = self.totals[seat] - lost
        leads = [(mine - total) / self.spread for n, total in enumerate(self.totals) if n != seat]
        if len(leads) == 1:
            return _below(leads[0] / sqrt(2))
        likely = (weight * prod(_below(lead + luck) for lead in leads) for luck, weight in _BELL)
        return sum(likely) / sum(weight for _, weight in _BELL)


def chances(view: View) -> Sequence[float]:
    if view.scored:
        return endings.result(view.totals)
    forecast = Forecast.of(view).chances()
    if view.joker or view.trick or not endings.in_reach(view, view.contests):
        return forecast
    assert view.turn is not None
    calm, counted = endings.calm(view, view.contests), endings.solve(view, view.contests, view.turn)
    return [calm * sure + (1 - calm) * rough for sure, rough in zip(counted, forecast, strict=True)]


def _below(deviations: float) -> float:
    return erfc(-deviations / sqrt(2)) / 2
