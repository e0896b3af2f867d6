"""Databases prepared before a server starts."""

import sqlite3
from contextlib import closing
from functools import partial
from random import Random

from tests.games.deals import power, random_game
from tests.support.phone import import_table
from webapp.app import create_app
from webapp.games.record import Record
from webapp.settings import Settings
from webapp.tables.codes import new_code
from webapp.tables.next_game import dealing


def store_of(server):
    settings = Settings(database_url=server.environment["DATABASE_URL"], secret_key="for tests")
    return create_app(settings).extensions["partyline"].store


def import_record(server, text):
    record = Record.from_json(text)
    table = store_of(server).open(
        record.position.game.name, partial(dealing.resume, record=record, rng=Random(0))
    )
    return f"/t/{table.code}"


def collecting(moves):
    """POWER after that many Collects, so that an early move and a late one are the same move."""
    return power(moves=[f"{number % 2} collect" for number in range(moves)])


def fill(server, games):
    """Copy one finished three-round Election, with its moves, under that many other codes."""
    store = store_of(server)
    *_, finished = random_game("election", 2, {}, seed=1)
    original = import_table(store, finished)[0].removeprefix("/t/")
    store.engine.dispose()
    with closing(sqlite3.connect(store.engine.url.database)) as database, database:
        database.execute("CREATE TEMP TABLE codes (new PRIMARY KEY)")
        codes = set()
        while len(codes - {original}) < games:
            codes.update(new_code() for _ in range(games - len(codes - {original})))
        database.executemany("INSERT INTO codes VALUES (?)", zip(codes - {original}))
        for table in ("tables", "games", "moves"):
            names = [column[1] for column in database.execute(f"PRAGMA table_info({table})")]
            copied = ", ".join("new" if name == "code" else name for name in names)
            database.execute(
                f"INSERT INTO {table} SELECT {copied} FROM codes CROSS JOIN {table}"
                " WHERE code = ? ORDER BY new",
                (original,),
            )
