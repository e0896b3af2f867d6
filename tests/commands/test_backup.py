import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.games.deals import election
from tests.support.party import Party, store_of
from tests.support.room import Room
from tests.support.server import Server
from webapp.cli import main


def back_up(url, file):
    environment = {"DATABASE_URL": url, "SECRET_KEY": "for tests"}
    return CliRunner().invoke(main, ["backup", str(file)], env=environment)


@pytest.mark.extended
def test_a_copy_made_during_play_is_restored_and_played_on(tmp_path, sqlite_url):
    copy = tmp_path / "it's a backup.db"
    with Server(tmp_path, sqlite_url) as server, ThreadPoolExecutor() as threads:
        party = Party(server, election(rounds=3))
        for _ in range(5):
            party.tap()
        playing = threads.submit(lambda: [party.tap() for _ in range(20)])
        assert back_up(sqlite_url, copy).exit_code == 0
        playing.result()
    assert copy.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    with Server(tmp_path / "restored", f"sqlite:///{copy}") as restored:
        party.store = store_of(restored)
        kept = party.stored_taps
        assert len(kept) >= 5
        assert kept == party.taps[: len(kept)]
        party.taps = kept
        for phone in party.phones:
            phone.client.url = restored.url
        party.finish()


@pytest.mark.parametrize(
    ("source", "file", "reason"),
    [
        ("sqlite:///partyline.db", "partyline.db", "already exists"),
        ("sqlite:///partyline.db", "nowhere/copy.db", "no folder"),
        ("sqlite:///missing.db", "copy.db", "no database"),
        ("sqlite:///notes.txt", "copy.db", "not a database"),
        ("postgresql://127.0.0.1/games", "copy.db", "pg_dump"),
    ],
)
def test_a_refusal_says_why_and_leaves_no_file(tmp_path, monkeypatch, source, file, reason):
    if source.startswith("postgresql"):
        pytest.importorskip("psycopg")
    monkeypatch.chdir(tmp_path)
    Room("sqlite:///partyline.db").store.engine.dispose()
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    before = set(tmp_path.iterdir())
    result = back_up(source, file)
    assert result.exit_code == 1
    assert reason in result.output
    assert set(tmp_path.iterdir()) == before
