"""What there is in a game of POWER. `rules` says how it changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import chain
from typing import Self

from webapp.games.power.moves import Act, Action, Character
from webapp.games.protocol import Seat

HAND_SIZE = 2
STARTING_DOLLARS = 4

#: Always sorted, so that the order of a hand or of the deck tells nothing.
Cards = tuple[Character, ...]


def copies(seats: int) -> int:
    """How many of each character there are."""
    return 3 if seats <= 6 else 4 if seats <= 8 else 5


@dataclass(frozen=True, slots=True)
class Options:
    first: Seat = Seat(0)  # noqa: RUF009
    block_limit: int | None = 3
    keep_shown: bool = False
    bluff_blocks: bool = False


@dataclass(frozen=True, slots=True)
class Player:
    hand: Cards = ()
    #: In the order they were flipped.
    dead: tuple[Character, ...] = ()
    dollars: int = STARTING_DOLLARS
    #: Overthrows blocked since last losing a card.
    blocks: int = 0

    @property
    def alive(self) -> bool:
        return len(self.dead) < HAND_SIZE


# The steps of a turn. All of them are public: none depends on what anyone secretly holds.


@dataclass(frozen=True, slots=True)
class Turn:
    """`seat` chooses an action."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Claim:
    """`seat` says they hold `character`, to take `act` or (the Businessman) to block it."""

    seat: Seat
    character: Character
    act: Act
    #: Who has yet to call or allow it.
    undecided: tuple[Seat, ...]

    @property
    def is_block(self) -> bool:
        return self.character is Character.BUSINESSMAN


class Cause(StrEnum):
    WRONG_CALL = auto()
    CAUGHT = auto()
    OVERTHROWN = auto()


@dataclass(frozen=True, slots=True)
class Debt:
    """`seat` owes a card."""

    seat: Seat
    cause: Cause
    #: The overthrow, while it is still open to a block.
    blockable: Act | None = None


@dataclass(frozen=True, slots=True)
class Browse:
    """`seat`, as Politician, looks through the deck."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Replace:
    """Chance replaces the card that `seat` has shown."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Effect:
    """An action goes ahead. Nobody has to decide anything."""

    act: Act


Step = Turn | Claim | Debt | Browse | Replace | Effect


class Happened(StrEnum):
    DEALT = auto()
    ACTED = auto()
    CLAIMED_BLOCK = auto()
    ALLOWED = auto()
    STOOD = auto()
    CALLED_TRUTH = auto()
    CALLED_BLUFF = auto()
    REPLACED = auto()
    EARNED = auto()
    BROWSED = auto()
    SHOWED_LAWYER = auto()
    BLOCKED = auto()
    FLIPPED = auto()
    WENT_OUT = auto()
    #: The seat changed hands, and so was dealt new cards.
    REDEALT = auto()
    #: Likewise for a seat that is out, which has only its looks at the deck to forget.
    FORGOT = auto()


#: After one of these, the seat may hold a card that it did not hold before.
NEW_CARDS = (Happened.REPLACED, Happened.BROWSED, Happened.REDEALT)
NEW_HOLDER = (Happened.REDEALT, Happened.FORGOT)


@dataclass(frozen=True, slots=True)
class Event:
    """Something that the whole table saw `seat` do."""

    kind: Happened
    seat: Seat
    #: The target of an action, or the claimant whom `seat` called or allowed.
    other: Seat | None = None
    action: Action | None = None
    character: Character | None = None


@dataclass(frozen=True, slots=True)
class Sighting:
    """What a Politician saw and left: the deck and their hand after any swap."""

    seat: Seat
    #: The index in the log of the `BROWSED` event.
    at: int
    deck: Cards
    hand: Cards


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    players: tuple[Player, ...]
    deck: Cards
    turn: Seat
    #: What is left of this turn, next step first. Empty before the deal and after the end.
    steps: tuple[Step, ...] = ()
    log: tuple[Event, ...] = ()
    sightings: tuple[Sighting, ...] = ()
    #: How many events came before `log`. Only in the course of a long replay is it more than 0.
    set_aside: int = 0

    @property
    def step(self) -> Step | None:
        return self.steps[0] if self.steps else None

    @property
    def dealt(self) -> bool:
        return bool(self.log or self.set_aside)

    @property
    def events_so_far(self) -> int:
        return self.set_aside + len(self.log)

    @property
    def living(self) -> tuple[Seat, ...]:
        return tuple(Seat(seat) for seat, player in enumerate(self.players) if player.alive)

    def rivals(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple(each for each in self.living if each != seat)

    def afresh(self) -> Self:
        return replace(self, log=(), sightings=(), set_aside=self.events_so_far)

    def after(self, earlier: Sequence[Self]) -> Self:
        states = (*earlier, self)
        return replace(
            self,
            log=tuple(chain.from_iterable(each.log for each in states)),
            sightings=tuple(chain.from_iterable(each.sightings for each in states)),
            set_aside=states[0].set_aside,
        )
