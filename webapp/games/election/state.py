"""What there is in a game of Election. `rules` says how it changes."""

from dataclasses import dataclass
from enum import StrEnum, auto

from webapp.games.election.cards import Card, Joker, Rank
from webapp.games.election.moves import Slot
from webapp.games.protocol import Seat

SEATS = (Seat(0), Seat(1))


def other(seat: Seat) -> Seat:
    return Seat(1 - seat)


@dataclass(frozen=True, slots=True)
class Options:
    rounds: int = 3
    first: Seat = SEATS[0]
    face_down: bool = False


@dataclass(frozen=True, slots=True)
class Contest:
    """A vote card, and the money that each seat has laid beside it."""

    vote: Rank
    money: tuple[Rank | None, ...] = (None, None)

    @property
    def leader(self) -> Seat | None:
        """Who has the higher card here. Nobody does on a tie."""
        left, right = (rank or 0 for rank in self.money)
        if left == right:
            return None
        return SEATS[0] if left > right else SEATS[1]


@dataclass(frozen=True, slots=True)
class RoundResult:
    contests: tuple[Contest, ...]
    #: Who laid the round's first card.
    opener: Seat
    captured: tuple[int, ...]
    totals: tuple[int, ...]
    #: Who starts the next round; None after the last.
    next_starter: Seat | None


class Happened(StrEnum):
    ROUND_BEGAN = auto()
    OPENING_JOKER = auto()
    JOKER = auto()
    SWAPPED = auto()
    KEPT = auto()
    LAID = auto()
    ROUND_SCORED = auto()


@dataclass(frozen=True, slots=True)
class Event:
    """Something that both players saw."""

    kind: Happened
    round: int
    seat: Seat | None = None
    slots: tuple[Slot, ...] = ()
    #: The vote cards that lay at those slots beforehand.
    votes: tuple[Rank, ...] = ()
    #: The card laid, unless it was laid face down.
    money: Rank | None = None


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    turn: Seat
    #: Decks are top first. They are empty until chance has shuffled them.
    votes: tuple[Card, ...] = ()
    money: tuple[tuple[Card | Joker, ...], ...] = ()
    contests: tuple[Contest, ...] = ()
    #: What the player to move has drawn; None before the deal and after the end.
    drawn: Rank | Joker | None = None
    opener: Seat | None = None
    results: tuple[RoundResult, ...] = ()
    log: tuple[Event, ...] = ()

    @property
    def finished(self) -> bool:
        return len(self.results) == self.options.rounds

    @property
    def round(self) -> int:
        return min(len(self.results) + 1, self.options.rounds)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.results[-1].totals if self.results else (0, 0)
