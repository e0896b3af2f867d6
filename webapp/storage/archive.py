"""Questions about many tables at once. None replays a game, so a damaged one spoils nothing."""

import time
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection, Text, and_, cast, delete, or_, select

from webapp.games.registry import GAMES
from webapp.settings import Settings
from webapp.storage import relay
from webapp.storage.models import GameRow, TableRow, VisitRow
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.table import Phone, Seating

_DAY = 86_400
_MOST_LISTED = 40
_DELETED_AT_ONCE = 200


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
    for row in store.transact(lambda connection: connection.execute(query).all()):
        with suppress(msgspec.DecodeError):
            if row.number:
                names = msgspec.json.decode(row.names, type=list[str])
                winners = row.winners and msgspec.json.decode(row.winners, type=list[int])
                found.append(Listing(row.code, row.game, names, row.number, winners))
            else:
                seating = msgspec.json.decode(row.seating, type=Seating)
                found.append(Listing(row.code, seating.game, [p.name for p in seating.players]))
    return [listing for listing in found if listing.sound]


def delete_idle(store: Store, settings: Settings) -> None:
    """In small batches, so that the games in play are not kept waiting."""
    now = store.now()
    idle = or_(
        TableRow.changed_at < now - settings.keep_tables_days * _DAY,
        and_(TableRow.games == 0, TableRow.changed_at < now - settings.keep_lobbies_days * _DAY),
    )
    batch = select(TableRow.code).where(idle).limit(_DELETED_AT_ONCE)
    statement = delete(TableRow).where(idle, TableRow.code.in_(batch)).returning(TableRow.code)

    def delete_some(connection: Connection) -> list[Code]:
        codes = [Code(code) for code in connection.scalars(statement)]
        for code in codes:
            relay.announce(connection, code, None)
        return codes

    while codes := store.transact(delete_some):
        for code in codes:
            store.forget(code)
        time.sleep(0.01)
