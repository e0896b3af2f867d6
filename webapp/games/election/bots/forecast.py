"""Each seat's chance of winning, estimated, if everyone plays on as well as the hard bot."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, exp, prod, sqrt
from typing import Self

from webapp.games.election.bots.matching import dot, shares
from webapp.games.election.bots.prospects import Prospects
from webapp.games.election.bots.weights import Weights
from webapp.games.protocol import Seat

#: In votes squared. Totals are whole numbers, so a lead of less than a vote is no sure thing.
_LEAST_VARIANCE = 0.25
#: A normal distribution in half-steps: how far from its mean, and how likely that is.
_STEPS = [step / 2 for step in range(-8, 9)]
_BELL = list(zip(_STEPS, shares([exp(-(step**2) / 2) for step in _STEPS]), strict=True))


@dataclass(frozen=True, slots=True)
class Forecast:
    """Each seat's final total, as a normal distribution. Only their differences mean anything."""

    totals: Sequence[float]
    variance: float

    @classmethod
    def of(cls, prospects: Prospects, weights: Weights) -> Self:
        banked, assets, doubts = prospects
        totals = [
            sure + dot(weights.votes, more) for sure, more in zip(banked, assets, strict=True)
        ]
        return cls(totals, dot(weights.variance, doubts))

    def chances(self) -> Sequence[float]:
        return shares([self.chance(Seat(seat)) for seat in range(len(self.totals))])

    def chance(self, seat: Seat, more_votes: float = 0, more_variance: float = 0) -> float:
        """Of finishing highest."""
        mine = self.totals[seat] + more_votes
        spread = sqrt(_LEAST_VARIANCE + max(self.variance + more_variance, 0))
        leads = [(mine - total) / spread for n, total in enumerate(self.totals) if n != seat]
        if len(leads) == 1:
            return _below(leads[0] / sqrt(2))
        return sum(likely * prod([_below(lead + luck) for lead in leads]) for luck, likely in _BELL)


def _below(deviations: float) -> float:
    return erfc(-deviations / sqrt(2)) / 2
