"""A phone's tables and games. Nothing is replayed, so a damaged one spoils nothing."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec
from sqlalchemy import Text, and_, cast, select
from sqlalchemy.orm import Session

from webapp.storage.models import GameRow, TableRow, VisitRow
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.listing import Listing
from webapp.tables.table import Phone, Seating

# Of tables, and again of past games, so that neither can crowd the other out.
_MOST_LISTED = 40
# As text, or one that cannot be decoded would fail the whole query.
_NAMES, _WINNERS = cast(GameRow.names, Text), cast(GameRow.winners, Text)


def listings(store: Store, phone: Phone) -> list[Listing]:
    """This phone's tables, those with a game in play first; then its past games. Latest first."""
    found = store.in_session(lambda session: [*_tables(session, phone), *_past(session, phone)])
    return [listing for listing in found if listing.sound]


def _tables(session: Session, phone: Phone) -> Iterator[Listing]:
    latest_game = and_(GameRow.code == TableRow.code, GameRow.number == TableRow.games)
    over = GameRow.winners.is_not(None)
    query = (
        select(TableRow, GameRow.game, _NAMES, over)
        .join(VisitRow)
        .outerjoin(GameRow, latest_game)
        .where(VisitRow.phone == phone, VisitRow.seated)
        .order_by(over, TableRow.changed_at.desc())
        .limit(_MOST_LISTED)
    )
    for table, game, names, between_games in session.execute(query):
        with suppress(msgspec.DecodeError):
            if table.games and not between_games:
                players = msgspec.json.decode(names or "", type=list[str])
            else:
                seating = msgspec.json.decode(table.seating, type=Seating)
                game, players = seating.game, [player.name for player in seating.players]
            yield Listing(Code(table.code), game, players, table.games, None, between_games)


def _past(session: Session, phone: Phone) -> Iterator[Listing]:
    query = (
        select(GameRow.code, GameRow.game, GameRow.number, _NAMES, _WINNERS)
        .join(VisitRow, VisitRow.code == GameRow.code)
        .where(VisitRow.phone == phone, GameRow.winners.is_not(None))
        .order_by(GameRow.dealt_at.desc(), GameRow.number.desc())
        .limit(_MOST_LISTED)
    )
    for code, game, number, names, winners in session.execute(query):
        with suppress(msgspec.DecodeError):
            players = msgspec.json.decode(names, type=list[str])
            yield Listing(
                Code(code), game, players, number, msgspec.json.decode(winners, type=list[int])
            )
