"""Playing whole games against real servers, with the database as the referee."""

import re
import time
from random import Random

import requests
from sqlalchemy import NullPool, create_engine

from tests.support.phone import Phone, import_table
from tests.support.server import wait_until
from webapp.live.hub import Hub
from webapp.settings import Settings
from webapp.storage.engine.database import database_url
from webapp.storage.store import Store


def store_of(server):
    """Keeps no connection, so after a crash it is the server that has to recover the file."""
    engine = create_engine(database_url(server.environment["DATABASE_URL"]), poolclass=NullPool)
    return Store(engine, Hub(Settings()), Settings(), time.time, Random(0))


class Party:
    """A phone for each seat, making random moves. `taps` is every move that was sent."""

    def __init__(self, server, position, clients=None):
        self.store = store_of(server)
        path, links = import_table(self.store, position)
        self.code = path.removeprefix("/t/")
        # On a slow machine, a countdown would make moves of its own.
        self.change(lambda table: table.preferring(countdown=0))
        clients = clients or [server.client() for _ in links]
        self.phones = [Phone(c).take_seat(link) for c, link in zip(clients, links, strict=True)]
        self.taps = []
        self._dealt = len(position.moves)
        self._random = Random(0)

    @property
    def table(self):
        return self.store.get(self.code)

    @property
    def over(self):
        return not self.table.playing

    @property
    def stored_taps(self):
        moves = self.table.match.position.moves[self._dealt :]
        return [move for move in moves if not move.startswith("*")]

    def change(self, edit):
        return self.store.change(self.code, edit)

    def tap(self, persist=False):
        """With `persist`, the same form is sent again until a server answers it."""
        match = self.table.match
        move = self._random.choice(match.position.legal)
        phone = self.phones[int(move.split()[0])]
        self.taps.append(move)
        status = _send(phone, move, match.prompt)
        if status is None and persist:
            status = wait_until(lambda: _send(phone, move, match.prompt), 60)
            assert status in (200, 409, 422)  # Refused, if the first one did get through.
        else:
            assert status == 200

    def finish(self, persist=False):
        while not self.over:
            self.tap(persist)
        assert self.table.match.position.finished
        assert self.stored_taps == self.taps


def _send(phone, move, prompt):
    try:
        status = phone.move(move, prompt).status_code
    except requests.RequestException:
        return None
    return None if status == 503 else status


class Stream:
    """A phone's open stream, from a real server."""

    def __init__(self, phone):
        self.response = phone.get("/events", stream=True, timeout=30)
        assert self.response.status_code == 200
        self._lines = self.response.iter_lines(chunk_size=None)
        self.revisions = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.response.close()

    def catch_up(self, table):
        while table.revision > max(self.revisions, default=-1):
            line = self._next_line()
            assert line is not None, "The stream ended."
            if shown := re.search(rb'data-revision="(\d+)"', line):
                self.revisions.append(int(shown[1]))

    def rest(self):
        return b"\n".join(iter(self._next_line, None))

    def _next_line(self):
        """Pings would keep a broken test waiting for ever, so three in a row fail it."""
        for _ in range(3):
            line = next((each for each in self._lines if each not in (b"", b"data:")), None)
            if line != b"event: ping":
                return line
        raise AssertionError("Nothing came but pings.")
