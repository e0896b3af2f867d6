"""The server with a clock and dice that a test sets. `StagedServer` runs it, and gives the orders.

Each line of input is an order, in JSON, and gets a line in answer once it has been carried out.
"""

import json
import sys
from functools import partial
from random import Random

import click
import gevent
from gevent.fileobject import FileObject

from tests.support.compiled import COMPILED
from webapp.app import create_app
from webapp.games.record import Record
from webapp.serving import logs
from webapp.serving.server import serve
from webapp.settings import Settings
from webapp.tables.next_game import dealing


class Stage:
    def __init__(self, port, now, seed):
        self.now = now
        self.rng = Random(seed)
        self.app = create_app(Settings.load(host="127.0.0.1", port=port), self.time, self.rng)
        self.app.jinja_env.bytecode_cache = COMPILED
        self.services = self.app.extensions["partyline"]

    def time(self):
        return self.now

    def advance(self, seconds):
        """A second at a time: the server takes one leap past a deadline for an outage."""
        for _ in range(seconds):
            self.now += 1
            self.services.presence.sweep()
            self.services.clock.tick()

    def leap(self, seconds):
        """As a suspended machine's clock does."""
        self.now += seconds

    def import_table(self, text):
        """As `partyline import` does, but at this clock's time."""
        record = Record.from_json(text)
        resume = partial(dealing.resume, record=record, rng=self.rng)
        table = self.services.store.open(record.position.game.name, resume)
        path = f"/t/{table.code}"
        return path, [f"{path}/seats/{player.link}" for player in table.players]

    def obey(self):
        for line in FileObject(sys.stdin.fileno(), "r"):
            order, argument = json.loads(line)
            print(json.dumps(getattr(self, order)(argument)), flush=True)


@click.command()
@click.argument("numbers", type=int, nargs=3)
def main(numbers):
    logs.install()
    stage = Stage(*numbers)
    # An order that fails ends the process, so that the test is not left waiting for its answer.
    gevent.spawn(stage.obey).link(lambda _: sys.exit(1))
    serve(stage.app, lambda port: print(f"Listening on :{port}", flush=True))
