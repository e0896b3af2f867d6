"""A real PostgreSQL of the tests' own, on loopback and in a temporary folder."""

import shutil
import signal
import subprocess
import tempfile
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from tests.support.programs import free_port, hand_over, program, require, unprivileged
from tests.support.server import wait_until


class Postgres:
    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb = require(program("initdb", *debian), "PostgreSQL's server programs")
        require(find_spec("psycopg"), "psycopg, from the postgres extra")
        self.programs = Path(initdb).resolve().parent
        self.port = free_port()
        self._numbers = count(1)

    def __enter__(self):
        # Not pytest's folder, which only its owner may enter: PostgreSQL will not run as root.
        self.folder = Path(tempfile.mkdtemp(prefix="partyline-postgres-"))
        hand_over(self.folder)
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        assert self._spawn("initdb", "data", "--no-sync", *options).wait() == 0, self._log()
        self.start()
        self._shared = self.new_database()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        settings = ["--listen_addresses=127.0.0.1", "--unix_socket_directories=", "--fsync=off"]
        self.process = self._spawn("postgres", "-D", "data", f"--port={self.port}", *settings)
        wait_until(self._ready, 60)

    def stop(self):
        """Without waiting for its clients."""
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    def new_database(self):
        """The URL of a database with no schema, for a test that will tamper with it."""
        name = f"test_{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name}")
        return self._url(name)

    def emptied(self):
        """The URL of the database that most tests share, which saves migrating for each."""
        roots = ("tables", "subscriptions", "phone_links", "phone_moves", "push_keys")
        roots += ("deals", "attempts")
        deletes = " ".join(f"DELETE FROM {name};" for name in roots)
        self.run(f"DO $$ BEGIN {deletes} EXCEPTION WHEN undefined_table THEN END $$", self._shared)
        return self._shared

    def run(self, statement, url=None):
        import psycopg

        with psycopg.connect(url or self._url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def _url(self, name):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def _ready(self):
        assert self.process.poll() is None, self._log()
        return self._spawn("pg_isready", "-h", "127.0.0.1", "-p", str(self.port)).wait() == 0

    def _spawn(self, name, *arguments):
        with (self.folder / "log").open("a") as log:
            command = [self.programs / name, *arguments]
            return subprocess.Popen(
                command, cwd=self.folder, stdout=log, stderr=log, **unprivileged()
            )

    def _log(self):
        return (self.folder / "log").read_text()
