"""A phone's tables and games. Nothing is replayed, so a damaged one spoils nothing."""

from contextlib import suppress
from dataclasses import dataclass

import msgspec
from sqlalchemy import Text, cast, or_, select

from webapp.games.registry import GAMES
from webapp.storage.models import GameRow, TableRow, VisitRow
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.table import Phone, Seating

_MOST_LISTED = 40


@dataclass(frozen=True, slots=True)
class Listing:
    code: Code
    game: str
    names: list[str]
    #: 0 for a lobby.
    number: int = 0
    #: None until the game is over.
    winners: list[int] | None = None

    @property
    def sound(self) -> bool:
        return self.game in GAMES and set(self.winners or ()) <= set(range(len(self.names)))


def listings(store: Store, phone: Phone) -> list[Listing]:
    """This phone's lobbies and games, latest first."""
    query = (
        select(
            TableRow.code,
            TableRow.seating,
            GameRow.game,
            GameRow.number,
            cast(GameRow.names, Text).label("names"),
            cast(GameRow.winners, Text).label("winners"),
        )
        .join(VisitRow, VisitRow.code == TableRow.code)
        .outerjoin(GameRow, GameRow.code == TableRow.code)
        .where(VisitRow.phone == phone, or_(VisitRow.seated, GameRow.winners.is_not(None)))
        # Unfinished first, so that no number of past games can crowd one out.
        .order_by(GameRow.winners.is_not(None), TableRow.changed_at.desc(), GameRow.number.desc())
        .limit(_MOST_LISTED)
    )
    found = []
    for row in store.in_session(lambda session: session.execute(query).all()):
        with suppress(msgspec.DecodeError):
            if row.number:
                names = msgspec.json.decode(row.names, type=list[str])
                winners = row.winners and msgspec.json.decode(row.winners, type=list[int])
                found.append(Listing(row.code, row.game, names, row.number, winners))
            else:
                seating = msgspec.json.decode(row.seating, type=Seating)
                found.append(Listing(row.code, seating.game, [p.name for p in seating.players]))
    return [listing for listing in found if listing.sound]
