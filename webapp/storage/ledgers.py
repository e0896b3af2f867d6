"""A game's result is stored once, in the transaction that adds it to its table's ledger."""

import msgspec
from sqlalchemy import Connection, and_, delete, insert, select, update

from webapp.storage.models import GameRow, LedgerRow
from webapp.tables.codes import Code
from webapp.tables.ledger import Ledger, counted
from webapp.tables.results import Result, result_of
from webapp.tables.table import Match, Seating, Table

#: Worded as its index is, which holds only these games.
UNCOUNTED = and_(GameRow.winners.is_not(None), GameRow.result.is_(None))
#: About ten milliseconds' worth of replay.
_MOST_MOVES_AT_ONCE = 300


def count_if_quick(connection: Connection, table: Table, match: Match) -> None:
    """As a game ends. A long one is left to `counting`, and so is one that has to wait its turn."""
    if match.position.game.bluffing and len(match.position.moves) > _MOST_MOVES_AT_ONCE:
        return
    earlier = select(GameRow.number).where(
        GameRow.code == table.code, UNCOUNTED, GameRow.number < match.number
    )
    if connection.scalar(earlier.limit(1)) is None:
        result = result_of(match.record, table.changed_at)
        count(connection, table.code, table, match, result)


def count(connection: Connection, code: Code, table: Seating, match: Match, result: Result) -> bool:
    """False if it was not counted: someone else got there first, or the ledger was damaged."""
    if not set_result(connection, code, match.number, result):
        return False
    if (before := read(connection, code)) is None:
        return False
    values = {"ledger": msgspec.json.encode(counted(before, table, match, result)).decode()}
    if not connection.execute(update(LedgerRow).filter_by(code=code).values(values)).rowcount:
        connection.execute(insert(LedgerRow).values(code=code, **values))
    return True


def set_result(connection: Connection, code: Code, number: int, result: Result) -> bool:
    this = update(GameRow).where(GameRow.code == code, GameRow.number == number, UNCOUNTED)
    stored = connection.execute(this.values(result=msgspec.json.encode(result).decode()))
    return bool(stored.rowcount)


def read(connection: Connection, code: Code) -> Ledger | None:
    """None for a damaged one, which is thrown away so that its games are counted afresh."""
    text = connection.scalar(select(LedgerRow.ledger).filter_by(code=code))
    try:
        return msgspec.json.decode(text or "{}", type=Ledger)
    except msgspec.DecodeError:
        connection.execute(update(GameRow).filter_by(code=code).values(result=None))
        connection.execute(delete(LedgerRow).filter_by(code=code))
        return None
