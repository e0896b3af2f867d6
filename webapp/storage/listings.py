"""Lists of tables and games. They are read without a replay, so a damaged one spoils nothing."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, Text, and_, bindparam, cast, select, update

from webapp.storage import rows
from webapp.storage.daily.attempt_rows import NOT_AN_ATTEMPT
from webapp.storage.models import GameRow, TableRow, VisitRow
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.progress import Progress, progress_of
from webapp.tables.refusals import Damaged, Unavailable, UnknownTable
from webapp.tables.seats import access
from webapp.tables.standings.results import Result
from webapp.tables.state import TableState
from webapp.tables.views.listing import Listing

_T = TypeVar("_T")

_MOST_GAMES = 40
# As text, or one that cannot be decoded would fail the whole query.
_NAMES, _WINNERS = cast(GameRow.names, Text), cast(GameRow.winners, Text)
_OVER = GameRow.winners.is_not(None)

_TABLES = (
    select(TableRow, GameRow.game, _NAMES, _OVER.label("over"))
    .join(VisitRow)
    .outerjoin(GameRow, and_(GameRow.code == TableRow.code, GameRow.number == TableRow.games))
    .add_columns(VisitRow.seen_at, VisitRow.put_away)
    .where(VisitRow.phone == bindparam("phone"), NOT_AN_ATTEMPT)
    .order_by(_OVER, TableRow.changed_at.desc())
)
_GAMES = select(
    GameRow.code, GameRow.game, GameRow.number, GameRow.dealt_at, GameRow.result, _NAMES, _WINNERS
).where(_OVER)
_PHONES_GAMES = (
    _GAMES.add_columns(TableRow.seating)
    .join(TableRow)
    .join(VisitRow, VisitRow.code == GameRow.code)
    .where(VisitRow.phone == bindparam("phone"), GameRow.number >= TableRow.games - _MOST_GAMES)
    .where(NOT_AN_ATTEMPT)
    .order_by(GameRow.dealt_at.desc(), GameRow.number.desc())
    .limit(_MOST_GAMES)
)


def listings(store: Store, phone: Phone) -> list[Listing]:
    """This phone's tables, those with a game in play first; then its past games. Latest first."""
    past = store.transact(lambda connection: list(_past(connection, phone)))
    return tables_of(store, phone) + [each for each in past if each.sound]


def tables_of(store: Store, phone: Phone) -> list[Listing]:
    found = store.transact(lambda connection: list(_tables(connection, phone)))
    return [_with_progress(store, each) for each in found if each.sound]


def put_away(store: Store, phone: Phone, code: Code) -> None:
    """Until the phone opens it, or it has a need that it does not have now."""
    for each in tables_of(store, phone):
        if each.code == code:
            needs = replace(each, put_away_with=None).needs(phone)
            _set_put_away(store, phone, code, "\n".join(need.key for need in needs))


def bring_back(store: Store, phone: Phone, code: Code) -> None:
    _set_put_away(store, phone, code, None)


def _set_put_away(store: Store, phone: Phone, code: Code, keys: str | None) -> None:
    change = update(VisitRow).filter_by(code=code, phone=phone).values(put_away=keys)
    store.transact(lambda connection: connection.execute(change))


def count_waiting(store: Store, phone: Phone) -> int:
    """How many tables want an answer from this phone."""
    tables = tables_of(store, phone)
    return sum(any(need.wants_an_answer for need in each.needs(phone)) for each in tables)


def _tables(connection: Connection, phone: Phone) -> Iterator[Listing]:
    for row in connection.execute(_TABLES, {"phone": phone}).all():
        with suppress(msgspec.DecodeError):
            playing = bool(row.games and not row.over)
            seating = rows.read_state(connection, row.code, row.seating, playing)
            if not access.belongs(seating, phone):
                continue
            known = None if row.put_away is None else frozenset(row.put_away.splitlines())
            if playing:
                game, names = row.game, msgspec.json.decode(row.names or "", type=list[str])
            else:
                game, names = seating.preferences.game, [player.name for player in seating.players]
            progress = _if_readable(row.progress, Progress)
            yield Listing(
                Code(row.code),
                game,
                names,
                row.games,
                between_games=bool(row.over),
                seen_at=row.seen_at,
                put_away_with=known,
                at=progress.at if progress else row.changed_at,
                seating=seating,
                progress=progress,
                practice=seating.practice,
            )


def _past(connection: Connection, phone: Phone) -> Iterator[Listing]:
    state_of = cache(partial(rows.read_state, connection, playing=False))
    for row in connection.execute(_PHONES_GAMES, {"phone": phone}).all():
        with suppress(msgspec.DecodeError):
            table = state_of(row.code, row.seating)
            if access.belongs(table, phone) and not table.access.deleted:
                yield _game(row, table)


def _game(row: Any, table: TableState) -> Listing:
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
    """A game left in play by a release has too little stored, and is replayed this once."""
    if not listing.playing or (listing.progress and listing.progress.prompt):
        return listing
    with suppress(Damaged, UnknownTable, Unavailable):
        if match := (table := store.get(listing.code)).playing:
            at = listing.progress.at if listing.progress else table.this_game.moved_at
            progress = progress_of(match, at or table.changed_at)
            listing = replace(listing, progress=progress, at=progress.at)
            unchanged = update(TableRow).filter_by(code=table.code, revision=table.revision)
            statement = unchanged.values(progress=msgspec.json.encode(progress).decode())
            store.transact(lambda connection: connection.execute(statement))
    return listing
