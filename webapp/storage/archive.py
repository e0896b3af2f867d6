"""Housekeeping across all tables."""

import time
from secrets import token_hex

from sqlalchemy import ColumnElement, Connection, case, delete, exists, insert, or_, select, text

from webapp.settings import Settings
from webapp.storage import relay
from webapp.storage.models import GameRow, TableRow
from webapp.storage.reserve import Reserve
from webapp.storage.store import Store
from webapp.storage.transactions import NoRoom
from webapp.tables.codes import Code
from webapp.tables.rivalry import games_over
from webapp.tables.table import Table

_DAY = 86_400
_DELETED_AT_ONCE = 200
_LEAST_ROOM = 1 << 20
_TRIAL_BYTES = 1 << 15


def check_health(store: Store) -> None:
    """Raises `Unavailable` unless the database answers, and has room for more."""
    store.in_session(lambda session: session.scalar(select(TableRow.code).limit(1)))
    if reserve := _reserve(store):
        reserve.top_up()
        if reserve.free_bytes + store.transact(_free_in_sqlite) < _LEAST_ROOM:
            raise NoRoom("the disk is full")
    # PostgreSQL does not say how much room it has, and nor does a quota. Only a write can tell.
    if store.ran_out_of_room:
        store.transact(_try_writing)
        store.ran_out_of_room = False


def _reserve(store: Store) -> Reserve | None:
    url = store.engine.url
    return Reserve(url.database or "") if url.get_backend_name() == "sqlite" else None


def _free_in_sqlite(connection: Connection) -> int:
    """Deleting does not shrink the file, but leaves pages that are used again."""
    query = text("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size")
    return int(connection.execute(query).scalar_one())


def _try_writing(connection: Connection) -> None:
    """A row that no table's code can clash with, and that nobody else ever sees."""
    row = {"revision": 0, "opened_at": 0, "changed_at": 0, "games": 0}
    connection.execute(insert(TableRow).values(code="", seating=token_hex(_TRIAL_BYTES), **row))
    connection.execute(delete(TableRow).filter_by(code=""))


def days_kept(table: Table, settings: Settings) -> int:
    """For how long it may lie idle before `delete_idle` takes it."""
    if not table.match:
        return _lobby_days(settings)
    return settings.played_days if games_over(table) else settings.keep_tables_days


def _idle(now: float, settings: Settings) -> ColumnElement[bool]:
    def idle_for(days: int) -> ColumnElement[bool]:
        return TableRow.changed_at < now - days * _DAY

    finished = exists().where(GameRow.code == TableRow.code, GameRow.winners.is_not(None))
    # In this order, few tables need their games looked up.
    return case(
        (TableRow.games == 0, idle_for(_lobby_days(settings))),
        (~idle_for(min(settings.played_days, settings.keep_tables_days)), False),
        (or_(TableRow.games > 1, finished), idle_for(settings.played_days)),
        else_=idle_for(settings.keep_tables_days),
    )


def _lobby_days(settings: Settings) -> int:
    return min(settings.keep_lobbies_days, settings.keep_tables_days)


def delete_idle(store: Store, settings: Settings) -> None:
    """In small batches, so that the games in play are not kept waiting."""
    if reserve := _reserve(store):
        reserve.top_up()
    idle = _idle(store.now(), settings)
    batch = select(TableRow.code).where(idle).limit(_DELETED_AT_ONCE)
    statement = delete(TableRow).where(idle, TableRow.code.in_(batch)).returning(TableRow.code)

    def delete_some(connection: Connection) -> list[Code]:
        codes = [Code(code) for code in connection.scalars(statement)]
        for code in codes:
            relay.announce(connection, code, None)
        return codes

    while codes := store.transact(delete_some, frees_room=True):
        for code in codes:
            store.forget(code)
        time.sleep(0.01)
