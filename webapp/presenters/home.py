"""The home page's lists of this phone's tables and games."""

from collections.abc import Sequence

from webapp.presenters.parts import Model, sharers
from webapp.tables.codes import Code
from webapp.tables.listing import Listing

# Any more would push the games themselves off the first screen.
_UNFOLDED = 3


class Entry(Model, frozen=True):
    code: Code
    game: str
    number: int
    #: Without the winner, if there is one.
    names: tuple[str, ...]
    between_games: bool
    winner: str | None
    sharers: tuple[str, ...]
    drawn: bool


class Home(Model, frozen=True):
    tables: tuple[Entry, ...]
    older_tables: tuple[Entry, ...]
    past: tuple[Entry, ...]


def home_page(listings: Sequence[Listing]) -> Home:
    tables = tuple(_entry(each) for each in listings if each.winners is None)
    past = tuple(_entry(each) for each in listings if each.winners is not None)
    return Home(tables[:_UNFOLDED], tables[_UNFOLDED:], past)


def _entry(listing: Listing) -> Entry:
    names, winners = list(listing.names), listing.winners or ()
    winner = names.pop(winners[0]) if len(winners) == 1 else None
    return Entry(
        listing.code,
        listing.game,
        listing.number,
        tuple(names),
        listing.between_games,
        winner,
        sharers(listing.names, winners),
        len(winners) > 1,
    )
