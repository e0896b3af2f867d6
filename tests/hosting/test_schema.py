"""Migrations, and the games that they must keep."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, NullPool, create_engine, insert, inspect, select, text

from tests.conftest import Room, Time
from webapp.settings import BadSettings
from webapp.storage import database
from webapp.storage.models import Base

# Never regenerate these two: they stand for a database and phones that are already out there.
SAVED = Path(__file__).with_name("saved_0001.sql")
PHONES = json.loads(SAVED.with_suffix(".json").read_text())


def engine_for(url):
    return create_engine(database.database_url(url), poolclass=NullPool)


@pytest.fixture(params=["sqlite", "postgresql"])
def blank_url(request, sqlite_url):
    if request.param == "sqlite":
        return sqlite_url
    return request.getfixturevalue("postgres").new_database()


def test_the_models_agree_with_the_migrations(room):
    with room.store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_a_migration_that_fails_leaves_nothing_behind(blank_url):
    engine = engine_for(blank_url)
    with engine.begin() as connection:
        connection.execute(text("CREATE TABLE notes (in_the_way INTEGER)"))
    with pytest.raises(Exception, match="already exists"):
        database.prepare(engine)
    assert inspect(engine).get_table_names() == ["notes"]


def test_a_database_from_a_later_version_is_refused(blank_url):
    database.prepare(engine := engine_for(blank_url))
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(BadSettings, match="later version"):
        Room(blank_url)


def test_starts_that_coincide_on_a_new_sqlite_file_all_succeed(sqlite_url):
    with ThreadPoolExecutor() as threads:
        list(threads.map(database.prepare, [engine_for(sqlite_url) for _ in range(4)]))
    assert "moves" in inspect(engine_for(sqlite_url)).get_table_names()


def copy_rows(source, target):
    """The saved rows, in the first schema, on a database that cannot read SQLite's dump."""
    with source.connect() as reading, target.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", "webapp.storage:migrations")
        command.upgrade(config, "0001")
        (schema := MetaData()).reflect(reading)
        for table in schema.sorted_tables:
            if table.name != "alembic_version":
                for row in reading.execute(select(table)).mappings():
                    values = {name: value for name, value in row.items() if value is not None}
                    writing.execute(insert(table), values)


@pytest.fixture
def saved(blank_url, sqlite_url):
    with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as connection:
        connection.executescript(SAVED.read_text())
    if blank_url != sqlite_url:
        copy_rows(engine_for(sqlite_url), engine_for(blank_url))
    time = Time()
    time.now = PHONES["saved_at"]
    room = Room(blank_url, time)
    room.app.permanent_session_lifetime = timedelta(days=36_500)  # Cookies age by the real clock.
    yield room
    room.store.engine.dispose()


def returning(room, table, cookies):
    phone = room.phone(table)
    for name, value in cookies.items():
        phone.client.set_cookie(name, value)
    return phone


@pytest.mark.parametrize("game", ["election", "power"])
def test_a_saved_game_is_played_to_its_end(saved, game):
    was = PHONES[game]
    phones = [returning(saved, was["table"], cookies) for cookies in was["phones"]]
    match = saved.table(phones[0]).match
    assert list(match.position.moves) == was["moves"]
    assert [note.kind for note in match.notes] == was["notes"]

    for _ in range(2000):
        if not (match := saved.table(phones[0]).playing):
            break
        people = [move for move in match.position.legal if int(move[0]) < len(phones)]
        if people:
            assert phones[int(people[-1][0])].move(people[-1], match.prompt).status_code == 200
        else:
            saved.time.now += 2
            saved.services.clock.tick()
    assert phones[0].get("/games/1.json").json["moves"][: len(was["moves"])] == was["moves"]


def test_a_saved_link_still_gives_its_seat(saved):
    phone = saved.phone().take_seat(PHONES["link"])
    assert phone.look(0).status_code == 200


def test_a_saved_session_still_remembers_its_name(saved):
    phone = returning(saved, None, PHONES["power"]["phones"][1]).open_table("election")
    assert saved.table(phone).players[0].name == "Zoë"
