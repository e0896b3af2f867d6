"""A small disk that really fills, mounted where only one server can see it."""

import errno
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.support.server import PARTYLINE


class Disk:
    """A user namespace needs no privileges. A process that waits in it keeps the disk mounted."""

    def __init__(self, folder):
        self.mount = folder / "disk"
        self.mount.mkdir()
        script = 'mount -t tmpfs -o size=32m disk "$0" && echo mounted && exec cat'
        self.holder = subprocess.Popen(
            ["unshare", "--map-root-user", "--mount", "sh", "-c", script, self.mount],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.mounted = self.holder.stdout.readline() == b"mounted\n"
        self.files = Path(f"/proc/{self.holder.pid}/root{self.mount}")
        enter = f"nsenter --target {self.holder.pid} --user --mount --preserve-credentials"
        self.partyline = folder / "partyline"
        self.partyline.write_text(f'#!/bin/sh\nexec {enter} {shlex.quote(PARTYLINE)} "$@"\n')
        self.partyline.chmod(0o755)

    def fill(self):
        with (self.files / "junk").open("ab", buffering=0) as junk, pytest.raises(OSError) as full:
            while True:
                junk.write(bytes(4096))
        assert full.value.errno == errno.ENOSPC
