"""Softly matching one side's unseen ranks to its free slots, by Sinkhorn's scaling."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log
from operator import mul
from typing import Self

from webapp.games.election.cards import Rank
from webapp.games.election.moves import Slot

RANKS = tuple(Rank)
SCALING_PASSES = 3

#: One number for each rank, lowest first.
ByRank = Sequence[float]


@dataclass(frozen=True, slots=True)
class Matching:
    """How one side can be expected to spread its ranks over its free slots."""

    payoffs: dict[Slot, ByRank]
    prices: dict[Slot, float]
    #: How readily each rank is spent: high for a common rank with no good use elsewhere.
    supply: ByRank
    softness: float

    @classmethod
    def of(cls, payoffs: dict[Slot, ByRank], chances: ByRank, softness: float) -> Self:
        appeals = [[exp(payoff / softness) for payoff in row] for row in payoffs.values()]
        by_rank = list(zip(*appeals, strict=True))
        supply = chances
        for _ in range(SCALING_PASSES if appeals else 0):
            room = [1 / dot(row, supply) for row in appeals]
            supply = [
                chance / dot(column, room) for chance, column in zip(chances, by_rank, strict=True)
            ]
        supply = shares(supply)
        prices = [softness * log(dot(row, supply)) for row in appeals]
        return cls(payoffs, dict(zip(payoffs, prices, strict=True)), supply, softness)

    def price_of(self, payoffs: ByRank) -> float:
        """What a later card could be expected to earn at a slot with these payoffs."""
        appeals = [exp(payoff / self.softness) for payoff in payoffs]
        return self.softness * log(dot(appeals, self.supply))

    def spent_on(self, payoffs: ByRank) -> ByRank:
        """The chance that each rank is the one to end up at a slot with these payoffs."""
        appeals = [exp(payoff / self.softness) for payoff in payoffs]
        return shares(list(map(mul, appeals, self.supply)))


def answered(wins: ByRank, holds: ByRank, votes: int, loss: float, softness: float) -> ByRank:
    """What each rank earns where rivals may yet answer: less than its odds say, as they choose."""
    if_won, if_lost = exp(-votes / softness), exp(loss * votes / softness)
    return [
        -softness * log(won * if_won + (held - won) + (1 - held) * if_lost)
        for won, held in zip(wins, holds, strict=True)
    ]


def draw_chances(unseen: Counter[Rank]) -> ByRank:
    return shares([unseen[rank] for rank in RANKS])


def surely(card: Rank) -> ByRank:
    return [rank is card for rank in RANKS]


def times(factor: float, values: ByRank) -> ByRank:
    return [factor * value for value in values]


def shares(weights: ByRank) -> ByRank:
    return times(1 / sum(weights), weights)


def dot(left: Sequence[float], right: Sequence[float]) -> float:
    total: float = sum(map(mul, left, right))
    return total
