"""Tables with a long past."""

import sqlite3
import time
from contextlib import closing
from itertools import cycle, islice
from statistics import median

from tests.games.deals import random_game
from tests.support.phone import HTMX, Phone, import_table
from tests.support.rivalries import add_game
from tests.support.server import wait_until
from tools.bench import databases
from tools.bench.measures import BURSTS, ratio
from tools.bench.servers import NO_LIMIT, app_server, cpu_seconds

VIEWS = 150


def _ended(game, seed):
    *_, end = random_game(game, 2, {}, seed)
    return end


def _table_with(server, games):
    """Its seats' links, after that many games of Election and POWER by turns."""
    store = databases.store_of(server)
    ends = [_ended(game, seed) for seed in range(5) for game in ("election", "power")]
    path, links = import_table(store, ends[0])
    for end in islice(cycle(ends), 1, games):
        add_game(store, path.removeprefix("/t/"), end)
    store.engine.dispose()
    return links


def _cpu_for(server, phone, path, headers):
    before = cpu_seconds(server)
    for _ in range(VIEWS):
        phone.client.get(path.format(phone.table), headers=headers).raise_for_status()
    return (cpu_seconds(server) - before) / VIEWS * 1000


async def rivalry(folder):
    server = app_server(folder, views_per_minute=NO_LIMIT)
    links = [_table_with(server, games)[0] for games in (1000, 10)]
    with server:
        phones = [Phone(server.client()).take_seat(link) for link in links]
        phones[1].get("/rivalry")
        before = cpu_seconds(server)
        phones[0].get("/rivalry")
        yield f"1,000 games summed: {cpu_seconds(server) - before:.2f} s of CPU"
        for name, path, headers in (
            ("a table's page", "{}/rivalry", {}),
            ("the home page's check", "/my-tables", HTMX),
        ):
            bursts = [
                [_cpu_for(server, phone, path, headers) for phone in phones]
                for _ in range(1 + BURSTS)
            ]
            costs = map(median, zip(*bursts[1:], strict=True))
            yield ratio(f"CPU for {name}, 1,000 games", *costs, 1.2, "10 games")
        before = cpu_seconds(server)
        size = len(phones[0].get("/games.jsonl").content) / 1e6
        yield f"1,000 games downloaded: {size:.1f} MB, {cpu_seconds(server) - before:.2f} s of CPU"


async def upgrade(folder):
    """Counting 1,000 games that have no results, as the first release stored them."""
    server = app_server(folder)
    _table_with(server, 1000)
    file = server.environment["DATABASE_URL"].removeprefix("sqlite:///")
    with closing(sqlite3.connect(file)) as database:
        database.executescript("UPDATE games SET result = NULL")

        def counted():
            return database.execute("SELECT count(result) FROM games").fetchone()[0]

        with server:
            wait_until(counted)
            began, before = time.perf_counter(), cpu_seconds(server)
            wait_until(lambda: counted() == 1000, seconds=400)
            seconds, cpu = time.perf_counter() - began, cpu_seconds(server) - before
    yield f"1,000 old games counted in {seconds:.0f} s, with {cpu:.1f} s of CPU"


MEASURES = (rivalry, upgrade)
