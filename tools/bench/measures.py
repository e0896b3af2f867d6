"""Each measure starts its own servers, and yields the lines of the report."""

import asyncio
import os
import re
import signal
import time
from collections import defaultdict
from contextlib import AsyncExitStack, ExitStack
from itertools import cycle, islice
from statistics import median, quantiles

from tests.support.phone import Phone, import_table
from tests.support.postgres import Postgres
from tools.bench import databases, returning
from tools.bench.phones import FloorTable, Table, network
from tools.bench.servers import app_server, cpu_seconds, floor_server, megabytes, verdict
from webapp.web.rendering.templating import STATIC

#: Rivals take turns in short bursts, so that a busy moment on the machine weighs on both.
BURSTS = 8


async def cpu_for_moves(server, tables, most, wanted=""):
    """Play the tables in turn until `most` moves are made or every game is over."""
    made, before, playing = 0, cpu_seconds(server), list(tables)
    while playing and made < most:
        for table in list(playing):
            if await table.move(wanted) is None:
                playing.remove(table)
            else:
                made += 1
    spent = cpu_seconds(server) - before
    for table in tables:
        table.hang_up()
    return spent / made, made


async def _move_cpu(folder, game, seats):
    ours, floors = [], []
    with app_server(folder) as app, floor_server(folder) as floor:
        async with network(app) as to_app, network(floor) as to_floor:
            for _ in range(1 + BURSTS):
                tables = [await Table.deal(to_app, game, seats) for _ in range(6)]
                cost, made = await cpu_for_moves(app, tables, most=400)
                ours.append(cost)
                tables = [await FloorTable.deal(to_floor, game, seats) for _ in range(6)]
                floors.append((await cpu_for_moves(floor, tables, made))[0])
    # The first burst compiles the templates.
    return median(ours[1:]) * 1000, median(floors[1:]) * 1000


async def cpu(folder):
    yield ratio("CPU a move, Election on 2 phones", *await _move_cpu(folder, "election", 2))
    yield ratio("CPU a move, POWER on 6 phones", *await _move_cpu(folder, "power", 6))


async def languages(folder):
    costs = {"de": [], "en": []}
    with app_server(folder) as app:
        async with network(app) as session:
            for code in list(costs) * (1 + BURSTS):
                session.headers["Accept-Language"] = code
                tables = [await Table.deal(session, "election", 2) for _ in range(6)]
                costs[code].append(1000 * (await cpu_for_moves(app, tables, most=400))[0])
    both = (median(bursts[1:]) for bursts in costs.values())
    yield ratio("CPU a move, Election in German", *both, 1.05, "English")


async def _delays(tables, rate=100, seconds=5):
    await tables[0].move()
    start, moves, turns = time.perf_counter(), [], defaultdict(asyncio.Lock)

    async def move(table):
        async with turns[table]:  # After a long stall, its last move may still be on its way.
            return await table.move()

    # Taps keep to their timetable, however late the answers are.
    for number, table in enumerate(islice(cycle(tables), rate * seconds)):
        await asyncio.sleep(start + number / rate - time.perf_counter())
        moves.append(asyncio.create_task(move(table)))
    delays = [1000 * delay for delay in await asyncio.gather(*moves)]
    return median(delays), quantiles(delays, n=100)[-1]


async def latency(folder):
    with app_server(folder) as app, floor_server(folder) as floor:
        async with network(app) as to_app, network(floor) as to_floor:
            rivals = [
                [await kind.deal(session, "election", 2) for _ in range(500)]
                for kind, session in ((Table, to_app), (FloorTable, to_floor))
            ]
            runs = [[await _delays(tables) for tables in rivals] for _ in range(3)]
            for table in rivals[0] + rivals[1]:
                table.hang_up()
    for index, name in enumerate(("median", "99th percentile")):
        both = (median(run[rival][index] for run in runs) for rival in (0, 1))
        yield ratio(f"tap to the other phone, {name}", *both, 2)


async def postgresql(folder):
    """With two processes, each of a table's two phones is on a different one."""
    with Postgres() as database:
        for count in (1, 2):
            url = database.new_database()
            with ExitStack() as running:
                apps = [
                    running.enter_context(app_server(folder, database_url=url))
                    for _ in range(count)
                ]
                async with network(apps[0]) as first, network(apps[-1]) as last:
                    tables = [await Table.deal(first, "election", 2, last) for _ in range(50)]
                    await _delays(tables, seconds=1)
                    before = cpu_seconds(*apps)
                    usual, slow = await _delays(tables, seconds=8)
                    spent = (cpu_seconds(*apps) - before) / 800 * 1000
                    for table in tables:
                        table.hang_up()
            yield (
                f"a move on PostgreSQL, processes: {count}; {spent:.2f} ms of the app's CPU;"
                f" to the other phone, median {usual:.2f} ms, 99th percentile {slow:.2f} ms"
            )


