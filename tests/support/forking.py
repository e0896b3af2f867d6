"""Starting a server in milliseconds, by forking a process that has already imported it."""

import atexit
import json
import os
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock

import psutil

_one_at_a_time = Lock()


@cache
def _parent():
    """A socket to `fork_parent`, which ends when the socket closes."""
    ours, theirs = socket.socketpair()
    with theirs:
        command = [sys.executable, "-m", "tests.support.fork_parent"]
        process = subprocess.Popen(command, cwd=Path(__file__).parents[2], stdin=theirs)
    atexit.register(process.wait)
    atexit.register(ours.close)
    return ours


class Forked:
    """As much of `Popen` as a `Server` uses. `entry` is a click command, as `module:name`."""

    def __init__(self, entry, arguments, env, cwd, stderr):
        (its_input, stdin), (stdout, its_output) = os.pipe(), os.pipe()
        order = json.dumps([entry, arguments, env, str(cwd)]).encode()
        with _one_at_a_time:
            socket.send_fds(_parent(), [order], [its_input, its_output, stderr.fileno()])
            self.pid = int(_parent().recv(20))
        os.close(its_input)
        os.close(its_output)
        self.stdin, self.stdout = os.fdopen(stdin, "w"), os.fdopen(stdout)
        self._process = psutil.Process(self.pid)

    def terminate(self):
        with suppress(psutil.NoSuchProcess):
            self._process.terminate()

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            self._process.kill()

    def wait(self, timeout=None):
        try:
            self._process.wait(timeout)
        except psutil.TimeoutExpired:
            raise subprocess.TimeoutExpired("the server", timeout) from None
