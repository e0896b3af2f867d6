"""A table's past: summed for its standings, or all of it to keep."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import msgspec
from sqlalchemy import Connection, bindparam, select

from webapp import threads
from webapp.games.record import written
from webapp.storage import rows
from webapp.storage.models import GameRow, MoveRow, TableRow
from webapp.storage.standings import backfill, results
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.standings import joining
from webapp.tables.standings.ledger import History, history_of
from webapp.tables.standings.past import Past, as_played
from webapp.tables.standings.state import JoinedTable
from webapp.tables.state import TableState
from webapp.tables.table import Table

#: A few milliseconds' worth.
_MOST_GAMES_ON_THE_LOOP = 100

# The code of a table that is deleted part-way through could be given to another.
_GAME = (
    select(GameRow)
    .join(TableRow)
    .where(GameRow.code == bindparam("code"), GameRow.number == bindparam("number"))
    .where(TableRow.opened_at == bindparam("opened_at"))
)
_MOVES = (
    select(MoveRow.move)
    .filter_by(code=bindparam("code"), number=bindparam("number"))
    .order_by(MoveRow.seq)
)


def history(store: Store, table: Table, phone: Phone) -> History:
    """As this phone may see it. It is summed once for each game and each correction."""
    joined = _joined(store, table, phone)
    key = (
        (table.code, table.opened_at, table.games_over, table.standings.corrections_made),
        frozenset(person.id for person in table.people),
        tuple(each.code for each, _ in joined),
    )
    if found := store.histories.get(key):
        return found
    backfill.hurry(store, table.code)

    def summed(past: Past) -> History:
        return history_of(as_played(table, past), table.practice)

    if table.games_over + sum(each.games for each, _ in joined) <= _MOST_GAMES_ON_THE_LOOP:
        found = summed(_past(store, table, joined))
    else:
        with threads.turn(about=key):
            if found := store.histories.get(key):  # Whoever had the turn before summed it.
                return found
            found = threads.run_behind(summed, _past(store, table, joined))
    if not any(game.waiting for game in found.games):
        store.histories[key] = found
    return found


def whole_past(store: Store, table: Table) -> Past:
    """For a recount, whoever asked for it."""
    backfill.hurry(store, table.code)
    return _past(store, table, _joined(store, table, None))


def _past(store: Store, table: Table, joined: list[tuple[JoinedTable, TableState]]) -> Past:
    def read(connection: Connection) -> Past:
        own = results.finished(connection, table.code)
        return Past(
            [game for game in own if game.number <= table.games_over],
            [
                (each, as_played(state, Past(list(results.finished(connection, each.code)))))
                for each, state in joined
            ],
        )

    return store.transact(read)


def _joined(
    store: Store, table: Table, phone: Phone | None
) -> list[tuple[JoinedTable, TableState]]:
    """The tables that were joined to this one, of those whose past is this phone's to see."""

    def read(connection: Connection) -> Iterator[tuple[JoinedTable, TableState]]:
        for each in table.standings.joined_tables:
            query = select(TableRow.seating).filter_by(code=each.code, opened_at=each.opened_at)
            with suppress(msgspec.DecodeError):
                state = rows.read_state(
                    connection, each.code, connection.scalar(query) or "", False
                )
                if phone is None or joining.shares_its_past(table, state, phone):
                    yield each, state

    return store.transact(lambda db: list(read(db))) if table.standings.joined_tables else []


def records(store: Store, table: Table, phone: Phone) -> Iterator[str]:
    """Each game that is over, as a line. None is replayed, and only one is in memory at a time."""
    tables = [(each.code, each.opened_at, each.games) for each, _ in _joined(store, table, phone)]
    for code, opened_at, games in (*tables, (table.code, table.opened_at, table.games_over)):
        for number in range(1, games + 1):
            if line := store.transact(partial(_record, code, opened_at, number)):
                yield line + "\n"


def _record(code: Code, opened_at: float, number: int, connection: Connection) -> str | None:
    """None if the game has gone, or is too damaged to be written out."""
    key = {"code": code, "number": number}
    moves = connection.scalars(_MOVES, key).all()
    try:
        game = connection.execute(_GAME, key | {"opened_at": opened_at}).first()
    except ValueError:
        return None
    if not game or game.winners is None:
        return None
    return written(game.game, game.names, game.options, moves, game.stopped, game.conceded)
