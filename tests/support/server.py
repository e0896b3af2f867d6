"""The real `partyline serve`, in a process of its own on loopback."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

from tests.games.deals import record_of
from tests.support.forking import Forked

PARTYLINE = str(Path(sys.executable).with_name("partyline"))


class Server:
    """`settings` are `Settings` fields. After a restart it is on the same port.

    It is forked from a process that has done the importing, unless a `command` is given to run.
    """

    entry = "webapp.cli:main"

    def __init__(self, folder, database_url=None, command=None, **settings):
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

    def arguments(self):
        return ["serve", "--host", "127.0.0.1", "--port", str(self.port)]

    def start(self):
        with self.log.open("a") as log:
            place = {"env": self.environment, "cwd": self.log.parent, "stderr": log}
            if self.command:
                pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
                self.process = subprocess.Popen([self.command, *self.arguments()], **place, **pipes)
            else:
                self.process = Forked(self.entry, self.arguments(), **place)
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
            [self.command or PARTYLINE, "import", "-"],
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

    entry = "tests.support.staged:main"

    def __init__(self, folder, database_url=None, seed=0, **settings):
        super().__init__(folder, database_url, **settings)
        self.now = 1_800_000_000
        self.seed = seed

    def arguments(self):
        return [str(number) for number in (self.port, self.now, self.seed)]

    def advance(self, seconds):
        """Let whole seconds pass, with the bots' turns, deadlines and absences that fall in them.

        A phone that makes no request for `HERE_FOR` of them is away until it next calls in.
        """
        self._order("advance", seconds)
        self.now += seconds

    @contextmanager
    def suspended(self, seconds):
        """The process is frozen, and wakes to a clock that has leapt."""
        os.kill(self.process.pid, signal.SIGSTOP)
        try:
            yield
            print(json.dumps(["leap", seconds]), file=self.process.stdin, flush=True)
        finally:
            os.kill(self.process.pid, signal.SIGCONT)
        assert self.process.stdout.readline(), self.log.read_text()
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
        options = {"timeout": 60, **options, "allow_redirects": False}
        return super().request(method, self.url + path, **options)


def wait_until(condition, seconds=60):
    """The condition's first true value. The limit only stops a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return value
