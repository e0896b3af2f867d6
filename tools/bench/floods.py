"""Visitors who send too much, too slowly or too often."""

import asyncio
import time
from contextlib import suppress
from random import Random

from tests.games.deals import election, lay_round
from tests.support.phone import import_table
from tools.bench import databases
from tools.bench.neighbours import neighbours, tally
from tools.bench.phones import Phone, Table, network
from tools.bench.servers import NO_LIMIT, cpu_seconds, public_server, verdict

VISITOR = "192.0.2.1"
PLAIN_FORM = "application/x-www-form-urlencoded"
PART = b'--cut\r\nContent-Disposition: form-data; name="a"\r\n\r\n\r\n'


def upload(number, kind=PLAIN_FORM, size=1_000_000):
    """Each from an address of its own, which is the worst case."""
    return (
        f"POST /records HTTP/1.1\r\nFly-Client-IP: 10.0.{number // 256}.{number % 256}\r\n"
        f"Content-Type: {kind}\r\nContent-Length: {size}\r\n\r\n"
    ).encode()


async def send(server, *parts):
    """The answer's status, or "closed"."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    try:
        with suppress(ConnectionError):
            for part in parts:
                writer.write(part)
                await writer.drain()
            if line := await reader.readline():
                return int(line.split()[1])
        return "closed"
    finally:
        writer.transport.abort()


async def compile_templates(server):
    """Which is done once, for whoever comes first, and so is not the cost of any one visitor."""
    for path in (b"/records", b"/nowhere"):
        await send(server, b"GET %b HTTP/1.1\r\n\r\n" % path)


async def forms(folder):
    kinds = {
        "many fields": (PLAIN_FORM, b"a&" * 500_000),
        "many parts": ("multipart/form-data; boundary=cut", PART * 19_000 + b"--cut--"),
        "one escaped field": (PLAIN_FORM, b"record=" + b"%41" * 333_000),
    }
    for name, (kind, body) in kinds.items():
        with public_server(folder) as app:
            await compile_templates(app)
            async with neighbours(app) as cost:
                sent = (send(app, upload(number, kind, len(body)), body) for number in range(15))
                statuses = await asyncio.gather(*sent)
        met = verdict(cost.megabytes < 200, "under 200 MB")
        yield f"15 forms of 1 MB, {name}: {tally(statuses)} {met}; {cost}"


async def stalls(folder):
    """The deadlines are shortened, so as not to wait for them."""
    piece, header = b"x" * 60_000, b"A: " + b"x" * 60_000 + b"\r\n"
    small = b"POST /tables HTTP/1.1\r\nA: %b\r\nContent-Length: 16000\r\n\r\n" % piece[:16_000]
    loads = {
        "600 stalled uploads": [(upload(number), *[piece] * 15) for number in range(600)],
        "100 requests with 6 MB of headers": [(b"GET / HTTP/1.1\r\n", *[header] * 99)] * 100,
        "2,000 stalled requests of 31 KB": [(small, piece[:15_000])] * 2000,
    }
    for name, requests in loads.items():
        with public_server(folder, request_timeout=4) as app:
            await compile_templates(app)
            async with neighbours(app) as cost:
                began = time.perf_counter()
                statuses = await asyncio.gather(*(send(app, *parts) for parts in requests))
                seconds = time.perf_counter() - began
        yield f"{name}: {tally(statuses)} within {seconds:.1f} s; {cost}"


async def herd(folder):
    """After a restart, each page resumes its stream at its next try, within a second and a half.

    Once alone, for the CPU, and once among other tables.
    """
    app, rng = public_server(folder, new_tables_per_hour=NO_LIMIT), Random(0)

    async def come_back(phone, path):
        await asyncio.sleep(rng.uniform(0, 1.5))
        await phone.resume(path)

    def restart():
        for table in tables:
            table.hang_up()
        app.stop()
        app.start()

    async def all_come_back():
        began, before = time.perf_counter(), cpu_seconds(app)
        await asyncio.gather(*(come_back(p, t.path) for t in tables for p in t.phones))
        return time.perf_counter() - began, cpu_seconds(app) - before

    with app:
        async with network(app, VISITOR) as session:
            tables = [await Table.deal(session, "election", 2) for _ in range(500)]
            for table in tables:
                await table.move()
            restart()
            seconds, spent = await all_come_back()
            restart()
            async with neighbours(app) as cost:
                await all_come_back()
            for table in tables:
                table.hang_up()
    met = verdict(spent < 3, "3 s")
    yield f"1,000 phones reconnecting: {spent:.1f} s of CPU {met}, over {seconds:.1f} s; {cost}"


async def codes(folder):
    app = public_server(folder)
    path, [link, _] = import_table(databases.store_of(app), election())
    with app:
        async with network(app, VISITOR) as session, neighbours(app) as cost:
            clumsy, guest, invited = (Phone(session) for _ in range(3))
            typed = [await clumsy.status("/join?code=CCCCC") for _ in range(100)]
            opened = await guest.status(path)
            guessed = [await Phone(session).status("/t/CCCCC") for _ in range(500)]
            offered = await invited.status(link)
            await invited.post(link)
            seated = await invited.status(path)
    yield (
        f"100 wrong codes from one phone: {tally(typed)}; another there then gets {opened}"
        f" {verdict(opened == 200, '200')}. 500 more from new phones: {tally(guessed)}; a seat link"
        f" then gets {offered} {verdict(offered == seated == 200, '200')}; {cost}"
    )


async def watchers(folder):
    app = public_server(folder)
    store = databases.store_of(app)
    paths = [import_table(store, election())[0] for _ in range(40)]
    with app:
        async with network(app, VISITOR) as session, network(app, "192.0.2.2") as elsewhere:
            async with neighbours(app) as cost:
                busy = Phone(session)
                views = [await busy.status(f"{paths[0]}?since=0", htmx=True) for _ in range(3200)]
                other = await Phone(session).status(paths[0])
            met = verdict(other == 200, "200")
            yield f"one busy watcher: {tally(views)}; another then gets {other} {met}; {cost}"

            async with neighbours(app) as cost:
                streams = [await Phone(session).open(path) for path in paths for _ in range(50)]
                streams.append(other := await Phone(elsewhere).open(paths[0]))
            statuses, met = [each.status for each in streams], verdict(other.status == 200, "200")
            for stream in streams:
                stream.close()
    yield (
        f"one address opening streams: {tally(statuses[:-1])};"
        f" another then gets {statuses[-1]} {met}; {cost}"
    )


async def malformed(folder):
    odd = [b"GET /join?code=\xff HTTP/1.1\r\n\r\n"]
    odd += [
        b"GET / HTTP/1.1\r\nHost: %b\r\n\r\n" % host for host in (b"[", b"a..b", b"[1:2]", b"xn--")
    ]
    nameless = b"--cut\r\nContent-Disposition: form-data\r\n\r\n\r\n--cut--"
    head = upload(0, "multipart/form-data; boundary=cut", len(nameless))
    odd.append(head + nameless)
    with public_server(folder) as app:
        async with neighbours(app) as cost:
            statuses = [await send(app, request) for request in odd * 300]
    met = verdict(set(statuses) == {400}, "400")
    yield f"raw bytes, malformed hosts and parts with no name: {tally(statuses)} {met}; {cost}"


async def heads(folder):
    """Each is followed on its connection by a request that a stray body would spoil."""
    with public_server(folder) as app:
        path, _ = app.import_table(lay_round(election(rounds=1)))
        both = f"HEAD {path}/games.jsonl HTTP/1.1\r\n\r\nGET /healthz HTTP/1.0\r\n\r\n".encode()
        async with neighbours(app) as cost:
            following = []
            for _ in range(20):
                reader, writer = await asyncio.open_connection("127.0.0.1", app.port)
                writer.write(both)
                following.append((await reader.read()).split(b"\r\n\r\n")[1][:12].decode())
                writer.close()
    met = verdict(set(following) == {"HTTP/1.1 200"}, "no body")
    yield f"what follows HEAD of a table's games: {tally(following)} {met}; {cost}"


MEASURES = (forms, stalls, herd, codes, watchers, malformed, heads)
