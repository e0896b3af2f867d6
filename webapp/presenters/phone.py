"""The pages about a phone rather than a table: its notifications, and moving to another."""

from webapp.presenters.parts import Model
from webapp.tables.codes import Code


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
    #: The table that the page was opened from is all on this phone.
    recoverable: bool


class MadeLink(Model, frozen=True):
    back: Code | None
    link: str
    #: None for a recovery link, which does not expire.
    minutes: int | None = None
    #: It is for the home-screen app on this same phone.
    for_app: bool = False


class Arrival(Model, frozen=True):
    token: str
    tables: int
    #: The table, if this is its recovery link.
    code: Code | None
    #: This is the phone that made it.
    own: bool
