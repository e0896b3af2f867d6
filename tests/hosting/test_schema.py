"""Migrations, and the games that they must keep."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, inspect, text
from sqlalchemy.schema import CreateIndex, CreateTable

from tests.support import server
from tests.support.phone import soup, words
from tests.support.released import engine_for, restore, upgrade
from tests.support.room import Room, Time
from webapp.settings import BadSettings
from webapp.storage.engine import database
from webapp.storage.models import Base
from webapp.storage.standings import backfill

# Never regenerate these two: they stand for a database and phones that are already out there.
SAVED = Path(__file__).with_name("saved_0001.sql")
PHONES = json.loads(SAVED.with_suffix(".json").read_text())


def schema_of(engine):
    """With what Alembic does not compare, such as an index's condition."""
    (schema := MetaData()).reflect(engine)
    statements = [
        *map(CreateTable, schema.tables.values()),
        *(CreateIndex(index) for table in schema.tables.values() for index in table.indexes),
    ]
    return sorted(str(each.compile(engine)) for each in statements)


def test_a_new_database_is_what_the_migrations_would_have_made(blank_url):
    engine = engine_for(blank_url)
    with engine.begin() as connection:
        upgrade(connection, "head")
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
        connection.execute(text("DROP TABLE alembic_version"))
    migrated = schema_of(engine)
    Base.metadata.drop_all(engine)

    database.prepare(engine)
    with engine.begin() as connection:
        upgrade(connection, "head")  # It would fail, if Alembic took any to be still to do.
        connection.execute(text("DROP TABLE alembic_version"))
    assert schema_of(engine) == migrated


@pytest.mark.parametrize("version", ["base", "0001"])
def test_a_migration_that_fails_leaves_nothing_behind(blank_url, version):
    engine = engine_for(blank_url)
    with engine.begin() as connection:
        upgrade(connection, version)
        connection.execute(text("CREATE TABLE subscriptions (in_the_way INTEGER)"))
    before = schema_of(engine)
    with pytest.raises(Exception, match="already exists"):
        database.prepare(engine)
    assert schema_of(engine) == before


@pytest.mark.slow
def test_a_start_on_sqlite_loads_nothing_that_only_upgrades_postgresql_or_bots_need(sqlite_url):
    start = (
        "import sys; from webapp.app import create_app; from webapp.settings import Settings;"
        "create_app(Settings(database_url=sys.argv[1], secret_key='x')); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", start, sqlite_url], text=True).split()
    assert "sqlalchemy.dialects.sqlite" in loaded
    assert not {"alembic", "numpy", "sqlalchemy.dialects.postgresql"}.intersection(loaded)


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


@pytest.fixture
def played_since():
    """What else the first release had stored, as SQL."""
    return ""


@pytest.fixture
def saved(blank_url, sqlite_url, played_since):
    restore(SAVED.read_text() + played_since, sqlite_url, blank_url)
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


def test_a_saved_game_is_listed_by_whose_turn_it_is(saved):
    ana, zoe = (returning(saved, None, cookies) for cookies in PHONES["power"]["phones"])
    for _ in ("replayed", "as stored"):
        assert "POWER" in words(soup(zoe.client.get("/")).select_one("#your_turn"))
        assert "Waiting for Zoë and Cog" in words(soup(ana.client.get("/")).select_one("#waiting"))
        saved.store.transact(lambda db: db.execute(text("DELETE FROM moves")))
        saved.store.forget_all()


# Three games before the saved one: Zoë bluffs and wins, Ana concedes, and one has lost a move.
_BLUFFING = ("* deal lawyer lawyer politician politician", "1 banker", "0 allow")
_CALLING = ("0 banker", "1 call", "0 flip lawyer", "1 collect") * 2
_EARLIER = {1: (_BLUFFING + _CALLING[:-1], "0, NULL"), 2: (_BLUFFING, "1, 0"), 3: ((), "0, NULL")}
THREE_EARLIER_GAMES = "".join(
    [
        "UPDATE tables SET games = 4 WHERE code = '7DWQW';",
        *(
            f"UPDATE {table} SET number = 4 WHERE code = '7DWQW';"
            for table in ("games", "moves", "notes")
        ),
        *(
            f"""INSERT INTO games VALUES ('7DWQW', {number}, 'power', '{{"first": 1}}', 1749000000,
                '[0, 1]', '["Ana", "Zoë"]', {ending}, '[1]');"""
            for number, (_, ending) in _EARLIER.items()
        ),
        *(
            f"INSERT INTO moves VALUES ('7DWQW', {number}, {seq}, '{move}');"
            for number, (moves, _) in _EARLIER.items()
            for seq, move in enumerate(moves)
        ),
    ]
)


def results_stored(room):
    query = text("SELECT count(result) FROM games")
    return room.store.transact(lambda db: db.scalar(query))


@pytest.mark.parametrize("played_since", [THREE_EARLIER_GAMES], ids=["earlier games"])
@pytest.mark.parametrize("by", ["the chore", "a visit"])
def test_saved_games_are_counted_once_but_not_at_the_start(saved, by):
    assert results_stored(saved) == 0
    if by == "the chore":
        assert [bool(backfill.catch_up(saved.store)) for _ in range(4)] == [True] * 3 + [False]
    zoe = returning(saved, PHONES["power"]["table"], PHONES["power"]["phones"][1])
    page = zoe.sees("/rivalry")
    assert "2 Zoë 0 Ana Zoë has won 2 in a row" in page
    assert "Zoë 100% 2 of 2 100% 2 of 2" in page
    assert "Zoë bluffed the Banker" in page
    assert results_stored(saved) == 3
    assert backfill.catch_up(saved.store) is None
    assert zoe.sees("/rivalry") == page


@pytest.mark.slow
@pytest.mark.parametrize("played_since", [THREE_EARLIER_GAMES], ids=["earlier games"])
@pytest.mark.extended
def test_a_server_counts_saved_games_unasked(saved, blank_url, tmp_path):
    with server.Server(tmp_path / "server", blank_url, keep_tables_days=100_000):
        server.wait_until(lambda: results_stored(saved) == 3, seconds=60)
