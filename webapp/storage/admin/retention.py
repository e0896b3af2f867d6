"""Deleting the tables that have lain idle for longer than their kind is kept."""

import time
from contextlib import suppress
from functools import partial

from sqlalchemy import ColumnElement, Connection, and_, delete, or_, select, update

from webapp.settings import Settings
from webapp.storage import replays, rows
from webapp.storage.admin.health import reserve_of
from webapp.storage.engine import relay
from webapp.storage.models import TableRow
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.keeping import Kind, days_for, kind_of
from webapp.tables.refusals import Damaged, UnknownTable
from webapp.tables.standings import joining

_DAY = 86_400
_AT_ONCE = 200
#: Seconds in which the games in play get their turn.
_REST = 0.005


def delete_idle(store: Store, settings: Settings) -> None:
    if reserve := reserve_of(store):
        reserve.top_up()
    _part_from_lost_tables(store)
    now = store.now()
    since = {kind: now - days * _DAY for kind in Kind if (days := days_for(kind, settings))}
    idle = (and_(TableRow.kind == kind, TableRow.changed_at < at) for kind, at in since.items())
    expired = and_(TableRow.kind_revision == TableRow.revision, or_(*idle))
    # A batch at a time, so that on a full disk each makes room for noting the next one's kinds.
    while True:
        more = _note_kinds(store, idle_since=max(since.values()))
        _delete(store, expired)
        if not more:
            return


def _part_from_lost_tables(store: Store) -> None:
    """A table that was joined to one that has gone is its own again."""
    joined = select(TableRow.code).filter_by(kind=Kind.JOINED)
    for code in store.transact(lambda connection: connection.scalars(joined).all()):
        time.sleep(_REST)
        with suppress(Damaged, UnknownTable):
            home = select(TableRow.code).filter_by(code=store.get(Code(code)).standings.moved_to)
            if not store.transact(partial(Connection.scalar, statement=home)):
                store.change(Code(code), partial(joining.pointing, at=None))


def _note_kinds(store: Store, idle_since: float) -> bool:
    """A table is read once for each time that it falls idle. False when none is left to read."""
    unread = select(TableRow.code, TableRow.revision, TableRow.games).where(
        TableRow.changed_at < idle_since, TableRow.kind_revision.is_distinct_from(TableRow.revision)
    )
    batch = store.transact(lambda connection: connection.execute(unread.limit(_AT_ONCE)).all())
    kinds = [(code, revision, _kind(store, Code(code), games)) for code, revision, games in batch]

    def write(connection: Connection) -> None:
        for code, revision, kind in kinds:
            unchanged = update(TableRow).filter_by(code=code, revision=revision)
            connection.execute(unchanged.values(kind=kind, kind_revision=revision))

    if kinds:
        store.transact(write, frees_room=True)
    return bool(kinds)


def _kind(store: Store, code: Code, games: int) -> Kind:
    """Not through the store's cache, where it would push out the tables in play."""

    def read(replay: rows.Replay) -> Kind:
        return kind_of(
            store.transact(partial(rows.read_table, code=code, known=None, replay=replay))
        )

    time.sleep(_REST)
    try:
        return replays.read(code, read)
    except (Damaged, UnknownTable):  # Its games may yet be mended.
        return Kind.PLAYED if games else Kind.UNPLAYED


def _delete(store: Store, expired: ColumnElement[bool]) -> None:
    batch = select(TableRow.code).where(expired).limit(_AT_ONCE)
    statement = delete(TableRow).where(expired, TableRow.code.in_(batch)).returning(TableRow.code)

    def delete_some(connection: Connection) -> list[Code]:
        codes = [Code(code) for code in connection.scalars(statement)]
        for code in codes:
            relay.announce(connection, code, None)
        return codes

    while codes := store.transact(delete_some, frees_room=True):
        for code in codes:
            store.forget(code)
        time.sleep(_REST)
