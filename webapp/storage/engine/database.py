"""Connecting to SQLite or PostgreSQL, and bringing the schema up to date."""

import logging
import os
import sqlite3
import time
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Column,
    Connection,
    Engine,
    MetaData,
    String,
    Table,
    event,
    insert,
    inspect,
    make_url,
    select,
    text,
)
from sqlalchemy.exc import ArgumentError

from webapp.settings import BadSettings
from webapp.storage import phone_models  # noqa: F401 (It adds to the metadata.)
from webapp.storage.daily import models  # noqa: F401 (So does this.)
from webapp.storage.engine.disk_reserve import Reserve
from webapp.storage.engine.transactions import lacks_room
from webapp.storage.models import Base

_log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).parents[1] / "migrations"
MIGRATION_LOCK = 0x50415254

POSTGRES_CONNECTION: dict[str, Any] = {
    "connect_timeout": 3,
    # A server that vanishes without a word is noticed in about ten seconds, not two hours.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
    # Prepared statements belong to one server connection, which a pooler does not promise.
    "prepare_threshold": None,
}
_STARTING_PATIENCE = 30
_VERSIONS = Table(
    "alembic_version", MetaData(), Column("version_num", String(32), primary_key=True)
)


def database_url(given: str) -> URL:
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        if not find_spec("psycopg"):
            raise BadSettings(
                "PostgreSQL needs its driver. Install Party Line with the postgres extra, "
                'or run: pip install "psycopg[binary]"'
            )
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        # Flask-SQLAlchemy would put a relative path inside the virtual environment.
        return url.set(database=str(Path(url.database).resolve()))
    raise BadSettings("The database URL must be sqlite:///FILE or postgresql://HOST/NAME.")


def require_on_volume(url: URL, volume: Path) -> None:
    """Anywhere else, a host throws the file away at the next restart."""
    if url.get_backend_name() != "sqlite":
        return
    if not Path(url.database or "").is_relative_to(volume.resolve()):
        raise BadSettings(
            f"The database {url.database} is not on the volume {volume}, so a restart would "
            "lose every game. Change DATABASE_URL or PARTYLINE_VOLUME."
        )
    if not os.path.ismount(volume.resolve()):
        raise BadSettings(
            f"No volume is mounted at {volume}, so a restart would lose every game. "
            "Mount one there, or change PARTYLINE_VOLUME."
        )


def engine_options(url: URL) -> dict[str, Any]:
    options: dict[str, Any] = {"hide_parameters": True}  # They hold cards.
    if url.get_backend_name() == "sqlite":
        # Waiting inside SQLite would freeze every greenlet, so `transactions` waits instead.
        options["connect_args"] = {"timeout": 0}
        return options | {"execution_options": {"keep_connection": True}}
    return options | {"pool_recycle": 600, "pool_timeout": 3, "connect_args": POSTGRES_CONNECTION}


def prepare(engine: Engine) -> None:
    if engine.dialect.name == "sqlite":
        _open_sqlite(engine)
        event.listen(engine, "connect", _configure_sqlite)
    else:
        migrate(engine)
        event.listen(engine, "begin", _limit_waiting)
    engine.dispose()  # The migration's connection has none of these settings.


def _open_sqlite(engine: Engine) -> None:
    """Even to be read, it needs 32 KB of disk for the index of its log."""
    file = engine.url.database or ""
    if _opens(file):
        migrate(engine)
        return
    with Reserve(file).lent():
        if not _opens(file):
            _log.warning("the disk is full: until a restart, no other process can use the database")
            event.listen(engine, "do_connect", _keep_the_index_in_memory)
        migrate(engine)


def _opens(file: str) -> bool:
    """False for lack of room."""
    try:
        _use_write_ahead_log(file)
    except sqlite3.OperationalError as error:
        if not lacks_room(error):
            raise
        return False
    return True


def _keep_the_index_in_memory(
    _dialect: object, _record: object, arguments: list[str], options: dict[str, Any]
) -> None:
    if not options.get("uri"):
        arguments[0], options["uri"] = f"{Path(arguments[0]).as_uri()}?vfs=unix-excl", True


def _use_write_ahead_log(file: str) -> None:
    """SQLite does not wait for a lock to change this, and another process may be starting."""
    deadline = time.monotonic() + _STARTING_PATIENCE
    with closing(sqlite3.connect(file)) as connection:
        while True:
            try:
                connection.execute("PRAGMA journal_mode=WAL")
                return
            except sqlite3.OperationalError as error:
                busy = error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
                if not busy or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _limit_waiting(connection: Connection) -> None:
    """For each transaction, since a pooler keeps no session's settings.

    The second limit frees a table whose writer has frozen half-way.
    """
    connection.exec_driver_sql(
        "SET LOCAL lock_timeout = '2s'; SET LOCAL idle_in_transaction_session_timeout = '30s'"
    )


def migrate(engine: Engine) -> None:
    """All or nothing, and one process at a time.

    SQLite's foreign keys are still off, so a table that is rebuilt takes no rows with it.
    """
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            connection.execute(text(f"PRAGMA busy_timeout={_STARTING_PATIENCE * 1000}"))
        bring_up_to_date(connection)
        connection.commit()


def bring_up_to_date(connection: Connection) -> None:
    """In the caller's transaction."""
    if _schema_version(connection) == _latest_version():
        return
    on_sqlite = connection.dialect.name == "sqlite"
    lock = "BEGIN IMMEDIATE" if on_sqlite else f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
    connection.execute(text(lock))
    version = _schema_version(connection)
    if version is None:
        _create(connection)
    elif version < _latest_version():
        _upgrade(connection)
    elif version > _latest_version():
        raise BadSettings("The database was written by a later version of Party Line.")


def _create(connection: Connection) -> None:
    Base.metadata.create_all(connection, checkfirst=False)
    _VERSIONS.create(connection, checkfirst=True)
    connection.execute(insert(_VERSIONS).values(version_num=_latest_version()))


def _upgrade(connection: Connection) -> None:
    """Only this loads Alembic, which takes 9 MB and adds a fifth to a start."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "webapp.storage:migrations")
    command.upgrade(config, "head")


def _schema_version(connection: Connection) -> str | None:
    if not inspect(connection).has_table(_VERSIONS.name):
        return None
    version: str | None = connection.scalar(select(_VERSIONS))
    return version


def _latest_version() -> str:
    """Migrations are numbered 0001, 0002 and so on, and their files begin with the number."""
    return max(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
