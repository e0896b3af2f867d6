"""Counting the games that were not counted as they ended: the first schema's, and long ones."""

import time
from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy import Connection, select

from webapp import threads
from webapp.storage import replays, rows
from webapp.storage.models import GameRow
from webapp.storage.standings import results
from webapp.storage.standings.results import UNCOUNTED
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.identity import PlayerId
from webapp.tables.refusals import Damaged
from webapp.tables.standings.results import Result, result_of
from webapp.tables.table import Match

#: Seconds of rest for each second of counting, so that the games in play come first.
_REST = 4
_SHORTEST_REST = 0.001
#: Work is measured in moves replayed, and storing a result is about as much as this many.
_WORK_OF_STORING = 50
#: About half a second's worth.
_WORK_FOR_A_VISITOR = 6000


def catch_up(store: Store) -> float | None:
    """A chore. It counts one game, and returns how long to rest if there may be more."""
    began = time.monotonic()
    if not _count_next(store, None):
        return None
    return max(_SHORTEST_REST, (time.monotonic() - began) * _REST)


def hurry(store: Store, code: Code) -> None:
    """Someone wants this table's standings, so some of its games go ahead of the others'."""
    work = 0
    with suppress(threads.Busy):  # The page says how many are left.
        while work < _WORK_FOR_A_VISITOR and (done := _count_next(store, code)):
            work += done


def _count_next(store: Store, only: Code | None) -> int:
    """The earliest uncounted game of this table, or of any. Returns the work done, if any."""
    if not (found := _first_uncounted(store, only)):
        return 0
    code = Code(found.code)
    with threads.turn(about=("standings", code), patient=only is None):
        # Whoever had the turn before may have counted it.
        if _first_uncounted(store, code) != found:
            return _WORK_OF_STORING
        return _count(store, code, found.number, found.dealt_at)


def _first_uncounted(store: Store, only: Code | None) -> Any:
    query = select(GameRow.code, GameRow.number, GameRow.dealt_at).where(UNCOUNTED)
    query = query.filter_by(code=only) if only else query
    query = query.order_by(GameRow.code, GameRow.number).limit(1)
    return store.transact(lambda connection: connection.execute(query).first())


def _count(store: Store, code: Code, number: int, dealt_at: float) -> int:
    try:
        match = store.transact(lambda db: _read(db, code, number, replays.on_a_thread))
    except Damaged:  # It counts for nobody, and must not hold up the rest.
        store.transact(lambda db: results.set_result(db, code, number, Result(at=dealt_at)))
        return _WORK_OF_STORING
    result = threads.run_behind(result_of, match, dealt_at)
    store.transact(lambda db: results.set_result(db, code, number, result))
    return _WORK_OF_STORING + len(match.position.moves)


def _read(connection: Connection, code: Code, number: int, replay: rows.Replay) -> Match:
    match = rows.read_match(connection, code, number, None, replay)
    try:
        if len(msgspec.convert(match.lineup, set[PlayerId])) != match.position.seats:
            raise Damaged(code)
    except msgspec.DecodeError:
        raise Damaged(code) from None
    return match
