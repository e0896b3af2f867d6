"""The server with a clock and dice that a test sets. `StagedServer` runs it, and gives the orders.

Each line of input is an order, in JSON, and gets a line in answer once it has been carried out.
"""

from gevent import monkey

if __name__ == "__main__":
    monkey.patch_all()  # Before anything that opens a socket is imported.

import json
import sys
from functools import partial
from random import Random

import gevent
from gevent.fileobject import FileObject

from webapp.app import create_app
from webapp.games.record import Record
from webapp.serving import logs
from webapp.serving.server import serve
from webapp.settings import Settings
from webapp.tables import evening


class Stage:
    def __init__(self, port, now, seed):
        self.now = now
        self.rng = Random(seed)
        self.app = create_app(Settings.load(host="127.0.0.1", port=port), self.time, self.rng)
        self.services = self.app.extensions["partyline"]

    def time(self):
        return self.now

    def advance(self, seconds):
        """A second at a time: the server takes one leap past a deadline for an outage."""
        for _ in range(seconds):
            self.now += 1
            self.services.presence.sweep()
            self.services.clock.tick()

    def import_table(self, text):
        """As `partyline import` does, but at this clock's time."""
        record = Record.from_json(text)
        resume = partial(evening.resume, record=record, rng=self.rng)
        table = self.services.store.open(record.position.game.name, resume)
        path = f"/t/{table.code}"
        return path, [f"{path}/seats/{player.link}" for player in table.players]

    def obey(self):
        for line in FileObject(sys.stdin.fileno(), "r"):
            order, argument = json.loads(line)
            print(json.dumps(getattr(self, order)(argument)), flush=True)


if __name__ == "__main__":
    logs.install()
    stage = Stage(*map(int, sys.argv[1:]))
    # An order that fails ends the process, so that the test is not left waiting for its answer.
    gevent.spawn(stage.obey).link(lambda _: sys.exit(1))
    serve(stage.app, lambda port: print(f"Listening on :{port}", flush=True))
