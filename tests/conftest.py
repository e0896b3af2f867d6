import gc
import inspect
import shutil
from pathlib import Path

import hypothesis
import pytest
from hypothesis import HealthCheck

from tests.support.postgres import Postgres
from tests.support.programs import folder_in_memory
from tests.support.room import Room
from webapp.web.i18n import catalogues

# The same examples on every run, and no failure for being slow on a busy machine.
hypothesis.settings.register_profile(
    "steady", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis.settings.load_profile("steady")


def pytest_configure():
    catalogues.compile_changed()


def pytest_generate_tests(metafunc):
    """A test runs on PostgreSQL too if it is marked so, or asks for `database_url` itself."""
    test = metafunc.definition
    asks = "database_url" in inspect.signature(metafunc.function).parameters
    chooses = any("database_url" in mark.args[0] for mark in test.iter_markers("parametrize"))
    wanted = asks or test.get_closest_marker("both_databases")
    if wanted and not chooses and "database_url" in metafunc.fixturenames:
        metafunc.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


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


@pytest.fixture(scope="session")
def empty_sqlite_file():
    """It has the schema and no rows. A copy costs less than a new one."""
    with folder_in_memory() as folder:
        Room(f"sqlite:///{folder}/empty.db").store.engine.dispose()
        yield Path(folder, "empty.db")


@pytest.fixture
def sqlite_url():
    """Of a file that does not exist yet."""
    with folder_in_memory() as folder:
        yield f"sqlite:///{folder}/partyline.db"


@pytest.fixture
def postgresql_url(postgres):
    return postgres.emptied()


@pytest.fixture
def database_url(request, sqlite_url):
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("postgresql_url")
    shutil.copy(request.getfixturevalue("empty_sqlite_file"), sqlite_url.removeprefix("sqlite:///"))
    return sqlite_url


@pytest.fixture(params=["sqlite", "postgresql"])
def blank_url(request, sqlite_url):
    """Of a database with no schema."""
    if request.param == "sqlite":
        return sqlite_url
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def open_room(database_url):
    """Opens an app with chosen settings. A second one shares the database, as after a restart."""
    rooms = []

    def open_room(**settings):
        shared = {"time": rooms[0].time, "rng": rooms[0].rng} if rooms else {}
        rooms.append(Room(database_url, **shared, **settings))
        return rooms[-1]

    yield open_room
    for room in rooms:
        room.store.engine.dispose()


@pytest.fixture
def room(open_room):
    return open_room()
