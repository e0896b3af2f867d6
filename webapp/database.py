"""Connecting to SQLite or PostgreSQL, and bringing the schema up to date."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError

from webapp.settings import BadSettings

MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0x50415254


def database_url(given: str) -> URL:
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        # Flask-SQLAlchemy would put a relative path inside the virtual environment.
        return url.set(database=str(Path(url.database).resolve()))
    raise BadSettings("The database URL must be sqlite:///FILE or postgresql://HOST/NAME.")


def engine_options(url: URL) -> dict[str, Any]:
    if url.get_backend_name() == "sqlite":
        # Waiting inside SQLite would freeze every greenlet, so the store waits instead.
        return {"connect_args": {"timeout": 0}}
    return {"pool_recycle": 600, "pool_timeout": 3, "connect_args": {"connect_timeout": 3}}


def prepare(engine: Engine) -> None:
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _configure_sqlite)
    migrate(engine)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def migrate(engine: Engine) -> None:
    """All or nothing, and one process at a time."""
    with engine.connect() as connection:
        if _schema_version(connection) == _latest_version():
            return  # Without loading Alembic, which would add a fifth to every start.
        from alembic import command
        from alembic.config import Config

        if engine.dialect.name == "sqlite":
            # A migration rebuilds a table by dropping it, which must not cascade.
            for statement in ("PRAGMA foreign_keys=OFF", "PRAGMA busy_timeout=10000"):
                connection.execute(text(statement))
            connection.execute(text("BEGIN IMMEDIATE"))
        else:
            connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
        if (_schema_version(connection) or "") > _latest_version():
            raise BadSettings("The database was written by a later version of Party Line.")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "webapp:migrations")
        command.upgrade(config, "head")
        connection.commit()
    engine.dispose()


def _schema_version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return version


def _latest_version() -> str:
    """Migrations are numbered 0001, 0002 and so on, and their files begin with the number."""
    return max(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
