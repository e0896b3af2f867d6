import gc

import pytest
from jinja2 import MemcachedBytecodeCache

from tests.support.phone import Phone, import_table
from tests.support.postgres import Postgres
from webapp.app import create_app
from webapp.settings import Settings
from webapp.web import catalogues


class Compiled(dict):
    """Stands in for memcached, so that each test's app need not compile the templates again."""

    set = dict.__setitem__


COMPILED = MemcachedBytecodeCache(Compiled())


class Time:
    """The app's clock, which moves only when a test says so."""

    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


class Room:
    """An app, and shortcuts for putting phones round its tables."""

    def __init__(self, database_url, time=None, **settings):
        self.time = time or Time()
        self.settings = Settings(database_url=database_url, secret_key="for tests", **settings)
        self.app = create_app(self.settings, self.time)
        self.app.testing = True
        self.app.jinja_env.bytecode_cache = COMPILED
        self.services = self.app.extensions["partyline"]
        self.store = self.services.store

    def phone(self, table=None):
        return Phone(self.app.test_client(), table)

    def seat(self, position, *groups, players=None):
        """A phone for each group of seats; by default, a phone for each seat."""
        path, links = import_table(self.store, position, players)
        phones = []
        for group in groups or [[seat] for seat in range(position.seats)]:
            phones.append(self.phone(path))
            for seat in group:
                phones[-1].take_seat(links[seat])
        return phones

    def table(self, phone):
        return self.store.get(phone.table.removeprefix("/t/"))

    def wait(self, seconds, here=()):
        """Let time pass with the chores running, while the phones that are `here` call in."""
        for _ in range(seconds):
            self.time.now += 1
            for phone in here:
                phone.post("/here")
            self.services.presence.sweep()
            self.services.clock.tick()

    def leave(self, phone, here=()):
        """Lock a phone for long enough that the table sees it as away."""
        phone.post("/here", leaving="yes")
        self.wait(int(self.settings.away_after) + 1, here)


def pytest_configure():
    catalogues.compile_changed()


def pytest_collection_modifyitems(items):
    for item in items:
        starts_a_server = "Server" in vars(item.module) or "server" in item.fixturenames
        if starts_a_server or "postgres" in item.fixturenames or "postgresql" in item.name:
            item.add_marker("slow")


def pytest_collection_finish():
    """The imports and the tests live for the whole run, so looking for garbage there is waste."""
    gc.freeze()


@pytest.fixture(scope="session")
def postgres():
    """One for each pytest process, started by the first test that needs it."""
    with Postgres() as server:
        yield server


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'partyline.db'}"


@pytest.fixture
def postgresql_url(postgres):
    return postgres.emptied()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """Every test that uses a database runs on both. `-k "not postgresql"` leaves one out."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def open_room(database_url):
    """Opens an app with chosen settings. A second one shares the database, as after a restart."""
    rooms = []

    def open_room(**settings):
        rooms.append(Room(database_url, rooms[0].time if rooms else None, **settings))
        return rooms[-1]

    yield open_room
    for room in rooms:
        room.store.engine.dispose()


@pytest.fixture
def room(open_room):
    return open_room()
