"""A game's result is stored once, and the standings are counted from the stored results."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec
from sqlalchemy import Connection, Text, and_, bindparam, cast, select, update

from webapp.games.protocol import Seat
from webapp.games.registry import GAMES
from webapp.storage.engine.statements import Statement
from webapp.storage.models import GameRow
from webapp.tables.codes import Code
from webapp.tables.identity import PlayerId
from webapp.tables.standings.past import Finished
from webapp.tables.standings.results import Result, result_of
from webapp.tables.table import Match, Table

_OVER = GameRow.winners.is_not(None)
#: Worded as its index is, which holds only these games.
UNCOUNTED = and_(_OVER, GameRow.result.is_(None))
#: About ten milliseconds' worth of replay.
_MOST_MOVES_AT_ONCE = 200

_ITS_GAMES = GameRow.code == bindparam("this_code")
_SET_RESULT = Statement(
    update(GameRow)
    .where(_ITS_GAMES, GameRow.number == bindparam("this_number"), UNCOUNTED)
    .values(result=bindparam("json"))
)
_FINISHED = Statement(
    select(GameRow.number, GameRow.game, GameRow.dealt_at, GameRow.result)
    # As text, or one that cannot be decoded would fail the whole query.
    .add_columns(*(cast(each, Text) for each in (GameRow.lineup, GameRow.names, GameRow.winners)))
    .where(_ITS_GAMES, _OVER)
    .order_by(GameRow.number)
)
_SEATS = msgspec.json.Decoder(tuple[tuple[PlayerId, ...], tuple[str, ...], tuple[Seat, ...]])
_RESULT = msgspec.json.Decoder(Result)


def count_if_quick(connection: Connection, table: Table, match: Match) -> None:
    """As a game ends. A long one is left to `backfill`."""
    if not match.position.game.bluffing or len(match.position.moves) <= _MOST_MOVES_AT_ONCE:
        set_result(connection, table.code, match.number, result_of(match, table.changed_at))


def set_result(connection: Connection, code: Code, number: int, result: Result) -> None:
    """Unless someone else got there first."""
    json = msgspec.json.encode(result).decode()
    _SET_RESULT.run(connection, {"this_code": code, "this_number": number, "json": json})


def finished(connection: Connection, code: Code) -> Iterator[Finished]:
    """Earliest first, with no replay. A damaged game is passed over, and spoils no other."""
    found = _FINISHED.run(connection, {"this_code": code}).fetchall()
    for number, game, dealt_at, json, *seats in found:
        with suppress(msgspec.DecodeError):
            lineup, names, winners = _SEATS.decode(f"[{','.join(seats)}]")
            stored = _sound_result(json, len(lineup)) if json else None
            if json and not stored:  # It is worked out afresh.
                unset = update(GameRow).filter_by(code=code, number=number).values(result=None)
                connection.execute(unset)
            if game in GAMES and len(lineup) == len(names) and _are_seats(winners, len(lineup)):
                result = stored or Result(at=dealt_at, winners=winners)
                yield Finished(code, number, game, lineup, names, result, waiting=not stored)


def _sound_result(json: str, seats: int) -> Result | None:
    try:
        result = _RESULT.decode(json)
    except msgspec.DecodeError:
        return None
    fits = not result.bluffing or len(result.bluffing.habits) == seats
    fits = fits and len(result.places) in (0, seats)
    return result if fits and _are_seats(result.winners, seats) else None


def _are_seats(given: tuple[Seat, ...], seats: int) -> bool:
    return all(0 <= seat < seats for seat in given)
