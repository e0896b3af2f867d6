"""What a visitor costs the server, and the tables that are playing there meanwhile."""

import asyncio
import math
import multiprocessing
import time
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass
from statistics import quantiles
from types import SimpleNamespace

import psutil

from tools.bench.phones import Table, network
from tools.bench.servers import verdict

CAP_MEGABYTES = 400
TARGET_MS = 100
TABLES = 10
MOVES_A_SECOND = 50
SHORTEST_SECONDS = 2


@dataclass
class Cost:
    megabytes: float = 0
    delays: tuple = ()

    def __str__(self):
        slow = 1000 * quantiles(self.delays, n=100, method="inclusive")[-1]
        return (
            f"peak {self.megabytes:.0f} MB; other tables' {len(self.delays)} moves:"
            f" 99th percentile {slow:.0f} ms {verdict(slow < TARGET_MS, f'{TARGET_MS} ms')}"
        )


@asynccontextmanager
async def neighbours(server):
    """They play from a process of their own, so that sending the load does not slow them."""
    here, there = multiprocessing.Pipe()
    arguments = (server.url, server.process.pid, there)
    process = multiprocessing.get_context("spawn").Process(target=_run, args=arguments, daemon=True)
    process.start()
    there.close()
    try:
        await asyncio.to_thread(here.recv)
        began, cost = time.perf_counter(), Cost()
        yield cost
        await asyncio.sleep(began + SHORTEST_SECONDS - time.perf_counter())
        here.send("stop")
        cost.megabytes, cost.delays = await asyncio.to_thread(here.recv)
    finally:
        process.kill()
        process.join()


def _run(url, pid, pipe):
    asyncio.run(_play(url, psutil.Process(pid), pipe))


async def _play(url, server, pipe):
    delays, peak, until = [], 0, math.inf

    async def keep_playing(session, table, due):
        while due < until:
            await asyncio.sleep(due - time.perf_counter())
            while await table.move() is None:
                table.hang_up()
                table = await Table.deal(session, "election", 2)
            # From when it was due, so that a stall counts against every move that it held up.
            delays.append(time.perf_counter() - due)
            due += TABLES / MOVES_A_SECOND
        table.hang_up()

    async with network(SimpleNamespace(url=url), "198.51.100.1") as session:
        tables = [await Table.deal(session, "election", 2) for _ in range(TABLES)]
        # All at once, which leaves each table a connection for its taps.
        await asyncio.gather(*(table.move() for table in tables))
        pipe.send("ready")
        dues = [time.perf_counter() + number / MOVES_A_SECOND for number in range(TABLES)]
        playing = asyncio.gather(*map(keep_playing, [session] * TABLES, tables, dues))
        while not playing.done():
            if pipe.poll():
                until = min(until, time.perf_counter())
            peak = max(peak, server.memory_info().rss / 1e6)
            if peak > CAP_MEGABYTES:
                server.kill()  # As the machine would.
                raise MemoryError(f"The server passed {CAP_MEGABYTES} MB.")
            await asyncio.sleep(0.01)
        await playing
    pipe.send((peak, delays))


def tally(statuses):
    """Such as `4 x 413, 11 x 429`."""
    counts = sorted(Counter(map(str, statuses)).items())
    return ", ".join(f"{count:,} x {status}" for status, count in counts)
