"""Visitors who ask for long work, and a machine that misbehaves."""

import asyncio
import json
import signal
import sqlite3
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from statistics import median

import aiohttp

from tests.games.deals import election, lay_round, power, record_of
from tests.support.disk import Disk
from tests.support.phone import import_table
from tools.bench import databases
from tools.bench.neighbours import neighbours, tally
from tools.bench.phones import Phone, network
from tools.bench.servers import cpu_seconds, launcher, public_server, verdict

VISITOR = "192.0.2.1"
BOT_PACE = 0.2


def long_record(moves, name="Ana"):
    """The name keeps one from being taken for another that the server has already replayed."""
    collects = [f"{number % 2} collect" for number in range(moves - 1)]
    record = record_of(power(), [name, "Ben"], stopped=True)
    return json.dumps(record | {"moves": record["moves"] + collects})


def open_list(lines, name):
    return f'{{"players": ["{name}"], "moves": [\n' + '"0 collect",\n' * lines


async def _open_files(app, session, texts):
    before, statuses = cpu_seconds(app), []
    for text in texts:
        form = aiohttp.FormData()
        form.add_field("file", text, filename="game.json")
        async with session.post("/records", data=form) as answer:
            await answer.read()
            statuses.append(answer.status)
    return (cpu_seconds(app) - before) / len(texts), statuses


async def records(folder):
    """The CPU is measured with nobody else playing, and then the longer is opened among others."""
    kinds = {"moves": (long_record, 2000, 1), "lines in an open list": (open_list, 7000, 8)}
    for name, (make, size, times) in kinds.items():
        short, long = ([make(n, f"A{i}") for i in range(times + 1)] for n in (size, 10 * size))
        with public_server(folder) as app:
            async with network(app, VISITOR) as session:
                await _open_files(app, session, short[:1])
                less, _ = await _open_files(app, session, short[1:])
                more, statuses = await _open_files(app, session, long[1:])
                async with neighbours(app) as cost:
                    await _open_files(
                        app, session, [make(10 * size, f"B{i}") for i in range(times)]
                    )
        yield (
            f"a record of {10 * size:,} {name}: {tally(statuses)}, {more * 1000:.0f} ms of CPU,"
            f" {more / less:.1f} times a tenth's {verdict(more <= 15 * less, 'linear')}; {cost}"
        )


async def viewer(folder):
    app = public_server(folder)
    path = databases.import_record(app, long_record(20_000))
    with app:
        async with network(app, VISITOR) as session, neighbours(app) as cost:
            phone, seconds = Phone(session), []
            for move in (None, *range(19_999, 0, -1000)):
                began = time.perf_counter()
                assert await phone.status(f"{path}/games/1?move={move or 0}", bool(move)) == 200
                seconds.append(time.perf_counter() - began)
    opening, step = seconds[0], 1000 * median(seconds[1:])
    yield f"a past game of 20,000 moves: opens in {opening:.1f} s, a step {step:.0f} ms; {cost}"


async def only_bots(session, seats, level):
    """A game of POWER whose host has given their seat to a bot."""
    host = Phone(session)
    path = await host.post("/tables", game="power", company="own_phones")
    for _ in range(seats - 1):
        await host.post(f"{path}/setup", do=f"add {level}")
    await host.post(f"{path}/setup", do="deal 1")
    await host.post(f"{path}/players/0/bot", level=level)
    return host, path


async def longest_pause(phone, until):
    """Between one new screen and the next, until `until` is done or the game is over."""
    heard = [time.perf_counter()]

    async def listen():
        while True:
            phone.changed.clear()
            await phone.changed.wait()
            heard.append(phone.heard_at)

    listening = asyncio.create_task(listen())
    result = await until
    listening.cancel()
    phone.hang_up()
    if 'data-prompt="over"' not in phone.screen:
        heard.append(time.perf_counter())
    return max(b - a for a, b in pairwise(heard)), result


