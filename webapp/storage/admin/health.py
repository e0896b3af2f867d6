"""Whether the database answers, and has room for more."""

from secrets import token_hex

from sqlalchemy import Connection, delete, insert, select, text

from webapp.storage.engine.disk_reserve import Reserve
from webapp.storage.engine.transactions import NoRoom
from webapp.storage.models import TableRow
from webapp.storage.store import Store

_LEAST_ROOM = 1 << 20
_TRIAL_BYTES = 1 << 15
#: A tenth of the room, up to this many bytes, is kept for the games already in play.
_MOST_KEPT_FOR_MOVES = 100_000_000


def check(store: Store) -> None:
    """Raises `Unavailable` unless the database answers, and has room for more."""
    store.transact(lambda connection: connection.scalar(select(TableRow.code).limit(1)))
    if reserve := reserve_of(store):
        reserve.top_up()
        if reserve.free_bytes + store.transact(_free_in_sqlite) < _LEAST_ROOM:
            raise NoRoom("the disk is full")
    # PostgreSQL does not say how much room it has, and nor does a quota. Only a write can tell.
    if store.ran_out_of_room:
        store.transact(_try_writing)
        store.ran_out_of_room = False


def is_short_of_room(store: Store, postgres_megabytes: int | None) -> bool:
    if reserve := reserve_of(store):
        room, free = reserve.disk_bytes, reserve.free_bytes + store.transact(_free_in_sqlite)
    elif postgres_megabytes:
        room = postgres_megabytes * 1_000_000
        free = room - store.transact(_used_in_postgres)
    else:
        return False
    return free < min(room // 10, _MOST_KEPT_FOR_MOVES)


def reserve_of(store: Store) -> Reserve | None:
    url = store.engine.url
    return Reserve(url.database or "") if url.get_backend_name() == "sqlite" else None


def _free_in_sqlite(connection: Connection) -> int:
    """Deleting does not shrink the file, but leaves pages that are used again."""
    query = text("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size")
    return int(connection.execute(query).scalar_one())


def _used_in_postgres(connection: Connection) -> int:
    return int(connection.execute(text("SELECT pg_database_size(current_database())")).scalar_one())


def _try_writing(connection: Connection) -> None:
    """A row that no table's code can clash with, and that nobody else ever sees."""
    row = {"revision": 0, "opened_at": 0, "changed_at": 0, "games": 0}
    connection.execute(insert(TableRow).values(code="", seating=token_hex(_TRIAL_BYTES), **row))
    connection.execute(delete(TableRow).filter_by(code=""))
