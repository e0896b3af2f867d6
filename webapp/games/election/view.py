"""What one seat, or the whole room, has seen of a game of Election."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from webapp.games.election import rules
from webapp.games.election.cards import JOKERS, SUITS, Joker, Rank
from webapp.games.election.moves import Move
from webapp.games.election.state import SEATS, Contest, Event, Happened, Options, RoundResult, State
from webapp.games.protocol import Seat


class SeenContest(NamedTuple):
    vote: Rank
    #: By seat: whether a card lies there, and its rank if the viewer has seen it.
    laid: tuple[bool, ...]
    money: tuple[Rank | None, ...]
    #: Who is ahead, when the viewer can tell. An unanswered card leads.
    leader: Seat | None

    @property
    def tied(self) -> bool:
        return all(self.money) and self.leader is None


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    options: Options
    round: int
    totals: tuple[int, ...]
    contests: tuple[SeenContest, ...]
    #: Who is to move; None when nobody is.
    turn: Seat | None
    #: Whether they are answering a joker, which everyone sees.
    joker: bool
    #: The viewer's own drawn card.
    drawn: Rank | None
    results: tuple[RoundResult, ...]
    log: tuple[Event, ...]
    legal: tuple[Move, ...]

    @property
    def scored(self) -> bool:
        """Whether the cards on the table are already in the totals."""
        return len(self.results) == self.round

    @property
    def latest(self) -> tuple[Event, ...]:
        """The last card laid this round, the jokers that led up to it, and whatever came after."""
        laid = 0
        for index in reversed(range(len(self.log))):
            event = self.log[index]
            laid += event.kind is Happened.LAID
            if laid == 2 or event.round != self.round:
                return self.log[index + 1 :]
            if laid and event.kind is Happened.ROUND_BEGAN:
                return self.log[index + 1 :]
        return self.log

    @property
    def first_ace(self) -> bool:
        """The game's first ace has just come up as a vote card."""
        return (
            sum(sum(contest.laid) for contest in self.contests) < len(SEATS)
            and any(contest.vote is Rank.ACE for contest in self.contests)
            and all(each.vote is not Rank.ACE for past in self.results for each in past.contests)
        )

    def leading(self, seat: Seat) -> int:
        """The votes that a seat is ahead on in this round."""
        return sum(each.vote.votes for each in self.contests if each.leader == seat)

    def unseen_money(self, seat: Seat) -> Counter[Rank]:
        """The ranks of a seat's deck that the viewer has not seen, face-down cards included."""
        seen = [contest.money[seat] for contest in self._all_contests()]
        return _remaining([*seen, self.drawn] if seat == self.seat else seen)

    def unseen_votes(self) -> Counter[Rank]:
        return _remaining([contest.vote for contest in self._all_contests()])

    def jokers_left(self, seat: Seat) -> int:
        shown = (Happened.JOKER, Happened.OPENING_JOKER)
        return JOKERS - sum(event.kind in shown and event.seat == seat for event in self.log)

    def _all_contests(self) -> list[Contest | SeenContest]:
        past = [contest for result in self.results for contest in result.contests]
        return [*past] if self.scored else [*past, *self.contests]


def view(state: State, seat: Seat | None) -> View:
    secret = state.options.face_down and not state.finished
    to_move = seat in rules.waiting(state)
    return View(
        seat=seat,
        options=state.options,
        round=state.round,
        totals=state.totals,
        contests=tuple(_seen(contest, seat, secret) for contest in state.contests),
        turn=None if state.drawn is None else state.turn,
        joker=isinstance(state.drawn, Joker),
        drawn=state.drawn if to_move and isinstance(state.drawn, Rank) else None,
        results=state.results,
        log=state.log,
        legal=tuple(rules.legal(state)) if to_move else (),
    )


@lru_cache(maxsize=4096)
def _seen(contest: Contest, seat: Seat | None, secret: bool) -> SeenContest:
    laid = tuple(rank is not None for rank in contest.money)
    if not secret:
        return SeenContest(contest.vote, laid, contest.money, contest.leader)
    own = tuple(contest.money[each] if each == seat else None for each in SEATS)
    return SeenContest(contest.vote, laid, own, None if all(laid) else contest.leader)


def _remaining(seen: list[Rank | None]) -> Counter[Rank]:
    return Counter({rank: len(SUITS) - seen.count(rank) for rank in Rank})
