"""The servers under test, and what is read from outside about each."""

import os
import sys
from pathlib import Path
from tempfile import mkdtemp

import psutil

from tests.support.server import PARTYLINE, Server

CHECKOUT = Path(__file__).parents[2]
NO_LIMIT = 1_000_000
_FOR_EACH_ADDRESS = (
    "new_tables_per_hour",
    "streams_per_address",
    "pages_per_ten_minutes",
    "stored_megabytes_per_day",
)


def app_server(folder, **settings):
    """All the phones of a measure are at one address, which real ones would not be."""
    lifted = dict.fromkeys(_FOR_EACH_ADDRESS, NO_LIMIT)
    return Server(Path(mkdtemp(dir=folder)), command=PARTYLINE, **lifted, **settings)


def public_server(folder, command=PARTYLINE, **settings):
    """With the default limits, and behind a proxy, so that each visitor can have an address."""
    return Server(Path(mkdtemp(dir=folder)), command=command, trust_proxy=True, **settings)


def floor_server(folder):
    return Server(Path(mkdtemp(dir=folder)), command=launcher(folder, "floor"))


def launcher(folder, module):
    """A program to start in place of `partyline`."""
    script = folder / module
    script.write_text(
        f'#!/bin/sh\ncd "{CHECKOUT}"\nexec "{sys.executable}" -m tools.bench.{module} "$@"\n'
    )
    script.chmod(0o755)
    return os.fspath(script)


def cpu_seconds(*servers):
    return sum(sum(psutil.Process(each.process.pid).cpu_times()[:2]) for each in servers)


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def verdict(met, target):
    return f"({'meets' if met else 'MISSES'} {target})"