async def skip(folder):
    async def skipping(host, path):
        began = time.perf_counter()
        return await host.status(f"{path}/skip", True, "POST"), time.perf_counter() - began

    with public_server(folder, bot_pace=BOT_PACE) as app:
        async with network(app, VISITOR) as session, network(app, "192.0.2.2") as elsewhere:
            tables = []
            for _ in range(4):
                host, path = await only_bots(session, 10, "hard")
                await host.post(f"{path}/pause")
                tables.append((host, path))
            async with neighbours(app) as cost:
                watching, path = await only_bots(elsewhere, 10, "easy")
                await watching.listen(path)
                skips = asyncio.gather(*(skipping(*table) for table in tables))
                pause, answers = await longest_pause(watching, skips)
    statuses, seconds = zip(*answers, strict=True)
    yield (
        f"4 Skips at once, ten hard bots each: {tally(statuses)} within {max(seconds):.1f} s;"
        f" another table's bots, paced at {BOT_PACE} s, pause {pause:.1f} s at most"
        f" {verdict(pause < 1, '1 s')}; {cost}"
    )


async def renames(folder):
    """Ten players on one phone, all renamed each time, with the heaviest names that are kept."""
    family = "\N{ZERO WIDTH JOINER}".join("\N{MAN}\N{WOMAN}\N{GIRL}\N{BOY}")
    app = public_server(folder)
    store = databases.store_of(app)
    path, links = import_table(store, power(["banker ceo", "lawyer politician"] * 5))
    with app:
        async with network(app, VISITOR) as session, neighbours(app) as cost:
            phone, statuses = Phone(session), []
            for link in links:
                await phone.post(link)
            for turn in range(100):
                names = {f"name-{each}": f"{each}{turn % 2}{family * 22}" for each in range(10)}
                for half in (dict(list(names.items())[:5]), dict(list(names.items())[5:])):
                    statuses.append(await phone.status(f"{path}/setup", True, "POST", half))
            sent = max([await phone.size(path), await phone.size(f"{path}/log")])
    with closing(sqlite3.connect(store.engine.url.database)) as database:
        query = "SELECT total(length(CAST(note AS BLOB))) FROM notes WHERE code = ?"
        [(stored,)] = database.execute(query, [path.removeprefix("/t/")])
    yield (
        f"100 renames of ten players: {tally(statuses)}; {stored / 1000:.0f} KB of notes,"
        f" {sent / 1000:.0f} KB in the largest page {verdict(max(stored, sent) < 3e5, '300 KB')};"
        f" {cost}"
    )


async def disk(folder):
    """A full disk takes nobody's moves, so the other tables play once there is room again."""
    small = Disk(Path(folder))
    with small.holder:
        assert small.mounted, "This needs Linux, with user namespaces."
        url = f"sqlite:///{small.mount}/partyline.db"
        with public_server(folder, database_url=url, command=str(small.partyline)) as app:
            path, links = app.import_table(lay_round(election(rounds=1)))
            async with network(app, VISITOR) as session:
                phone = Phone(session)
                for link in links:
                    await phone.post(link)
                # This makes the reserve, as the server's first seconds would.
                assert await phone.status("/healthz") == 200
            app.stop()
            small.fill()
            app.start()
            small.fill()
            async with network(app, VISITOR) as phone.session:
                statuses = [await phone.status("/healthz"), await phone.status(path)]
                statuses.append(await phone.status(f"{path}/delete", True, "POST"))
            (small.files / "junk").unlink()
            async with neighbours(app) as cost:
                pass
    met = verdict(statuses == [503, 200, 200], "503, 200, 200")
    yield f"started on a full disk: health, a page, deleting: {statuses} {met}; with room, {cost}"


async def clock(folder):
    with public_server(folder, command=launcher(folder, "stepping"), bot_pace=BOT_PACE) as app:
        async with network(app, VISITOR) as session, neighbours(app) as cost:
            watching, path = await only_bots(session, 10, "easy")
            await watching.listen(path)
            app.process.send_signal(signal.SIGUSR1)
            pause, _ = await longest_pause(watching, asyncio.sleep(4))
    yield (
        f"the clock steps back an hour: bots paced at {BOT_PACE} s pause {pause:.1f} s at most"
        f" {verdict(pause < 2, '2 s')}; {cost}"
    )


MEASURES = (records, viewer, skip, renames, disk, clock)
