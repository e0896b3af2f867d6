"""The app in the test's own process, behind Flask's test client."""

from random import Random

from tests.support.compiled import COMPILED
from tests.support.phone import Phone, import_table
from webapp.app import create_app
from webapp.settings import Settings


class Time:
    """The app's clock, which moves only when a test says so."""

    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


class Room:
    """An app with its own clock and seeded dice, and shortcuts for seating phones at its tables."""

    def __init__(self, database_url, time=None, rng=None, **settings):
        self.time = time or Time()
        self.rng = rng or Random(0)
        self.settings = Settings(database_url=database_url, secret_key="for tests", **settings)
        self.app = create_app(self.settings, self.time, self.rng)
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
