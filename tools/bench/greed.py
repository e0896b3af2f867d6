"""One visitor who keeps asking: for long work, for pages, or for room on the disk."""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import count, cycle

from tools.bench import databases
from tools.bench.burdens import BOT_PACE, VISITOR, long_record, longest_pause, only_bots
from tools.bench.neighbours import neighbours, tally
from tools.bench.phones import Phone, network
from tools.bench.servers import NO_LIMIT, public_server, verdict
from webapp.games.record import Record

ELSEWHERE = "192.0.2.2"


async def practice(folder):
    """With the record as the viewer's page sends it."""
    form = {"record": Record.from_json(long_record(19_900)).to_json(), "seat": 0, "move": 19_000}
    with public_server(folder) as app:
        async with network(app, VISITOR) as session, neighbours(app) as cost:
            statuses = [
                await Phone(session).status("/records/practice", False, "POST", form)
                for _ in range(73)
            ]
    met = verdict(set(statuses) == {422}, "422")
    yield f"73 tries again from 19,900 moves: {tally(statuses)} {met}; {cost}"


async def standings(folder):
    app = public_server(folder, bot_pace=BOT_PACE)
    path = databases.import_record(app, long_record(20_000))
    with app:
        async with (
            network(app, VISITOR) as session,
            network(app, ELSEWHERE) as elsewhere,
            neighbours(app) as cost,
        ):
            watching, bots = await only_bots(elsewhere, 10, "easy")
            await watching.listen(bots)
            began = time.perf_counter()
            visits = (Phone(session).status(f"{path}/rivalry") for _ in range(60))
            pause, statuses = await longest_pause(watching, asyncio.gather(*visits))
            seconds = time.perf_counter() - began
    yield (
        f"60 visits to standings with 20,000 moves uncounted: {tally(statuses)} in {seconds:.1f} s;"
        f" another table's bots pause {pause:.1f} s at most {verdict(pause < 1, '1 s')}; {cost}"
    )


async def recaps(folder):
    """Three that do not fit in the cache together. The allowance is cut, so as to be met soon."""
    app = public_server(folder, work_seconds=5)
    paths = [databases.import_record(app, long_record(20_000, name)) for name in "ABC"]
    with app:
        async with (
            network(app, VISITOR) as session,
            network(app, ELSEWHERE) as elsewhere,
            neighbours(app) as cost,
        ):
            statuses = [
                await Phone(session).status(f"{path}/games/1/recap")
                for path, _ in zip(cycle(paths), range(60))
            ]
            other = await Phone(elsewhere).status(f"{paths[0]}/games/1/recap")
    met = verdict(statuses[-1] == 429 and other == 200, "429, then 200")
    yield f"three long recaps in turn: {tally(statuses)}; elsewhere {other} {met}; {cost}"


async def pages(folder):
    async def ask(session):
        return [await Phone(session).status("/") for _ in range(25)]

    with public_server(folder) as app:
        async with network(app, VISITOR) as session, network(app, ELSEWHERE) as elsewhere:
            await Phone(elsewhere).status("/")
            async with neighbours(app) as cost:
                flood = asyncio.gather(*(ask(session) for _ in range(200)))
                await asyncio.sleep(1)
                began = time.perf_counter()
                other = await Phone(elsewhere).status("/")
                waited = time.perf_counter() - began
                statuses = [status for each in await flood for status in each]
    yield (
        f"5,000 pages on 200 connections: {tally(statuses)}; another address gets {other}"
        f" in {waited * 1000:.0f} ms {verdict(other == 200 and waited < 1, '1 s')}; {cost}"
    )


async def hoarding(folder):
    """Deal, rename and end until refused. The allowance is cut, so as to be met soon."""
    family = "\N{ZERO WIDTH JOINER}".join("\N{MAN}\N{WOMAN}\N{GIRL}\N{BOY}") * 22
    with public_server(folder, stored_megabytes_per_day=2, moves_per_minute=NO_LIMIT) as app:
        async with network(app, VISITOR) as session, neighbours(app) as cost:
            phone = Phone(session)
            path = await phone.post("/tables", game="power", company="one_phone")
            for number in count(1):
                status = await phone.status(f"{path}/setup", True, "POST", {"do": f"deal {number}"})
                if status != 200:
                    break
                for turn in range(8):
                    names = {f"name-{each}": f"{each}{turn}{family}" for each in range(2)}
                    await phone.post(f"{path}/setup", **names)
                await phone.post(f"{path}/end", number=number)
    with closing(sqlite3.connect(databases.store_of(app).engine.url.database)) as database:
        [(size,)] = database.execute(
            "SELECT page_count * page_size / 1e6 FROM pragma_page_count, pragma_page_size"
        )
    yield (
        f"deal, rename, end, with 2 MB a day: {status} after {number - 1} games, and a database of"
        f" {size:.1f} MB {verdict(status == 429 and size < 4, 'twice the allowance')}; {cost}"
    )


MEASURES = (practice, standings, recaps, pages, hoarding)
