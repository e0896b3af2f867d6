"""Finding what some tests need from the machine."""

import os
import shutil
import socket
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest


def require(found, what):
    """A skip that says why, except in CI, which may leave nothing out."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"This needs {what}.")
    return found


def program(name, *other_folders):
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, other_folders)])
    return shutil.which(name, path=path)


def unprivileged():
    """Arguments for `subprocess` that run a program as someone other than root."""
    if os.geteuid():
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def hand_over(folder):
    """Give a folder to whoever `unprivileged` runs programs as."""
    if user := unprivileged():
        os.chown(folder, user["user"], user["group"])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def folder_in_memory():
    """For a database, whose every commit would otherwise wait for the disk. macOS has none."""
    memory = Path("/dev/shm")
    return TemporaryDirectory(prefix="partyline-", dir=memory if memory.is_dir() else None)
