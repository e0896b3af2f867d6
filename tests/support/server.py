"""The real `partyline serve`, in a process of its own on loopback."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import requests

from tests.games.deals import record_of

PARTYLINE = str(Path(sys.executable).with_name("partyline"))


class Server:
    """`settings` are `Settings` fields. After a restart it is on the same port."""

    def __init__(self, folder, database_url=None, command=PARTYLINE, **settings):
        folder.mkdir(exist_ok=True)
        self.command = command
        self.log = folder / "server.log"
        self.port = 0
        self.process = None
        self.environment = {
            **os.environ,
            "SECRET_KEY": "for tests",
            "DATABASE_URL": database_url or f"sqlite:///{folder / 'partyline.db'}",
            **{f"PARTYLINE_{name.upper()}": str(value) for name, value in settings.items()},
        }

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def command_line(self):
        return [self.command, "serve", "--host", "127.0.0.1", "--port", str(self.port)]

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command_line(),
                env=self.environment,
                cwd=self.log.parent,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        announced = re.search(r":(\d+)$", self.process.stdout.readline().strip())
        assert announced, self.log.read_text()
        self.port = int(announced[1])
        return self

    def stop(self):
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        self.process.stdout.close()

    def import_table(self, position, players=None):
        """Returns the table's path and each seat's link."""
        answer = subprocess.run(
            [self.command, "import", "-"],
            input=json.dumps(record_of(position, players)),
            env=self.environment,
            capture_output=True,
            text=True,
            check=True,
        )
        opened = json.loads(answer.stdout)
        return opened["table"], opened["seats"]

    def client(self):
        return Client(self.url)


class StagedServer(Server):
    """Its dice follow `seed`, and its clock stands still until `advance` is called.

    For an outage, add to `now` between `kill` and `start`.
    """

    def __init__(self, folder, database_url=None, seed=0, **settings):
        super().__init__(folder, database_url, **settings)
        self.environment["PYTHONPATH"] = str(Path(__file__).parents[2])
        self.now = 1_800_000_000
        self.seed = seed

    def command_line(self):
        numbers = map(str, (self.port, self.now, self.seed))
        return [sys.executable, "-m", "tests.support.staged", *numbers]

    def advance(self, seconds):
        """Let whole seconds pass, with the bots' turns, deadlines and absences that fall in them.

        A phone that makes no request for `HERE_FOR` of them is away until it next calls in.
        """
        self._order("advance", seconds)
        self.now += seconds

    def import_table(self, position, players=None):
        return self._order("import_table", json.dumps(record_of(position, players)))

    def _order(self, *order):
        print(json.dumps(order), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, self.log.read_text()
        return json.loads(answer)


class Client(requests.Session):
    """Takes paths and follows no redirect, like Flask's test client, so a `Phone` can use it."""

    def __init__(self, url):
        super().__init__()
        self.url = url
        self.trust_env = False

    def request(self, method, path, **options):
        options = {"timeout": 20, **options, "allow_redirects": False}
        return super().request(method, self.url + path, **options)


def wait_until(condition, seconds=20):
    """The condition's first true value. The limit only stops a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return value
