"""Election once it is over: how the game went, and the table with every card face up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from webapp.games.election.cards import Rank
from webapp.games.election.state import Contest, RoundResult, State, put


class Counted(NamedTuple):
    """A contest of a scored round, so with money from every seat."""

    round: int
    contest: Contest

    @property
    def votes(self) -> int:
        return self.contest.worth

    @property
    def best(self) -> Rank:
        """The card that took the row, or tied for it. A marker can make that any of them."""
        return self._placed(0)

    @property
    def runner_up(self) -> Rank:
        return self._placed(1)

    @property
    def margin(self) -> int:
        """By how many ranks the best card beat the next, endorsements included."""
        (best, _), (second, _), *_ = self.contest.markers.best_first(self.contest.money)
        return abs(best - second)

    def _placed(self, place: int) -> Rank:
        markers = self.contest.markers
        rank, seat = markers.best_first(self.contest.money)[place]
        return Rank(rank - markers.boost(seat))


@dataclass(frozen=True, slots=True)
class Recap:
    results: tuple[RoundResult, ...]
    #: Seat 0's lead over its best rival as each contest was counted; negative while behind.
    leads: tuple[int, ...]
    #: The most votes for the least money, of the contests that were worth more than they cost.
    steal: Counted | None
    #: Of the other contests, the narrowest margin with the most votes at stake.
    closest: Counted | None
    #: Every seat's total as each contest was counted, head start included.
    totals: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True)
class Revealed:
    contests: tuple[Contest, ...]
    #: The money card that the player to move is holding.
    drawn: Rank | None


def recap(history: Iterable[State]) -> Recap:
    """A round that was never scored has no part in it."""
    *_, last = history
    counted = [
        Counted(number, contest)
        for number, result in enumerate(last.results, 1)
        for contest in result.contests
    ]
    won = (each for each in counted if each.contest.leader is not None and each.votes > each.best)
    steal = max(won, key=lambda each: (each.votes - each.best, each.votes), default=None)
    others = (each for each in counted if each is not steal)
    closest = min(others, key=lambda each: (each.margin, -each.votes), default=None)
    totals = tuple(_running_totals(last.head_start, counted))
    leads = tuple(first - max(rivals) for first, *rivals in totals)
    return Recap(last.results, leads, steal, closest, totals)


def _running_totals(totals: tuple[int, ...], counted: list[Counted]) -> Iterator[tuple[int, ...]]:
    for each in counted:
        if (seat := each.contest.leader) is not None:
            totals = put(totals, seat, totals[seat] + each.votes)
        yield totals


def reveal(state: State) -> Revealed:
    return Revealed(state.contests, state.drawn if isinstance(state.drawn, Rank) else None)
