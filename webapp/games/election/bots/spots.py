"""The table from the side of the player to move, in the terms that the bots think in."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from webapp.games.election.cards import Rank
from webapp.games.election.moves import SLOTS, Keep, Move, Slot, Swap
from webapp.games.election.state import Contest
from webapp.games.election.view import SeenContest, View
from webapp.games.protocol import Seat

MIDDLE_RANK = Rank.EIGHT
#: In votes. A smaller expected gain is not worth disturbing the table for.
LEAST_GAIN = 0.25


class Spot(NamedTuple):
    slot: Slot
    #: What the row is worth, rallies included.
    votes: int
    mine: Rank | None
    #: The best rival card. None when they have laid nothing here, or laid it face down.
    theirs: Rank | None
    contested: bool
    #: By how many ranks endorsements favour the player to move over that card.
    ahead: int
    lowest_wins: bool

    @property
    def pull(self) -> int:
        return -self.votes if self.lowest_wins else self.votes

    def against(self, card: Rank) -> int | None:
        """The `outcome` of this card against theirs, if there is one to see."""
        if self.theirs is None:
            return None
        return outcome(card + self.ahead, self.theirs) * (-1 if self.lowest_wins else 1)

    def beaten_by(self, card: Rank) -> bool:
        return self.against(card) == 1


def mover(view: View) -> Seat:
    if view.seat is None or not view.legal:
        raise ValueError("A bot needs the view of a seat that may move.")
    return view.seat


def spots(view: View) -> list[Spot]:
    me = mover(view)
    return [_spot(slot, view.contests[slot], me) for slot in SLOTS]


def _spot(slot: Slot, row: SeenContest, me: Seat) -> Spot:
    theirs, ahead = None, 0
    if rivals := best_rivals(row, me):
        theirs, ahead = row.money[rivals[0]], row.markers.boost(me) - row.markers.boost(rivals[0])
    contested = sum(row.laid) > row.laid[me]
    return Spot(slot, row.worth, row.money[me], theirs, contested, ahead, row.markers.lowest_wins)


def free_spots(view: View) -> list[Spot]:
    return [spot for spot in spots(view) if spot.mine is None]


def pull(row: Contest | SeenContest) -> int:
    """How much a row calls for a high card. Under a scandal it calls for a low one."""
    return -row.worth if row.markers.lowest_wins else row.worth


def by_pull(free: list[Spot]) -> list[Spot]:
    """From where a low card belongs to where a high one does."""
    return sorted(free, key=lambda spot: spot.pull)


@lru_cache(maxsize=1024)
def best_rivals(row: SeenContest, me: Seat) -> tuple[Seat, ...]:
    """Whose is the best rival card in sight; several if they are level."""
    seen = [each for each in row.markers.best_first(row.money) if each[1] != me]
    return tuple(seat for rank, seat in seen if rank == seen[0][0])


def banked(view: View, rows: Sequence[SeenContest]) -> list[int]:
    """By seat: its total, and the rows that it has won with every card showing."""
    totals = list(view.totals)
    for row in rows:
        if row.leader is not None and all(row.money):
            totals[row.leader] += row.worth
    return totals


def settled_outcome(row: SeenContest, me: Seat) -> float | None:
    """For a row with every card showing: what each vote adds to a lead over the average rival."""
    if not all(row.money):
        return None
    if row.leader is None:
        return 0
    return 1 if row.leader == me else -1 / (len(row.money) - 1)


def outcome(mine: int, theirs: int) -> int:
    """1 for a win, 0 for a tie and -1 for a loss."""
    return (mine > theirs) - (mine < theirs)


def full_deck_edge(card: Rank) -> float:
    """The chance that this rank beats one from a full deck, less the chance that it loses."""
    return 2 * (card - MIDDLE_RANK) / len(Rank)


def best_swap(view: View, edges: dict[Slot, float], least_gain: float = 0) -> Move:
    """Answer a joker, given the outcome to expect at each slot that is worth considering."""
    gains = swap_gains(view, edges)
    if not gains or max(gains.values()) <= least_gain:
        return Keep(mover(view))
    return max(gains, key=gains.__getitem__)


def swap_gains(view: View, edges: dict[Slot, float]) -> dict[Swap, float]:
    votes = [contest.vote.votes for contest in view.contests]
    stakes = {slot: edge * view.contests[slot].markers.multiplier for slot, edge in edges.items()}
    return {
        Swap(mover(view), low, high): (votes[high] - votes[low]) * (stakes[low] - stakes[high])
        for low in edges
        for high in edges
        if low < high
    }


def unseen_against(view: View, row: SeenContest) -> Counter[int]:
    """The unseen cards that could meet the viewer's card in a row, counted by its `outcome`."""
    me, markers = mover(view), row.markers
    mine = row.ranks[me] or 0
    counts = Counter[int]()
    for rival in view.seats:
        if not row.money[rival]:
            for rank, count in view.unseen_money(rival).items():
                result = outcome(mine, rank + markers.boost(rival))
                counts[-result if markers.lowest_wins else result] += count
    return counts
