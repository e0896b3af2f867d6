"""What a game's coach offers, whichever game it is. A game need not have one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from webapp.games.giving_way import giving_way
from webapp.games.notation import split_move
from webapp.games.position import Position
from webapp.games.protocol import Seat

#: A player remembers the whole game, so each decision costs more to judge than the one before.
MOST_MOVES = 1500

_ReportT = TypeVar("_ReportT")


@dataclass(frozen=True, slots=True)
class Step:
    """One move of a record."""

    #: From 1, counting chance's moves too.
    number: int
    #: The viewer's moment that it belongs to, which counts only the players' moves.
    moment: int
    before: Any
    move: Any
    after: Any


@dataclass(frozen=True, kw_only=True)
class Coach(Generic[_ReportT]):
    study: Callable[[Iterable[Step]], _ReportT]
    #: The report for `partyline coach --json`.
    summary: Callable[[_ReportT], dict[str, object]]
    #: Other moves that lead to the same view for this seat, with what it has not seen dealt afresh.
    redeal: Callable[[Position, Seat, Random], Sequence[str]]


def too_long(end: Position) -> bool:
    return len(end.moves) > MOST_MOVES


def steps(end: Position) -> Iterator[Step]:
    game, moment = end.game, 0
    state = Position.opening(game, end.seats, end.options).state
    for number, text in enumerate(giving_way(end.moves), 1):
        move = game.parse(*split_move(text))
        moment += move.seat is not None
        before, state = state, game.apply(state, move)
        yield Step(number, moment, before, move, state)
