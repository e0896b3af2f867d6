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

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [self.command, "serve", "--host", "127.0.0.1", "--port", str(self.port)],
                env=self.environment,
                cwd=self.log.parent,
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
