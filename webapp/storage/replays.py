"""Reading a game back means replaying it, and a long one must not stop the other tables."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import TypeVar

import gevent

from webapp import threads
from webapp.games.position import Position
from webapp.games.protocol import RuleError
from webapp.storage.rows import Replay
from webapp.tables.codes import Code

_T = TypeVar("_T")

#: About ten milliseconds' worth.
_MOST_ON_THE_LOOP = 200
_FETCHED_AT_ONCE, _BETWEEN_FETCHES = 1000, 0.002


class _TooLong(Exception):
    pass


def read(code: Code, reading: Callable[[Replay], _T]) -> _T:
    """A long game waits its turn, holding no connection meanwhile.

    `reading` should look in its cache first: whoever went before may have filled it.
    """
    with suppress(_TooLong):
        return reading(_if_short)
    with threads.turn(about=code):
        return reading(on_a_thread)


def _if_short(position: Position, stored: Iterable[str]) -> Position:
    moves = list(islice(stored, _MOST_ON_THE_LOOP + 1))
    if len(moves) > _MOST_ON_THE_LOOP:
        raise _TooLong
    return position.play_all(moves)


def on_a_thread(position: Position, stored: Iterable[str]) -> Position:
    """For a caller that has a turn."""
    moves: list[str] = []
    for move in stored:  # The connection belongs to the loop, so this stops for the other tables.
        moves.append(move)
        if not len(moves) % _FETCHED_AT_ONCE:
            gevent.sleep(_BETWEEN_FETCHES)

    def replay() -> Position | None:
        """An error raised on a thread would be logged, and its cause could quote a card."""
        with suppress(RuleError):
            return position.play_all(moves)
        return None

    if (end := threads.run_behind(replay)) is None:
        raise LookupError
    return end
