"""Bringing every table from SQLite to an empty PostgreSQL database."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Row,
    Table,
    create_engine,
    delete,
    insert,
    inspect,
    select,
    text,
)

from webapp.settings import BadSettings
from webapp.storage.admin.backup import copy_sqlite
from webapp.storage.engine import database
from webapp.storage.models import Base
from webapp.storage.phone_models import PushKeyRow

_ROWS_AT_ONCE = 2000


def copy_to_postgres(source: URL, target: URL) -> dict[str, int]:
    """All or nothing. Returns how many rows of each kind were copied and found to be the same."""
    with TemporaryDirectory() as folder:
        # One moment of the source, which can be upgraded while the source itself is only read.
        copy_sqlite(Path(source.database or ""), snapshot := Path(folder, "snapshot.db"))
        return _copy_all(source.set(database=str(snapshot)), target)


def _copy_all(source: URL, target: URL) -> dict[str, int]:
    sqlite = create_engine(source, hide_parameters=True)
    postgres = create_engine(target, **database.engine_options(target))
    try:
        _require_ours(inspect(sqlite).get_table_names(), inspect(postgres).get_table_names())
        database.migrate(sqlite)
        with sqlite.connect() as old, postgres.begin() as new:
            database.bring_up_to_date(new)
            _claim(new)
            return {table.name: _copy(table, old, new) for table in Base.metadata.sorted_tables}
    finally:
        sqlite.dispose()
        postgres.dispose()


def _require_ours(in_source: list[str], in_target: list[str]) -> None:
    if "alembic_version" not in in_source:
        raise BadSettings("The SQLite file is not a Party Line database.")
    if foreign := sorted(set(in_target) - {*Base.metadata.tables, "alembic_version"}):
        raise BadSettings(f"The target is not empty: it has {foreign[0]}. Nothing was copied.")


def _claim(target: Connection) -> None:
    """A server may have made the schema and a key there already, but no game may have begun."""
    target.execute(text("SET LOCAL lock_timeout = '10s'"))
    target.execute(text(f"LOCK TABLE {', '.join(Base.metadata.tables)} IN EXCLUSIVE MODE"))
    target.execute(delete(PushKeyRow))
    if any(target.execute(select(table).limit(1)).first() for table in Base.metadata.sorted_tables):
        raise BadSettings("The target is not empty: it has tables in play. Nothing was copied.")


def _copy(table: Table, source: Connection, target: Connection) -> int:
    keys = table.columns.keys()  # Not always the names that a row gives its columns.
    try:
        for rows in _batches(table, source):
            target.execute(insert(table), [dict(zip(keys, row, strict=True)) for row in rows])
    except ValueError:
        raise BadSettings(f"A row of {table.name} is damaged. Nothing was copied.") from None
    if (original := _summary(table, source)) != _summary(table, target):
        raise BadSettings(f"The copy of {table.name} did not match, so nothing was kept.")
    return original[0]


def _summary(table: Table, connection: Connection) -> tuple[int, int]:
    """The count and a digest of every value. It ignores order, since the two sort differently."""
    count = digest = 0
    for rows in _batches(table, connection):
        count += len(rows)
        digest += sum(int.from_bytes(sha256(repr(tuple(row)).encode()).digest()) for row in rows)
    return count, digest


def _batches(table: Table, connection: Connection) -> Iterator[Sequence[Row[Any]]]:
    query = select(table).execution_options(yield_per=_ROWS_AT_ONCE)
    return connection.execute(query).partitions()
