"""Housekeeping across all tables."""

import time

from sqlalchemy import Connection, and_, delete, or_, select

from webapp.settings import Settings
from webapp.storage import relay
from webapp.storage.models import TableRow
from webapp.storage.store import Store
from webapp.tables.codes import Code

_DAY = 86_400
_DELETED_AT_ONCE = 200


def check_health(store: Store) -> None:
    """Raises `Unavailable` unless the database answers."""
    store.in_session(lambda session: session.scalar(select(TableRow.code).limit(1)))


def delete_idle(store: Store, settings: Settings) -> None:
    """In small batches, so that the games in play are not kept waiting."""
    now = store.now()
    idle = or_(
        TableRow.changed_at < now - settings.keep_tables_days * _DAY,
        and_(TableRow.games == 0, TableRow.changed_at < now - settings.keep_lobbies_days * _DAY),
    )
    batch = select(TableRow.code).where(idle).limit(_DELETED_AT_ONCE)
    statement = delete(TableRow).where(idle, TableRow.code.in_(batch)).returning(TableRow.code)

    def delete_some(connection: Connection) -> list[Code]:
        codes = [Code(code) for code in connection.scalars(statement)]
        for code in codes:
            relay.announce(connection, code, None)
        return codes

    while codes := store.transact(delete_some):
        for code in codes:
            store.forget(code)
        time.sleep(0.01)
