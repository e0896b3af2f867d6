"""Many phones in one event loop. Each keeps a stream open, and plays what it is offered."""

import asyncio
import re
import secrets
import time
from contextlib import asynccontextmanager
from random import Random

import aiohttp

_PROMPT = re.compile(r'name="prompt" value="([^"]+)"')
_MOVE = re.compile(r'name="move" value="([^"]+)"')
_REVISION = re.compile(r'data-revision="(\d+)"')
_INTERLUDE = re.compile(r'name="interlude" value="(\d+)"')
_PATIENCE = 30


@asynccontextmanager
async def network(server, address=None):
    """Taps share a pool of kept-alive connections, as they do behind Fly's proxy."""
    async with aiohttp.ClientSession(
        server.url,
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(sock_read=_PATIENCE * 4),
        auto_decompress=False,
        headers={"Fly-Client-IP": address} if address else {},
    ) as session:
        yield session


class Phone:
    def __init__(self, session):
        self.session = session
        self.cookie = {"Cookie": f"phone={secrets.token_urlsafe(24)}"}
        self.screen = ""
        self.heard_at = 0
        self.changed = asyncio.Event()

    async def post(self, path, **fields):
        headers = self.cookie | {"HX-Request": "true"}
        async with self.session.post(path, data=fields, headers=headers) as response:
            body = await response.text()
            assert response.status < 400, (path, fields, response.status, body[-200:])
            return response.headers.get("HX-Redirect")

    async def status(self, path, htmx=False, method="GET", fields=None):
        headers = self.cookie | ({"HX-Request": "true"} if htmx else {})
        async with self.session.request(method, path, data=fields, headers=headers) as response:
            await response.read()
            return response.status

    async def size(self, path):
        async with self.session.get(path, headers=self.cookie, raise_for_status=True) as response:
            return len(await response.read())

    async def open(self, path, **query):
        return await self.session.get(f"{path}/events", headers=self.cookie, params=query)

    async def resume(self, path):
        """As a page does when its stream has dropped."""
        self.stream = await self.open(path, since=_REVISION.search(self.screen)[1])
        assert self.stream.status == 200
        await self.stream.content.readline()

    async def listen(self, path):
        self.stream = await self.open(path)
        assert self.stream.status == 200
        self.reader = asyncio.create_task(self._read())
        await asyncio.wait_for(self.changed.wait(), _PATIENCE)

    async def _read(self):
        async for line in self.stream.content:
            if line.startswith(b"data: "):
                self.screen, self.heard_at = line.decode(), time.perf_counter()
                self.changed.set()

    def hang_up(self):
        self.reader.cancel()
        self.stream.close()


class Table:
    def __init__(self, path, phones):
        self.path = path
        self.phones = phones
        self.rng = Random(path)

    @classmethod
    async def deal(cls, session, game, seats, guests_session=None):
        guests = [Phone(guests_session or session) for _ in range(seats - 1)]
        phones = [host := Phone(session), *guests]
        path = await host.post("/tables", game=game, company="own_phones")
        for number, guest in enumerate(guests):
            await guest.post(f"{path}/join", name=f"Guest {number}")
        await host.post(f"{path}/setup", do="deal 1")
        return await cls(path, phones).listening()

    @classmethod
    async def take_seats(cls, session, path, links):
        phones = [Phone(session) for _ in links]
        for phone, link in zip(phones, links, strict=True):
            await phone.post(link)
        return await cls(path, phones).listening()

    async def listening(self):
        for phone in self.phones:
            await phone.listen(self.path)
        return self

    def hang_up(self):
        for phone in self.phones:
            phone.hang_up()

    async def tap(self, phone, action, **fields):
        """Returns the seconds from the tap until the last other phone had its new screen."""
        for each in self.phones:
            each.changed.clear()
        tapped_at = time.perf_counter()
        await phone.post(f"{self.path}/{action}", **fields)
        async with asyncio.timeout(_PATIENCE):
            for each in self.phones:
                await each.changed.wait()
        return max(each.heard_at for each in self.phones if each is not phone) - tapped_at

    async def move(self, wanted=""):
        """Make one move, after dismissing any result. Returns None once the game is over."""
        for phone in self.phones:
            if interlude := _INTERLUDE.search(phone.screen):
                await self.tap(phone, "dismiss", interlude=interlude[1])
        for phone in self.phones:
            offered = [move for move in _MOVE.findall(phone.screen) if not move.endswith("swap")]
            if offered := [move for move in offered if wanted in move]:
                # Most claims stand, as they do at a real table.
                odds = [10 if move.endswith("allow") else 1 for move in offered]
                [move] = self.rng.choices(offered, odds)
                return await self.tap(
                    phone, "moves", move=move, prompt=_PROMPT.search(phone.screen)[1]
                )
        return None


class FloorTable(Table):
    @classmethod
    async def deal(cls, session, game, seats):
        phones = [Phone(session) for _ in range(seats)]
        return await cls(f"/t/{secrets.token_hex(4)}", phones).listening()

    async def move(self, wanted=""):
        return await self.tap(self.phones[0], "moves", move="0 place 3", prompt="1.3")
