"""A player as one phone sees them."""

from collections.abc import Callable
from typing import NamedTuple

from webapp.games.protocol import Level
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.seats import (
    handover,
    rights,
)
from webapp.tables.seats.players import Player
from webapp.tables.table import Table


class PlayerView(NamedTuple):
    """A player, without the phone and the link that are theirs alone."""

    id: PlayerId
    name: str
    wins: int
    #: In the running score, from 1. Equals share one.
    place: int
    bot: Level | None
    mine: bool
    editable: bool
    host: bool
    away: bool
    #: A bot is minding the seat for a person.
    minded: bool
    #: That is only until the seat can go to its new phone with no secret.
    changing_hands: bool
    #: The seat waits for someone to join.
    open: bool
    #: The others have put a bot in for the rest of this game.
    benched: bool


ViewOf = Callable[[Player], PlayerView]


def player_view(table: Table, phone: Phone, player: Player, wins: int, place: int) -> PlayerView:
    return PlayerView(
        id=player.id,
        name=player.name,
        wins=wins,
        place=place,
        bot=player.bot,
        mine=player.phone == phone,
        editable=rights.may_manage(table, phone, player),
        host=player.phone is not None and player.phone == table.host,
        away=table.is_absent(player),
        minded=bool(player.bot and player.phone),
        changing_hands=handover.is_changing_hands(player),
        open=player.open,
        benched=player.id in table.this_game.benched,
    )
