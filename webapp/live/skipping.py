"""Working out the rest of a game among bots, without holding up any other table."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import gevent
from gevent.lock import BoundedSemaphore

from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.tables import bots
from webapp.tables.codes import Code
from webapp.tables.refusals import Stale
from webapp.tables.table import Table
from webapp.threads import think

# All skips share one thread, a move each in turn. The other threads stay free for bots in play.
_turn = BoundedSemaphore()
_under_way: set[Code] = set()


@contextmanager
def only_skip_at(code: Code) -> Iterator[None]:
    if code in _under_way:
        raise Stale(say("The result is already being worked out."))
    _under_way.add(code)
    try:
        yield
    finally:
        _under_way.remove(code)


def play_out(table: Table, rng: Random) -> Position:
    position, rest = table.game_in_play().position, bots.playing_out(table, rng)
    while True:
        with _turn:
            following = think(lambda: next(rest, None))
        if not following:
            return position
        position = following
        gevent.sleep()  # Or this skip would take the turn again before the next one woke.
