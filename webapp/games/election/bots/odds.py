"""A row's chance of being won, for any number of rivals and whatever its markers."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from webapp.games.election.bots.matching import RANKS, ByRank, dot, draw_chances, surely
from webapp.games.election.bots.spots import best_rivals
from webapp.games.election.cards import Rank
from webapp.games.election.view import SeenContest, View
from webapp.games.protocol import Seat

FULL_DECK = (1 / len(RANKS),) * len(RANKS)


class Odds(NamedTuple):
    """For each rank that a seat might have in a row."""

    wins: ByRank
    #: It wins or ties.
    holds: ByRank

    def edge(self, loss: float) -> ByRank:
        """The outcome to expect, if a win is 1 and a defeat costs `loss`."""
        return [won - loss * (1 - held) for won, held in zip(self.wins, self.holds, strict=True)]


def odds(row: SeenContest, seat: Seat, expected: Sequence[ByRank]) -> Odds:
    """`expected` gives, by seat, the chances for any card that is hidden or still to come."""
    boost, lowest_wins = row.markers.boost, row.markers.lowest_wins
    (wins, holds), *others = (
        _duel(card or tuple(expected[rival]), boost(seat) - boost(rival), lowest_wins)
        for rival, card in enumerate(row.money)
        if rival != seat
    )
    for other in others:
        wins, holds = list(map(mul, wins, other.wins)), list(map(mul, holds, other.holds))
    return Odds(wins, holds)


@lru_cache(maxsize=512)
def _duel(theirs: Rank | tuple[float, ...], ahead: int, lowest_wins: bool) -> Odds:
    """Against one rival, when endorsements put this side `ahead` by some ranks."""
    sums = [0.0, *accumulate(surely(theirs) if isinstance(theirs, Rank) else theirs)]
    below = [each / sums[-1] for each in sums]  # Rounding must never leave a chance above 1.
    if ahead:
        below = [below[min(max(index + ahead, 0), len(RANKS))] for index in range(len(below))]
    if lowest_wins:
        return Odds([1 - each for each in below[1:]], [1 - each for each in below[:-1]])
    return Odds(below[:-1], below[1:])


def takers(row: SeenContest, cards: Sequence[ByRank]) -> list[float]:
    """By seat, the chance of taking a row whose unknown cards fall by `cards`."""
    chances = []
    for seat, card in enumerate(row.money):
        wins = odds(row, Seat(seat), cards).wins
        chances.append(wins[card - Rank.TWO] if card else dot(wins, cards[seat]))
    return chances


def variance(worth: int, chances: Sequence[float]) -> float:
    """What a row adds to that of a seat's total, on average, given each one's chance of it."""
    return worth**2 * sum(chance * (1 - chance) for chance in chances) / len(chances)


def cost_of_loss(row: SeenContest, seat: Seat, threats: Mapping[Seat, float]) -> float:
    """For each vote, how much it hurts to lose this row: it depends on who would take it."""
    ahead = best_rivals(row, seat)
    takers = [rival for rival in threats if not row.money[rival] or ahead == (rival,)]
    return sum(threats[rival] for rival in takers) / len(takers) if takers else 0


def counted_chances(view: View) -> list[ByRank]:
    """By seat, the chance of each rank among the cards that the viewer has not seen."""
    return [draw_chances(view.unseen_money(seat)) for seat in view.seats]


def plain_edges(row: SeenContest, seat: Seat, chances: Sequence[ByRank]) -> ByRank:
    """What each rank adds to a lead over the average rival, for each vote, if all lay blindly."""
    rivals = [Seat(each) for each in range(len(chances)) if each != seat]
    loss = cost_of_loss(row, seat, dict.fromkeys(rivals, 1 / len(rivals)))
    return odds(row, seat, chances).edge(loss)


def plain_edge(row: SeenContest, seat: Seat, chances: Sequence[ByRank]) -> float:
    """The same for the card that the seat has there, or else for a card from its deck."""
    edges, card = plain_edges(row, seat, chances), row.money[seat]
    return edges[card - Rank.TWO] if card else dot(edges, chances[seat])
