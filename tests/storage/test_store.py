import pytest
from sqlalchemy import delete, text
from sqlalchemy.exc import OperationalError

from tests.games.deals import election, power
from webapp.storage import rows, store
from webapp.storage.models import TableRow
from webapp.tables import play
from webapp.tables.refusals import Stale, Unavailable, UnknownTable
from webapp.tables.seats import seating

pytestmark = pytest.mark.both_databases


def seat(name):
    return lambda table: seating.seat_person(table, name, None)


def delete_all(store):
    store.transact(lambda connection: connection.execute(delete(TableRow)))
    store.forget_all()


def names(table):
    return [player.name for player in table.players]


@pytest.fixture
def other(room, open_room):
    """The store of a second process."""
    return open_room().store


def test_a_table_is_read_back_as_it_was_written(room, other):
    ana, _ = room.seat(power())
    ana.look(0)
    ana.play(power().legal[0])
    table = room.table(ana)
    assert table.match.notes
    assert other.get(table.code) == table


def test_the_cache_never_hides_another_process_s_change(room, other):
    code = room.store.open("power", seat("Ana")).code
    other.change(code, seat("Ben"))
    assert names(room.store.get(code)) == ["Ana", "Ben"]


def test_an_edit_that_loses_a_race_is_made_again_on_the_winner_s_table(room, other):
    code = room.store.open("power", seat("Ana")).code
    other.change(code, seat("Ben"))
    assert names(room.store.change(code, seat("Cy"))) == ["Ana", "Ben", "Cy"]


def test_a_refusal_based_on_a_stale_copy_does_not_stand(room, open_room):
    ana, ben = room.seat(election())
    elsewhere = open_room().store
    first = election().legal[0]
    phone = room.table(ana).players[0].phone
    moved = elsewhere.change(
        room.table(ana).code,
        lambda table: play.by_phone(table, phone, table.match.prompt, [first], room.store.rng),
    )
    assert ben.move(moved.match.position.legal[0], moved.match.prompt).status_code == 200


def test_an_edit_that_changes_nothing_or_is_refused_writes_nothing(room):
    def refuse(_table):
        raise Stale("No.")

    table = room.store.open("power", seat("Ana"))
    with pytest.raises(Stale):
        room.store.change(table.code, refuse)
    assert room.store.change(table.code, lambda same: same) == table


def test_a_code_that_is_taken_is_drawn_again(room, monkeypatch):
    monkeypatch.setattr(store, "new_code", iter(["CCCCC", "CCCCC", "DDDDD"]).__next__)
    assert [room.store.open("power", seat("Ana")).code for _ in range(2)] == ["CCCCC", "DDDDD"]


def test_a_code_given_out_again_is_not_taken_for_the_old_table(room, other, monkeypatch):
    monkeypatch.setattr(store, "new_code", lambda: "CCCCC")
    room.store.open("power", seat("Ana"))
    delete_all(other)
    room.time.now += 1
    other.open("power", seat("Ben"))
    assert names(room.store.change("CCCCC", seat("Cy"))) == ["Ben", "Cy"]


def test_a_table_deleted_while_it_is_read_is_gone_not_damaged(room, other, monkeypatch):
    code = room.table(room.seat(election())[0]).code
    read_match = rows.read_match

    def delete_first(*arguments):
        delete_all(room.store)
        return read_match(*arguments)

    monkeypatch.setattr(rows, "read_match", delete_first)
    with pytest.raises(UnknownTable):
        other.get(code)


def test_more_tables_than_the_cache_holds_all_play(open_room):
    room = open_room(cached_tables=1)
    for ana, _ in [room.seat(election()) for _ in range(3)]:
        ana.play(election().legal[0])
        assert room.table(ana).match.position.waiting == (1,)


def test_a_commit_whose_answer_was_lost_is_not_made_twice(room, monkeypatch):
    code = room.store.open("power", seat("Ana")).code
    dialect = room.store.engine.dialect
    commit = dialect.do_commit

    def commit_and_lose_the_answer(connection):
        monkeypatch.undo()
        commit(connection)
        raise OperationalError("COMMIT", None, OSError(), connection_invalidated=True)

    monkeypatch.setattr(dialect, "do_commit", commit_and_lose_the_answer)
    with pytest.raises(Unavailable):
        room.store.change(code, seat("Ben"))
    assert names(room.store.get(code)) == ["Ana", "Ben"]


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_connection_that_died_in_the_pool_is_replaced_unnoticed(room, postgres):
    code = room.store.open("power", seat("Ana")).code
    clients = "pg_stat_activity WHERE datname LIKE 'test%'"
    postgres.run(f"SELECT pg_terminate_backend(pid, 10000) FROM {clients}")
    assert names(room.store.change(code, seat("Ben"))) == ["Ana", "Ben"]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_sqlite_commits_to_disk_before_it_answers(room):
    with room.store.engine.connect() as connection:
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(text("PRAGMA synchronous")) == 2  # FULL