async def growth(folder):
    empty, full = app_server(folder), app_server(folder)
    databases.fill(full, 100_000)
    cases = {"early": (empty, 8), "late": (empty, 284), "stored": (full, 8)}
    stores = {server: databases.store_of(server) for server in (empty, full)}
    costs = {case: [] for case in cases}
    with empty, full:
        async with AsyncExitStack() as stack:
            sessions = {
                server: await stack.enter_async_context(network(server)) for server in stores
            }
            for _ in range(1 + BURSTS):
                for case, (server, played) in cases.items():
                    position = databases.collecting(played)
                    opened = [import_table(stores[server], position) for _ in range(10)]
                    tables = [await Table.take_seats(sessions[server], *each) for each in opened]
                    costs[case].append((await cpu_for_moves(server, tables, 300, "collect"))[0])
    early, late, stored = (median(each[1:]) * 1000 for each in costs.values())
    yield ratio("CPU for a game's 300th move", late, early, 1.2, "early")
    yield ratio("CPU a move with 100,000 games stored", stored, early, 1.2, "empty")


async def memory(folder):
    tables = []
    with app_server(folder) as app:
        async with network(app) as session:
            for phones, target in ((1000, 128), (5000, 300)):
                while len(tables) < phones // 2:
                    tables.append(table := await Table.deal(session, "election", 2))
                    for _ in range(3):
                        await table.move()
                used = megabytes(app)
                met = verdict(used <= target, f"{target} MB")
                yield f"memory with {phones:,} phones: {used:.0f} MB {met}"
            for table in tables:
                table.hang_up()


async def endurance(folder):
    """Games of POWER for two, each played to its end and then left."""
    readings = []
    with app_server(folder) as app:
        async with network(app) as session:
            for number in range(1, 5001):
                table = await Table.deal(session, "power", 2)
                # CEOs that are called end a game in the fewest moves.
                while (
                    await table.move("flip") or await table.move("call") or await table.move("ceo")
                ):
                    pass
                table.hang_up()
                if number % 1000 == 0:
                    readings.append(f"{megabytes(app):.0f}")
    yield f"memory after every 1,000 of 5,000 games: {', '.join(readings)} MB"


async def start(folder):
    servers = {app_server(folder): [], floor_server(folder): []}
    for _ in range(1 + BURSTS):
        for server, times in servers.items():
            began = time.perf_counter()
            with server:
                server.client().get("/").raise_for_status()
                times.append(1000 * (time.perf_counter() - began))
    # The first start migrates.
    yield ratio("start to first page", *(median(times[1:]) for times in servers.values()), 2)


async def resume(folder):
    """A deployed server that has had no visitor is frozen, and then has its first."""
    app = app_server(folder, production=True, volume="/")
    app.environment["SECRET_KEY"] = "long enough for production"
    with app:
        await asyncio.sleep(40)
        os.kill(app.process.pid, signal.SIGSTOP)
        await asyncio.sleep(2)
        began, before = time.perf_counter(), cpu_seconds(app)
        os.kill(app.process.pid, signal.SIGCONT)
        phone = Phone(app.client())
        phone.client.get("/").raise_for_status()
        took = 1000 * (time.perf_counter() - began)
        phone.open_table("election", "computer").set_up("deal 1")
        phone.get().raise_for_status()
        spent, held = 1000 * (cpu_seconds(app) - before), megabytes(app)
    yield f"first page after a resume: {took:.0f} ms {verdict(took < 300, '300 ms')}"
    yield f"CPU from there to the first deal: {spent:.0f} ms, in {held:.0f} MB"


async def idle(folder):
    """Nobody moves. The server pings each stream, and each page calls in as its script says."""
    seconds = 30
    every = int(re.search(r"CALL_IN_MS = (\d+)", (STATIC / "js/stream.js").read_text())[1]) / 1000
    with app_server(folder) as app:
        async with network(app) as session:
            tables = [await Table.deal(session, "election", 2) for _ in range(500)]
            calls = [(phone, f"{table.path}/here") for table in tables for phone in table.phones]
            calls = calls[: round(len(calls) * seconds / every)]
            start, before = time.perf_counter(), cpu_seconds(app)
            for number, (phone, path) in enumerate(calls, 1):
                await asyncio.sleep(start + seconds * number / len(calls) - time.perf_counter())
                await phone.post(path)
            share = (cpu_seconds(app) - before) / seconds
            for table in tables:
                table.hang_up()
    yield f"CPU for 1,000 idle phones: {share:.1%} of a core {verdict(share <= 0.055, '5.5%')}"


async def reconnect(folder):
    slowest = await asyncio.to_thread(returning.slowest_returns, app_server(folder))
    for cause, seconds in slowest.items():
        yield f"back in play after a {cause}: {seconds:.2f} s {verdict(seconds <= 2, '2 s')}"


def ratio(name, ours, base, target=None, base_name="floor"):
    met = verdict(ours <= base * target, f"{target}x") if target else ""
    return f"{name}: {ours:.2f} ms, {base_name} {base:.2f} ms, {ours / base:.2f}x {met}"


MEASURES = (
    cpu,
    languages,
    latency,
    postgresql,
    growth,
    memory,
    endurance,
    start,
    resume,
    idle,
    reconnect,
)
