"""What every game offers, and the ways a move can be wrong."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from operator import or_
from random import Random
from typing import Any, Generic, NamedTuple, NewType, Protocol, TypeVar

from webapp.games.lesson import Lesson
from webapp.games.phrases import say

Seat = NewType("Seat", int)


class RuleError(ValueError):
    """Something the rules refuse. The message is a sentence fit to show a player."""


class MalformedMove(RuleError):
    """The text is not a move in this game's notation."""


class IllegalMove(RuleError):
    """The move is well formed, but cannot be made in this position."""


class BadSetup(RuleError):
    """The game cannot be played with these options or this many players."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Reaction(StrEnum):
    BRAVO = "bravo"
    LAUGH = "laugh"
    SHOCK = "shock"
    DOUBT = "doubt"
    OUCH = "ouch"


class AnyMove(Protocol):
    """A move, whose `str` is its notation."""

    @property
    def seat(self) -> Seat | None:
        """Who makes it; None for chance."""


OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT", bound=AnyMove)
ViewT = TypeVar("ViewT")


@dataclass(frozen=True, slots=True)
class Hint(Generic[MoveT]):
    """A suggested move. Templates word the `reason` from its name and the `facts`."""

    move: MoveT
    reason: str
    facts: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class HeadStart(Generic[StateT]):
    """Points that a seat may begin with, to even out a rivalry."""

    #: The option that lists them by seat.
    option: str
    #: By how much this seat won.
    margin: Callable[[StateT, Seat], int]
    #: What to offer someone who lost by these margins, despite the head start that they had.
    offer: Callable[[Sequence[int], int], int]


class Habits(NamedTuple):
    """What one player did with the truth."""

    claims: int = 0
    bluffs: int = 0
    calls: int = 0
    right_calls: int = 0


class Minded(NamedTuple):
    """When a bot played a person's seat: the seat, and which of the game's public events."""

    spells: tuple[tuple[Seat, range], ...] = ()

    def at(self, seat: Seat, event: int) -> bool:
        return any(seat == its and event in spell for its, spell in self.spells)

    def ever(self, seat: Seat, events: int) -> bool:
        return any(seat == its and spell and spell.start < events for its, spell in self.spells)


@dataclass(frozen=True, slots=True)
class Bluff:
    """One that nobody called."""

    seat: Seat
    #: What was claimed, in the record's notation.
    card: str
    #: Being caught would have put its maker out.
    all_in: bool
    #: The higher, the bolder.
    nerve: int


@dataclass(frozen=True, slots=True)
class Bluffing:
    #: By seat.
    habits: tuple[Habits, ...]
    boldest: Bluff | None


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[OptionsT, StateT, MoveT, ViewT]):
    """A game is pure functions over frozen state. Chance is a player with no seat."""

    name: str
    seats: range
    #: In a rematch, does the last winner go first? Otherwise the start is drawn again.
    winner_starts: bool
    #: If it usually seats fewer than it can: a table seats more only by choice, and they then
    #: take turns to start.
    usual_seats: int | None = None
    head_start: HeadStart[StateT] | None = None
    #: What a table that is opened to play apart starts with, so that it takes fewer visits.
    apart_options: Mapping[str, object] = field(default_factory=dict)

    read_options: Callable[[Mapping[str, object], int], OptionsT]
    #: The options as a record holds them.
    write_options: Callable[[Any], Mapping[str, object]] = asdict
    #: A lobby's options, after some of them are changed.
    change_options: Callable[[dict[str, object], dict[str, object]], dict[str, object]] = or_
    start: Callable[[int, OptionsT], StateT]
    parse: Callable[[Seat | None, Sequence[str]], MoveT]
    apply: Callable[[StateT, MoveT], StateT]

    #: Every move that a seat may make now.
    legal: Callable[[StateT], Sequence[MoveT]]
    #: The seats being waited for.
    waiting: Callable[[StateT], tuple[Seat, ...]]
    #: What chance does, when it is chance's move.
    chance: Callable[[StateT, Random], MoveT | None]
    #: While a question is open to the whole table, the answers that silence gives.
    silence: Callable[[StateT], Sequence[MoveT]]
    #: What the others are told when they answer it too late.
    cut_short: str = say("%(name)s answered first.", name="{name}")
    #: Empty until the game is finished; several for a draw.
    winners: Callable[[StateT], tuple[Seat, ...]]
    #: By seat, the points that everyone can see; empty if the game has none, or none yet.
    scores: Callable[[StateT], Sequence[int]] = lambda state: ()
    #: By how much this seat won. If given, a table keeps its biggest win and its closest game.
    margin: Callable[[StateT, Seat], int] | None = None
    #: The seats that have gone out, in the order that they did. The rest are placed by `scores`.
    knocked_out: Callable[[StateT], Sequence[Seat]] = lambda state: ()
    #: The seats that can still win.
    still_in: Callable[[StateT], tuple[Seat, ...]]

    #: What a seat has seen; for None, what everyone has.
    view: Callable[[StateT, Seat | None], ViewT]
    #: Whether a seat's view must be kept from someone who shares its phone.
    needs_cover: Callable[[StateT], bool]
    #: Whether the decision now open has the same choices whatever its maker holds, so that a
    #: shared phone can offer it with no hand uncovered.
    decided_openly: Callable[[StateT], bool] = lambda state: False
    #: How many times each seat's secrets have changed. If given, it opens with a look at each.
    hand_changes: Callable[[StateT], Sequence[int]] | None = None
    #: What chance must do before a seat is given to someone new, so that no secret goes with it.
    #: None while it is too soon.
    for_new_holder: Callable[[StateT, Seat, Random], Sequence[MoveT] | None] = lambda *_: ()
    #: The seats that the open question is aimed at, who always answer it themselves.
    aimed_at: Callable[[StateT], Sequence[Seat]] = lambda state: ()
    #: While a question is open to the whole table: whose claim it is, and whether that is true.
    open_claim: Callable[[StateT], tuple[Seat, bool] | None] = lambda state: None
    #: Whether this event of the log is a call, which the table stops to watch.
    is_call: Callable[[Any], bool] = lambda event: False
    #: Whether the seat to move will be asked again at once, and so may keep its hand uncovered.
    keeps_hand: Callable[[StateT], bool] = lambda state: False
    #: How many of the latest moves could be taken back, if the rivals agreed.
    retractable: Callable[[StateT], int] = lambda state: 0
    #: The public events so far, oldest first.
    log: Callable[[StateT], Sequence[object]]
    #: How many results (a round's count, say) there have been to stop and read.
    interludes: Callable[[StateT], int]
    #: The position with nothing hidden, for `partyline replay`.
    summary: Callable[[StateT], dict[str, object]]

    #: Computer players by name: one for each `Level`, and any baselines to measure them by.
    bots: Mapping[str, Callable[[ViewT, Random], MoveT]]
    hint: Callable[[ViewT, Random], Hint[MoveT]]
    #: From the view that everyone has, and the newest events: how a bot in each seat might react.
    reactions: Callable[[ViewT, Any], Iterable[tuple[Seat, Reaction]]] = lambda view, news: ()

    #: One of each kind of card, by its notation, for the rules page to draw examples with.
    cards: Mapping[str, object]
    lesson: Lesson
    #: Lessons in house rules, by the option that each teaches.
    further_lessons: Mapping[str, Lesson] = field(default_factory=dict)
    #: For a game that is over: its highlights, from each of its states in turn.
    recap: Callable[[Iterable[StateT]], object]
    #: Likewise, if it has claims and calls: who bluffed, and who saw through it.
    bluffing: Callable[[Iterable[StateT], Minded], Bluffing] | None = None
    #: For a game that is over: the cards that were hidden in one of its states.
    reveal: Callable[[StateT], object]
