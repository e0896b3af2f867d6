"""Counting the games that were not counted as they ended: the first schema's, and long ones."""

import time

import msgspec
from sqlalchemy import Connection, select

from webapp.storage import ledgers, rows
from webapp.storage.ledgers import UNCOUNTED
from webapp.storage.models import GameRow, TableRow
from webapp.storage.replays import Replays
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.refusals import Damaged
from webapp.tables.results import Result, result_of
from webapp.tables.table import Match, PlayerId, Seating
from webapp.threads import think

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
    if not _count_next(store):
        return None
    return max(_SHORTEST_REST, (time.monotonic() - began) * _REST)


def hurry(store: Store, code: Code) -> None:
    """Someone wants this table's standings, so some of its games go ahead of the others'."""
    work = 0
    while work < _WORK_FOR_A_VISITOR and (done := _count_next(store, code)):
        work += done


def _count_next(store: Store, only: Code | None = None) -> int:
    """The earliest uncounted game of this table, or of any. Returns the work done, if any."""
    query = select(GameRow.code, GameRow.number, GameRow.dealt_at).where(UNCOUNTED)
    query = query.filter_by(code=only) if only else query
    query = query.order_by(GameRow.code, GameRow.number).limit(1)
    if not (found := store.transact(lambda connection: connection.execute(query).first())):
        return 0
    code, number, dealt_at = Code(found.code), found.number, found.dealt_at
    try:
        table, match = Replays().read(
            lambda replay: store.transact(lambda db: _read(db, code, number, replay))
        )
    except Damaged:  # It counts for nobody, and must not hold up the rest.
        store.transact(lambda db: ledgers.set_result(db, code, number, Result(at=dealt_at)))
        return _WORK_OF_STORING
    result = think(result_of, match.record, dealt_at)
    store.transact(lambda db: ledgers.count(db, code, table, match, result))
    return _WORK_OF_STORING + len(match.position.moves)


def _read(
    connection: Connection, code: Code, number: int, replay: rows.Replay
) -> tuple[Seating, Match]:
    match = rows.read_match(connection, code, number, None, replay)
    seating = connection.scalar(select(TableRow.seating).filter_by(code=code))
    try:
        if len(msgspec.convert(match.lineup, set[PlayerId])) != match.position.seats:
            raise Damaged(code)
        return msgspec.json.decode(seating or "", type=Seating), match
    except msgspec.DecodeError:
        raise Damaged(code) from None
