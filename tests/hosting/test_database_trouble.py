"""A database that says no: a plain "try again", no half-made move, and play resumes."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import event, text

from tests.games.deals import election
from tests.support.room import Room

NEW_TABLE = {"game": "power", "company": "one_phone"}


@contextmanager
def sqlite_locked(engine):
    with closing(sqlite3.connect(engine.url.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def opened_with(engine, statement):
    """Connections made meanwhile keep the setting, as they would keep a read-only file."""

    def configure(connection, _record):
        connection.execute(statement)
        connection.commit()

    engine.dispose()
    event.listen(engine, "connect", configure)
    yield
    event.remove(engine, "connect", configure)


def sqlite_read_only(engine):
    return opened_with(engine, "PRAGMA query_only=ON")


def postgresql_read_only(engine):
    return opened_with(engine, "SET default_transaction_read_only = on")


@contextmanager
def sqlite_full(engine):
    """The file may not grow, and storing a move needs room. The table's own row still fits."""
    with engine.begin() as connection:
        connection.execute(text("CREATE TABLE ballast (weight)"))
        grow = "INSERT INTO ballast VALUES (zeroblob(100000))"
        connection.execute(text(f"CREATE TRIGGER grow AFTER INSERT ON moves BEGIN {grow}; END"))
    with opened_with(engine, "PRAGMA max_page_count=1"):
        yield
    engine.dispose()


@contextmanager
def postgresql_locked(engine):
    with engine.begin() as other:
        other.execute(text("LOCK TABLE moves IN EXCLUSIVE MODE"))
        yield


@contextmanager
def postgresql_full(engine, table="moves"):
    refuse = "RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'"
    with engine.begin() as connection:
        connection.execute(text(f"CREATE FUNCTION refuse() {refuse}"))
        connection.execute(
            text(f"CREATE TRIGGER t AFTER INSERT ON {table} EXECUTE FUNCTION refuse()")
        )
    try:
        yield
    finally:
        with engine.begin() as connection:
            connection.execute(text("DROP FUNCTION refuse CASCADE"))


@pytest.mark.parametrize(
    ("database", "trouble", "logged"),
    [
        ("sqlite", sqlite_locked, "SQLITE_BUSY"),
        ("sqlite", sqlite_read_only, "SQLITE_READONLY"),
        ("sqlite", sqlite_full, "SQLITE_FULL"),
        ("postgresql", postgresql_locked, "LockNotAvailable"),
        ("postgresql", postgresql_read_only, "ReadOnlySqlTransaction"),
        ("postgresql", postgresql_full, "DiskFull"),
    ],
)
def test_a_move_is_refused_whole_and_can_be_made_later(request, caplog, database, trouble, logged):
    room = Room(request.getfixturevalue(f"{database}_url"))
    request.addfinalizer(room.store.engine.dispose)
    ana, ben = room.seat(election())
    before, move = room.table(ana), election().legal[0]

    with trouble(room.store.engine):
        refused = ana.move(move)
        assert refused.status_code == 503
        assert "try again" in refused.text
        assert logged in caplog.text
        assert ben.get().status_code == 200
        room.store.forget_all()
        assert room.table(ana) == before

    ana.play(move)
    assert room.table(ana).match.position.moves == (*before.match.position.moves, move)


def test_once_postgresql_has_run_out_of_room_health_says_so_until_it_has_some(postgresql_url):
    room = Room(postgresql_url)
    ana, _ = room.seat(election())
    with postgresql_full(room.store.engine, "tables"):
        assert ana.client.post("/tables", data=NEW_TABLE).status_code == 503
        assert [ana.client.get("/healthz").status_code for _ in range(2)] == [503, 503]
    assert ana.client.get("/healthz").status_code == 200
    assert room.store.transact(lambda db: db.scalar(text("SELECT count(*) FROM tables"))) == 1
    room.store.engine.dispose()
