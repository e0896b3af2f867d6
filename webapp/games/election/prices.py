"""What each free slot is worth keeping, which is how the hard bot decides.

Each side's unseen ranks are softly matched to its free slots (Sinkhorn's scaling). That gives each
slot a price: what a later card could be expected to earn there. A card belongs where its payoff
most exceeds the price.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import exp, log
from operator import mul
from typing import Self

from webapp.games.election.board import Spot, mover, outcome, spots
from webapp.games.election.cards import Rank
from webapp.games.election.moves import Slot
from webapp.games.election.state import other
from webapp.games.election.view import View

RANKS = tuple(Rank)
#: In votes. Cards come one at a time, so neither side can match them to slots perfectly.
MY_SOFTNESS = 3.0
THEIR_SOFTNESS = 4.0
SCALING_PASSES = 3
#: For each vote at stake: whoever lays first at a slot gives the other the last word there.
OPENING_COST = 0.1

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
            room = [1 / _dot(row, supply) for row in appeals]
            supply = [
                chance / _dot(column, room) for chance, column in zip(chances, by_rank, strict=True)
            ]
        supply = _shares(supply)
        prices = [softness * log(_dot(row, supply)) for row in appeals]
        return cls(payoffs, dict(zip(payoffs, prices, strict=True)), supply, softness)

    def spent_at(self, slot: Slot) -> ByRank:
        """The chance that each rank is the one to end up at a slot."""
        appeals = (exp(payoff / self.softness) for payoff in self.payoffs[slot])
        return _shares(list(map(mul, appeals, self.supply)))

    def payoff_for_opening(self, votes: int) -> ByRank:
        """What each rank earns the other side by going first at a slot that this side answers."""
        win = exp(votes / self.softness)
        return [
            -self.softness * log((up_to - tied) / win + tied + (1 - up_to) * win)
            for tied, up_to in zip(self.supply, accumulate(self.supply), strict=True)
        ]


def surpluses(view: View, card: Rank) -> dict[Slot, float]:
    """For each free slot, by how many votes this card beats the price."""
    table = spots(view)
    mine, _ = _matchings(view, table)
    return {
        slot: mine.payoffs[slot][RANKS.index(card)]
        - price
        - (0 if table[slot].contested else OPENING_COST * table[slot].votes)
        for slot, price in mine.prices.items()
    }


def edges(view: View) -> dict[Slot, float]:
    """The outcome to expect at each slot, from -1 for a sure loss to 1 for a sure win."""
    table = spots(view)
    mine, theirs = _matchings(view, table)
    return {
        spot.slot: _dot(
            _surely(spot.mine) if spot.mine else mine.spent_at(spot.slot),
            _edge_over(_surely(spot.theirs) if spot.theirs else theirs.spent_at(spot.slot)),
        )
        for spot in table
    }


def _matchings(view: View, table: list[Spot]) -> tuple[Matching, Matching]:
    me = mover(view)
    my_chances = _chances(view.unseen_money(me))
    their_chances = _chances(view.unseen_money(other(me)))
    my_edge = _edge_over(my_chances)
    theirs = Matching.of(
        {
            spot.slot: _times(spot.votes, _edge_over(_surely(spot.mine)) if spot.mine else my_edge)
            for spot in table
            if not spot.theirs
        },
        their_chances,
        THEIR_SOFTNESS,
    )
    payoffs = {spot.slot: _my_payoffs(spot, theirs) for spot in table if not spot.mine}
    return Matching.of(payoffs, my_chances, MY_SOFTNESS), theirs


def _my_payoffs(spot: Spot, theirs: Matching) -> ByRank:
    if spot.theirs:
        return [spot.votes * outcome(rank, spot.theirs) for rank in RANKS]
    return theirs.payoff_for_opening(spot.votes)


def _chances(unseen: Counter[Rank]) -> ByRank:
    return _shares([unseen[rank] for rank in RANKS])


def _surely(card: Rank) -> ByRank:
    return [rank is card for rank in RANKS]


def _edge_over(chances: ByRank) -> ByRank:
    """For each rank, its chance of beating a card drawn by `chances` less its chance of losing."""
    return [2 * up_to - tied - 1 for tied, up_to in zip(chances, accumulate(chances), strict=True)]


def _times(factor: float, values: ByRank) -> ByRank:
    return [factor * value for value in values]


def _shares(weights: ByRank) -> ByRank:
    return _times(1 / sum(weights), weights)


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    total: float = sum(map(mul, left, right))
    return total
