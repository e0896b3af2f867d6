"""Election once it is over: how the game went, and the table with every card face up."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from webapp.games.election.cards import Rank
from webapp.games.election.state import SEATS, Contest, RoundResult, State


class Counted(NamedTuple):
    """A contest of a scored round, so with money on both sides."""

    round: int
    contest: Contest

    @property
    def high(self) -> Rank:
        return max(filter(None, self.contest.money))

    @property
    def low(self) -> Rank:
        return min(filter(None, self.contest.money))

    @property
    def votes(self) -> int:
        return self.contest.vote.votes

    @property
    def swing(self) -> int:
        """What it added to seat 0's lead."""
        if self.contest.leader is None:
            return 0
        return self.votes if self.contest.leader == SEATS[0] else -self.votes


@dataclass(frozen=True, slots=True)
class Recap:
    results: tuple[RoundResult, ...]
    #: Seat 0's lead as each contest was counted; negative while seat 1 led.
    leads: tuple[int, ...]
    #: The most votes for the least money.
    steal: Counted | None
    #: Of the other contests, the narrowest margin with the most votes at stake.
    closest: Counted | None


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
    won = (each for each in counted if each.swing)
    steal = max(won, key=lambda each: (each.votes - each.high, each.votes), default=None)
    others = (each for each in counted if each is not steal)
    closest = min(others, key=lambda each: (each.high - each.low, -each.votes), default=None)
    return Recap(last.results, tuple(accumulate(each.swing for each in counted)), steal, closest)


def reveal(state: State) -> Revealed:
    return Revealed(state.contests, state.drawn if isinstance(state.drawn, Rank) else None)
