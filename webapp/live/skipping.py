"""Working out the rest of a game among bots, without holding up any other table."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from webapp import threads
from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.tables.codes import Code
from webapp.tables.refusals import Stale
from webapp.tables.table import Table
from webapp.tables.this_game import bots

_under_way: set[Code] = set()


@contextmanager
def only_skip_at(code: Code) -> Iterator[None]:
    if code in _under_way:
        raise Stale(say("The result is already being worked out."))
    threads.require_credit()
    _under_way.add(code)
    try:
        yield
    finally:
        _under_way.remove(code)


def play_out(table: Table, rng: Random) -> Position:
    position, rest = table.game_in_play().position, bots.playing_out(table, rng)
    while True:
        # All skips share one thread, a move each in turn.
        with threads.turn(about="skipping", patient=True):
            following = threads.run_behind(lambda: next(rest, None))
        if not following:
            return position
        position = following
