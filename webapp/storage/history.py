"""A table's past: one page of it to read, or all of it to keep."""

from collections.abc import Iterator
from functools import partial

from sqlalchemy import Connection, bindparam, select

from webapp.games.record import written
from webapp.storage import counting, ledgers
from webapp.storage.listings import games_of
from webapp.storage.models import GameRow, MoveRow, TableRow
from webapp.storage.store import Store
from webapp.tables.ledger import Ledger
from webapp.tables.listing import History
from webapp.tables.rivalry import games_over
from webapp.tables.table import Table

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


def history(store: Store, table: Table, numbers: range) -> History:
    """The ledger, and the games with these numbers."""
    read = partial(_history, table=table, numbers=numbers)
    if (found := store.transact(read)).uncounted:
        counting.hurry(store, table.code)
        return store.transact(read)
    return found


def _history(connection: Connection, table: Table, numbers: range) -> History:
    ledger = ledgers.read(connection, table.code) or Ledger()
    first = ledgers.first_uncounted(connection, table.code)
    uncounted = games_over(table) - first + 1 if first else 0
    return History(ledger, games_of(connection, table, numbers), max(uncounted, 0))


def records(store: Store, table: Table) -> Iterator[str]:
    """Each game that is over, as a line. None is replayed, and only one is in memory at a time."""
    for number in range(1, games_over(table) + 1):
        if line := store.transact(partial(_record, table=table, number=number)):
            yield line + "\n"


def _record(connection: Connection, table: Table, number: int) -> str | None:
    """None if the game has gone, or is too damaged to be written out."""
    key = {"code": table.code, "number": number}
    moves = connection.scalars(_MOVES, key).all()
    try:
        game = connection.execute(_GAME, key | {"opened_at": table.opened_at}).first()
    except ValueError:
        return None
    if not game or game.winners is None:
        return None
    return written(game.game, game.names, game.options, moves, game.stopped, game.conceded)
