"""The pages about a phone rather than a table: its notifications, and moving to another."""

from collections.abc import Iterable

from webapp.presenters.parts import Model
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.views.listing import Listing


class Notifications(Model, frozen=True):
    back: Code | None
    #: As far as the server can tell. The page's script knows better.
    secure: bool
    #: The server's public key; empty if it sends to no push service.
    key: str
    on: bool
    has_tables: bool


class Moving(Model, frozen=True):
    back: Code | None
    has_tables: bool
    players: tuple[str, ...] = ()


class MadeLink(Model, frozen=True):
    back: Code | None
    link: str
    #: None for a recovery link, which does not expire.
    minutes: int | None = None
    #: It is for the home-screen app on this same phone.
    for_app: bool = False
    players: tuple[str, ...] = ()
    #: Where the page asks whether a link that works once has been used.
    check: str = ""


class Arrival(Model, frozen=True):
    token: str
    tables: int
    #: The table, if the link is for only one.
    code: Code | None
    #: This is the phone that made it.
    own: bool
    players: tuple[str, ...]
    needs_a_new_recovery_link: bool


def players_on(phone: Phone, tables: Iterable[Listing], code: Code | None) -> tuple[str, ...]:
    """Whose seats a link gives: at one table, or else at all."""
    seatings = (each.seating for each in tables if each.seating and code in (None, each.code))
    names = (player.name for each in seatings for player in each.players if player.phone == phone)
    return tuple(dict.fromkeys(names))
