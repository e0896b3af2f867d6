"""A game's result is stored once, in the transaction that adds it to its table's ledger."""

import msgspec
from sqlalchemy import Connection, and_, bindparam, delete, func, insert, select, update

from webapp.storage.models import GameRow, LedgerRow
from webapp.storage.statements import Statement
from webapp.tables.codes import Code
from webapp.tables.ledger import Ledger, counted
from webapp.tables.results import Result, result_of
from webapp.tables.table import Match, Seating, Table

#: Worded as its index is, which holds only these games.
UNCOUNTED = and_(GameRow.winners.is_not(None), GameRow.result.is_(None))
#: About ten milliseconds' worth of replay.
_MOST_MOVES_AT_ONCE = 200

_ITS_GAMES, _ITS_LEDGER = (row.code == bindparam("this_code") for row in (GameRow, LedgerRow))
_FIRST_UNCOUNTED = Statement(select(func.min(GameRow.number)).where(_ITS_GAMES, UNCOUNTED))
_SET_RESULT = Statement(
    update(GameRow)
    .where(_ITS_GAMES, GameRow.number == bindparam("this_number"), UNCOUNTED)
    .values(result=bindparam("json"))
)
_SELECT = Statement(select(LedgerRow.ledger).where(_ITS_LEDGER))
_UPDATE = Statement(update(LedgerRow).where(_ITS_LEDGER).values(ledger=bindparam("json")))
_INSERT = Statement(insert(LedgerRow).values(code=bindparam("this_code"), ledger=bindparam("json")))


def count_if_quick(connection: Connection, table: Table, match: Match) -> None:
    """As a game ends. A long one is left to `counting`, and so is one that has to wait its turn."""
    if match.position.game.bluffing and len(match.position.moves) > _MOST_MOVES_AT_ONCE:
        return
    if first_uncounted(connection, table.code) == match.number:
        count(connection, table.code, table, match, result_of(match.record, table.changed_at))


def first_uncounted(connection: Connection, code: Code) -> int | None:
    number: int | None = _FIRST_UNCOUNTED.run(connection, {"this_code": code}).fetchall()[0][0]
    return number


def count(connection: Connection, code: Code, table: Seating, match: Match, result: Result) -> None:
    """Unless someone else got there first."""
    if set_result(connection, code, match.number, result) and (before := read(connection, code)):
        after = counted(before, table, match, result)
        values = {"this_code": code, "json": msgspec.json.encode(after).decode()}
        if not _UPDATE.run(connection, values).rowcount:
            _INSERT.run(connection, values)


def set_result(connection: Connection, code: Code, number: int, result: Result) -> bool:
    json = msgspec.json.encode(result).decode()
    values = {"this_code": code, "this_number": number, "json": json}
    return bool(_SET_RESULT.run(connection, values).rowcount)


def read(connection: Connection, code: Code) -> Ledger | None:
    """None for a damaged one, which is thrown away so that its games are counted afresh."""
    found = _SELECT.run(connection, {"this_code": code}).fetchall()
    try:
        return msgspec.json.decode(found[0][0], type=Ledger) if found else Ledger()
    except msgspec.DecodeError:
        connection.execute(update(GameRow).filter_by(code=code).values(result=None))
        connection.execute(delete(LedgerRow).filter_by(code=code))
        return None
