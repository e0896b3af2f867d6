"""What there is in a game of Election. `rules` says how it changes."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self, TypeVar

from webapp.games.election.cards import Card, Joker, MoneyCard, Rank, Trick
from webapp.games.election.markers import NO_MARKERS, Markers
from webapp.games.election.moves import Slot
from webapp.games.protocol import Seat

_T = TypeVar("_T")
_FIRST_SEAT = Seat(0)


def next_in(order: tuple[Seat, ...], seat: Seat) -> Seat:
    return order[(order.index(seat) + 1) % len(order)]


def put(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True, slots=True)
class Options:
    rounds: int = 3
    first: Seat = _FIRST_SEAT
    face_down: bool = False
    one_go: bool = False
    #: By seat; empty when nobody has one.
    head_start: tuple[int, ...] = ()
    tricks: bool = False


@dataclass(frozen=True, slots=True)
class Contest:
    """A row: a vote card, the money that each seat has laid beside it, and any markers."""

    vote: Rank
    money: tuple[Rank | None, ...]
    markers: Markers = NO_MARKERS

    @property
    def leader(self) -> Seat | None:
        """Who has the single best card here. Nobody does on a tie."""
        return self.markers.leader(self.money)

    @property
    def worth(self) -> int:
        return self.vote.votes * self.markers.multiplier

    @property
    def ranks(self) -> tuple[int | None, ...]:
        """What each seat's card counts as."""
        return self.markers.ranks(self.money)

    @property
    def changed_by(self) -> Markers:
        """The markers that changed who takes the row, or how many votes they take."""
        return self.markers.that_matter(self.money)

    def with_money(self, seat: Seat, card: Rank | None) -> "Contest":
        return Contest(self.vote, put(self.money, seat, card), self.markers)


@dataclass(frozen=True, slots=True)
class RoundResult:
    contests: tuple[Contest, ...]
    captured: tuple[int, ...]
    totals: tuple[int, ...]
    #: The order really played, after any opening joker.
    order: tuple[Seat, ...]
    #: The next round's, before any opening joker; empty after the last.
    next_order: tuple[Seat, ...]

    @property
    def totals_before(self) -> tuple[int, ...]:
        return tuple(total - took for total, took in zip(self.totals, self.captured, strict=True))

    @property
    def next_starter(self) -> Seat | None:
        return self.next_order[0] if self.next_order else None


class Happened(StrEnum):
    HEAD_START = auto()
    ROUND_BEGAN = auto()
    OPENING_JOKER = auto()
    JOKER = auto()
    SWAPPED = auto()
    KEPT = auto()
    TRICK = auto()
    USED_TRICK = auto()
    DECLINED = auto()
    LAID = auto()
    ROUND_SCORED = auto()


@dataclass(frozen=True, slots=True)
class Event:
    """Something that every player saw."""

    kind: Happened
    round: int
    seat: Seat | None = None
    slots: tuple[Slot, ...] = ()
    #: The vote cards that lay at those slots beforehand.
    votes: tuple[Rank, ...] = ()
    #: The card laid, unless it was laid face down.
    money: Rank | None = None
    #: The trick drawn, used or declined.
    trick: Trick | None = None
    #: After a rally, scandal or endorsement, all the markers on its row.
    markers: Markers = NO_MARKERS
    #: The vote card that a census turned up.
    new_vote: Rank | None = None


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    turn: Seat
    #: Who follows whom this round. An opening joker changes only where the circle starts.
    circle: tuple[Seat, ...]
    #: Decks are top first. They are empty until chance has shuffled them.
    votes: tuple[Card, ...] = ()
    money: tuple[tuple[MoneyCard, ...], ...] = ()
    contests: tuple[Contest, ...] = ()
    #: What the player to move has drawn; None before the deal and after the end.
    drawn: Rank | Joker | Trick | None = None
    opener: Seat | None = None
    results: tuple[RoundResult, ...] = ()
    log: tuple[Event, ...] = ()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(sorted(self.circle))

    @property
    def order(self) -> tuple[Seat, ...]:
        """This round's order of play, after any opening jokers so far."""
        first = self.circle.index(self.turn if self.opener is None else self.opener)
        return self.circle[first:] + self.circle[:first]

    @property
    def finished(self) -> bool:
        return len(self.results) == self.options.rounds

    @property
    def round(self) -> int:
        return min(len(self.results) + 1, self.options.rounds)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.results[-1].totals if self.results else self.head_start

    @property
    def head_start(self) -> tuple[int, ...]:
        return self.options.head_start or (0,) * len(self.circle)

    def after(self, seat: Seat) -> Seat:
        return next_in(self.circle, seat)

    def tell(self, event: Event) -> Self:
        return replace(self, log=(*self.log, event))

    def with_contest(self, slot: Slot, contest: Contest) -> Self:
        return replace(self, contests=put(self.contests, slot, contest))
