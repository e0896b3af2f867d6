"""Databases that a release wrote, kept as SQLite dumps."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine, insert, select, text

from webapp.storage.engine import database

RELEASED = Path(__file__).parents[1] / "storage" / "released"


def engine_for(url):
    return create_engine(database.database_url(url), poolclass=NullPool)


def upgrade(connection, version):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "webapp.storage:migrations")
    command.upgrade(config, version)


def restore(dump, sqlite_url, url):
    """In the dump's own schema. PostgreSQL cannot read the dump, so it gets a copy of the rows."""
    with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as connection:
        connection.executescript(dump)
    if url == sqlite_url:
        return
    with engine_for(sqlite_url).connect() as reading, engine_for(url).begin() as writing:
        upgrade(writing, reading.scalar(text("SELECT version_num FROM alembic_version")))
        (schema := MetaData()).reflect(reading)
        for table in schema.sorted_tables:
            if table.name != "alembic_version":
                for row in reading.execute(select(table)).mappings():
                    values = {name: value for name, value in row.items() if value is not None}
                    writing.execute(insert(table), values)
