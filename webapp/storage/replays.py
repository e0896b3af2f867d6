"""Reading a game back means replaying it, and a long one must not stop the other tables."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import gevent
from gevent.lock import BoundedSemaphore

from webapp.games.position import Position
from webapp.games.protocol import RuleError
from webapp.storage.rows import Replay
from webapp.tables.refusals import Unavailable

_T = TypeVar("_T")

#: About ten milliseconds' worth.
_MOST_ON_THE_LOOP = 200
_LONGEST_WAIT = 20


class _TooLong(Exception):
    pass


class Replays:
    """Long ones take turns, holding no connection while they wait."""

    def __init__(self) -> None:
        self._turn = BoundedSemaphore()

    def read(self, reading: Callable[[Replay], _T]) -> _T:
        """`reading` should look in its cache first: whoever went before may have filled it."""
        with suppress(_TooLong):
            return reading(_if_short)
        if not self._turn.acquire(timeout=_LONGEST_WAIT):
            raise Unavailable("too many long games to read")
        try:
            return reading(_on_a_thread)
        finally:
            self._turn.release()


def _if_short(position: Position, moves: list[str]) -> Position:
    if len(moves) > _MOST_ON_THE_LOOP:
        raise _TooLong
    return position.play_all(moves)


def _on_a_thread(position: Position, moves: list[str]) -> Position:
    def replay() -> Position | None:
        """An error raised on a thread would be logged, and its cause could quote a card."""
        with suppress(RuleError):
            return position.play_all(moves)
        return None

    end: Position | None = gevent.get_hub().threadpool.apply(replay)
    if end is None:
        raise LookupError
    return end
