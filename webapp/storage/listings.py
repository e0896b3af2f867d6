"""Lists of tables and games. They are read without a replay, so a damaged one spoils nothing."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, Text, and_, bindparam, cast, select, update

from webapp.storage.models import GameRow, LedgerRow, TableRow, VisitRow
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.ledger import Ledger
from webapp.tables.listing import Listing, Progress, progress_of
from webapp.tables.refusals import Damaged, Unavailable, UnknownTable
from webapp.tables.results import Result
from webapp.tables.table import Phone, Seating, Table

_T = TypeVar("_T")

# Of tables, and again of past games, so that neither can crowd the other out.
_MOST_LISTED = 40
# As text, or one that cannot be decoded would fail the whole query.
_NAMES, _WINNERS = cast(GameRow.names, Text), cast(GameRow.winners, Text)
_OVER = GameRow.winners.is_not(None)

_TABLES = (
    select(TableRow, GameRow.game, _NAMES, _OVER.label("over"), LedgerRow.ledger)
    .join(VisitRow)
    .outerjoin(GameRow, and_(GameRow.code == TableRow.code, GameRow.number == TableRow.games))
    .outerjoin(LedgerRow, LedgerRow.code == TableRow.code)
    .where(VisitRow.phone == bindparam("phone"), VisitRow.seated)
    .order_by(_OVER, TableRow.changed_at.desc())
    .limit(_MOST_LISTED)
)
_GAMES = select(
    GameRow.code, GameRow.game, GameRow.number, GameRow.dealt_at, GameRow.result, _NAMES, _WINNERS
).where(_OVER)
_PHONES_GAMES = (
    _GAMES.add_columns(TableRow.seating)
    .join(TableRow)
    .join(VisitRow, VisitRow.code == GameRow.code)
    .where(VisitRow.phone == bindparam("phone"), GameRow.number >= TableRow.games - _MOST_LISTED)
    .order_by(GameRow.dealt_at.desc(), GameRow.number.desc())
    .limit(_MOST_LISTED)
)
_TABLES_GAMES = _GAMES.where(
    GameRow.code == bindparam("code"),
    GameRow.number.between(bindparam("first"), bindparam("last")),
).order_by(GameRow.number.desc())


def listings(store: Store, phone: Phone) -> list[Listing]:
    """This phone's tables, those with a game in play first; then its past games. Latest first."""
    past = store.transact(lambda connection: list(_past(connection, phone)))
    return tables_of(store, phone) + [each for each in past if each.sound]


def tables_of(store: Store, phone: Phone) -> list[Listing]:
    found = store.transact(lambda connection: list(_tables(connection, phone)))
    return [_with_progress(store, each) for each in found if each.sound]


def turns_waiting(store: Store, phone: Phone) -> int:
    return sum(each.awaits(phone) for each in tables_of(store, phone))


def games_of(connection: Connection, table: Table, numbers: range) -> list[Listing]:
    """Those of these games that are over, latest first."""
    wanted = {"code": table.code, "first": numbers.start, "last": numbers.stop - 1}
    found = []
    for row in connection.execute(_TABLES_GAMES, wanted):
        with suppress(msgspec.DecodeError):
            found.append(_game(row, table))
    return [each for each in found if each.sound]


def _tables(connection: Connection, phone: Phone) -> Iterator[Listing]:
    for row in connection.execute(_TABLES, {"phone": phone}):
        with suppress(msgspec.DecodeError):
            seating = msgspec.json.decode(row.seating, type=Seating)
            if row.games and not row.over:
                game, names = row.game, msgspec.json.decode(row.names or "", type=list[str])
            else:
                game, names = seating.game, [player.name for player in seating.players]
            progress = _if_readable(row.progress, Progress)
            yield Listing(
                Code(row.code),
                game,
                names,
                row.games,
                between_games=bool(row.over),
                at=progress.at if progress else row.changed_at,
                seating=seating,
                progress=progress,
                ledger=_if_readable(row.ledger, Ledger) or Ledger(),
                practice=seating.practice,
            )


def _past(connection: Connection, phone: Phone) -> Iterator[Listing]:
    for row in connection.execute(_PHONES_GAMES, {"phone": phone}):
        with suppress(msgspec.DecodeError):
            yield _game(row, msgspec.json.decode(row.seating, type=Seating))


def _game(row: Any, table: Seating) -> Listing:
    result = _if_readable(row.result, Result)
    return Listing(
        Code(row.code),
        row.game,
        msgspec.json.decode(row.names, type=list[str]),
        row.number,
        msgspec.json.decode(row.winners, type=list[int]),
        at=result.at if result else row.dealt_at,
        result=result,
        practice=table.practice,
    )


def _if_readable(text: str | None, kind: type[_T]) -> _T | None:
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(text or "null", type=kind)
    return None


def _with_progress(store: Store, listing: Listing) -> Listing:
    """A game left in play by the first schema has none stored, and is replayed this once."""
    if not listing.playing or listing.progress:
        return listing
    with suppress(Damaged, UnknownTable, Unavailable):
        if match := (table := store.get(listing.code)).playing:
            progress = progress_of(match, table.moved_at or table.changed_at)
            listing = replace(listing, progress=progress, at=progress.at)
            unchanged = update(TableRow).filter_by(code=table.code, revision=table.revision)
            statement = unchanged.values(progress=msgspec.json.encode(progress).decode())
            store.transact(lambda connection: connection.execute(statement))
    return listing
