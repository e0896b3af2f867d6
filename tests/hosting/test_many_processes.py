"""Several servers on one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.games.deals import election
from tests.support.party import Party, Stream
from tests.support.server import Server, wait_until
from webapp.storage.engine import relay
from webapp.storage.engine.database import MIGRATION_LOCK
from webapp.tables.refusals import Unavailable

LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"


@pytest.fixture
def servers(tmp_path, postgres, postgresql_url):
    with (
        Server(tmp_path / "one", postgresql_url, bot_pace=0.02) as one,
        Server(tmp_path / "two", postgresql_url, bot_pace=0.02) as two,
    ):
        wait_until(lambda: len(postgres.run(f"SELECT pid {LISTENERS}")) == 2)
        yield one, two


@pytest.fixture
def party(servers):
    return Party(servers[0], election(rounds=1), [server.client() for server in servers])


def play_in_view(party, taps, *streams):
    for _ in range(taps):
        party.tap(persist=True)
        for stream in streams:
            stream.catch_up(party.table)


def test_a_game_outlives_a_killed_process_and_a_restarted_database(postgres, servers, party):
    ana, ben = party.phones
    with Stream(ana) as on_one, Stream(ben) as on_two:
        play_in_view(party, 4, on_one, on_two)
        postgres.stop()
        try:
            assert ana.get().status_code == ana.client.get("/healthz").status_code == 503
        finally:
            postgres.start()
        play_in_view(party, 4, on_one, on_two)

        servers[0].kill()
        ana.client.url = servers[1].url
        with Stream(ana) as moved:
            play_in_view(party, 4, moved, on_two)
    party.finish()


def test_a_change_that_was_never_announced_shows_once_the_relay_reconnects(
    postgres, postgresql_url, party
):
    with Stream(party.phones[1]) as stream:
        stream.catch_up(party.table)
        postgres.run("UPDATE tables SET revision = revision + 1", postgresql_url)
        postgres.run(f"SELECT pg_terminate_backend(pid) {LISTENERS}")
        stream.catch_up(party.table)
        assert stream.revisions[-1] == party.table.revision


def test_a_table_deleted_on_one_process_ends_its_streams_on_another(party):
    ana, ben = party.phones
    assert ana.post("/concede", number=1, seat=0).status_code == 200
    with Stream(ben) as stream:
        stream.catch_up(party.table)
        assert ana.post("/delete").status_code == 200
        assert stream.rest().endswith(b"event: bye")
    assert ben.get().status_code == 404


def test_two_clocks_play_each_bot_move_once(servers, party):
    for seat, phone in enumerate(party.phones):
        phone.post(f"/players/{seat}/bot", level="easy")
    wait_until(lambda: party.over, 60)
    party.store.forget_all()
    assert party.table.match.position.finished
    assert party.table.revision == len(party.stored_taps) + 5  # The countdown, 2 seats, 2 bots.
    for server in servers:
        assert "postponed" not in server.log.read_text()


def test_only_ids_are_announced_and_only_if_the_write_commits(postgresql_url, party):
    import psycopg

    def fail(connection):
        relay.announce(connection, party.code, 999)
        connection.exec_driver_sql("SELECT 1 / 0")

    with psycopg.connect(postgresql_url, autocommit=True) as connection:
        connection.execute("LISTEN partyline")
        with pytest.raises(Unavailable):
            party.store.transact(fail)
        party.tap()
        [notice] = connection.notifies(timeout=20, stop_after=1)
    assert notice.payload == f"{party.code} {party.table.revision}"


def test_the_relay_uses_the_direct_url(tmp_path, postgres, postgresql_url):
    direct = f"{postgresql_url}?application_name=direct"
    with Server(tmp_path, postgresql_url, direct_database_url=direct):
        names = wait_until(lambda: postgres.run(f"SELECT application_name {LISTENERS}"))
    assert ("direct",) in names


def test_of_processes_that_start_together_only_one_migrates(tmp_path, postgres):
    import psycopg

    url = postgres.new_database()
    servers = [Server(tmp_path / name, url) for name in ("one", "two", "three")]
    waiting = "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    try:
        with ThreadPoolExecutor() as threads, psycopg.connect(url) as gate:
            gate.execute(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            starting = [threads.submit(server.start) for server in servers]
            # Each has now found the database empty, and means to migrate it.
            wait_until(lambda: len(postgres.run(waiting)) == len(servers), 60)
        assert [each.result().client().get("/healthz").text for each in starting] == ["ok\n"] * 3
    finally:
        for server in servers:
            server.stop()


def test_it_listens_with_spaces_in_its_address_and_is_unhealthy_while_it_cannot(
    tmp_path, postgres, postgresql_url
):
    def health():
        return server.client().get("/healthz").status_code

    postgres.run("CREATE ROLE listener LOGIN")
    direct = postgresql_url.replace("postgres@", "listener:two%20words@")
    direct += "?options=-c%20application_name%3Dspaced"
    its_own = f"{LISTENERS} AND application_name = 'spaced'"
    with Server(tmp_path, postgresql_url, direct_database_url=direct) as server:
        wait_until(lambda: postgres.run(f"SELECT pid {its_own}"))
        assert health() == 200
        postgres.run("ALTER ROLE listener NOLOGIN")
        postgres.run(f"SELECT pg_terminate_backend(pid) {its_own}")
        wait_until(lambda: health() == 503)
        postgres.run("ALTER ROLE listener LOGIN")
        wait_until(lambda: health() == 200)
