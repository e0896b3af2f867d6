"""The pieces of a page model that every game's board uses."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import lru_cache
from typing import Any

from msgspec import Struct

from webapp.games.protocol import Hint, Minded, Seat
from webapp.games.review import Moment
from webapp.tables.codes import Code
from webapp.tables.views.board import Board
from webapp.tables.views.next_game import NextGameView

#: For what is made from public things alone. A table's phones are drawn one after another.
once_for_the_table = lru_cache(maxsize=8)


class Model(Struct, frozen=True, cache_hash=True):
    """Frozen, so it is also the key under which its HTML is cached."""


class Control(Model, frozen=True):
    """A button or input that sends a move, or one word of it."""

    name: str
    value: str
    #: A lesson is asking for it.
    coached: bool = False


class Forms(Model, frozen=True):
    """What the forms on one board have in common."""

    game: str
    #: None in a lesson, which has no table.
    code: Code | None
    prompt: str
    #: Goes before each id, since a hand shares the page with the board under it.
    ids: str = ""
    #: The move that a lesson is asking for.
    wanted: str = ""
    #: The seat whose hand a move asks to see again.
    keeper: Seat | None = None
    #: The phone is shared, and no hand is showing.
    covered: bool = False

    def move(self, notation: str) -> Control:
        return Control("move", notation, notation == self.wanted)

    def word(self, name: str, value: str) -> Control:
        return Control(f"word-{name}", value, value in self.wanted.split()[2:])


class Name(Model, frozen=True):
    seat: Seat
    name: str
    away: bool = False


class Remedy(StrEnum):
    """What a phone can do about a wait."""

    HIDE = auto()
    OPTIONS = auto()
    NUDGE = auto()
    HURRY = auto()


class Waiting(Model, frozen=True):
    awaited: tuple[Name, ...]
    remedy: Remedy | None


class TakeBack(Model, frozen=True):
    #: Whose move it was.
    name: str
    #: Who has yet to agree; empty until they are asked.
    awaited: tuple[Name, ...]
    may_tap: bool


def named(board: Board, seat: Seat) -> Name:
    return Name(seat, board.names[seat], seat in board.away)


def awaited(board: Board) -> tuple[Name, ...]:
    """An open seat has nobody to name."""
    return tuple(
        [named(board, seat) for seat in _holding_up(board) if seat not in board.open_seats]
    )


def _holding_up(board: Board) -> tuple[Seat, ...]:
    only_bots = board.looking and set(board.waiting).issubset(board.bots)
    return board.looking if only_bots else board.waiting


def waiting(board: Board) -> Waiting:
    remedy = None
    if board.uncovered:
        remedy = Remedy.HIDE
    elif board.held and not set(board.waiting).isdisjoint(board.away):
        remedy = Remedy.OPTIONS
    elif board.held and not set(board.waiting).issubset(board.bots + board.open_seats):
        remedy = Remedy.NUDGE
    elif board.seated and not board.looking and set(board.waiting).issubset(board.bots):
        remedy = Remedy.HURRY
    return Waiting(awaited(board), remedy)


def take_back(board: Board) -> TakeBack | None:
    if not (move := board.take_back):
        return None
    rivals = tuple(Name(seat, board.names[seat]) for seat in move.awaited)
    return TakeBack(board.names[move.seat], rivals, move.may_tap)


def sharers(names: Sequence[str], winners: Sequence[int]) -> tuple[str, ...]:
    """Those who share first place. If that is everyone, it is a draw instead."""
    return tuple(names[seat] for seat in winners) if 1 < len(winners) < len(names) else ()


def cover(board: Board) -> Name | None:
    """Whom to pass the phone to."""
    return None if board.cover is None else named(board, board.cover)


def hint_for(board: Board) -> Seat | None:
    """The seat that can ask for a hint from this screen."""
    return board.acting[0] if board.hints and len(board.acting) == 1 else None


@dataclass(frozen=True, slots=True)
class Occasion:
    """What a highlight is chosen for."""

    winners: tuple[Seat, ...]
    minded: Minded
    on_tv: bool


@dataclass(frozen=True, kw_only=True)
class Presenter:
    """How one game is shown. Each function's model goes to the template of the same name."""

    board: Callable[[Board, Forms, Hint[Any] | None], Model]
    final: Callable[[Board], Model]
    cards: Callable[[Board], Model]
    #: From the options chosen in the lobby.
    options: Callable[[Mapping[str, Any]], Model]
    #: Fits that model to those who will play.
    for_lineup: Callable[[Any, NextGameView], Model] = lambda options, coming: options
    #: The phone's own choices that bear on this board.
    preferences: Callable[[Board], tuple[str, ...]] = lambda board: ()
    #: For a big screen, during the game and after it. Without one, a TV tells the game in words.
    tv: Callable[[Board], Model] | None = None
    #: What is played out before this board, or its result, is shown. It holds only what is public.
    staged: Callable[[Board], Model | None] = lambda board: None
    #: Whether an event is worth telling to someone who comes back to the board.
    is_news: Callable[[Any], bool] = lambda event: True
    #: For a game that is over. By default its templates get the game's own values.
    moment: Callable[[Moment], object] = lambda moment: moment
    recap: Callable[[Any, tuple[str, ...], Minded], object] = lambda recap, names, minded: recap
    #: The result's one picture, from the game's own recap.
    highlight: Callable[[Any, Occasion], object] | None = None
    #: Numbers from the rules that the game's wording quotes, so that no template repeats one.
    facts: Mapping[str, object] = field(default_factory=dict)
    #: The game has questions that a countdown can close.
    timed: bool = False
