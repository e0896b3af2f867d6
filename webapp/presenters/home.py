"""The home page's lists of this phone's tables and games."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from webapp.games.registry import GAMES
from webapp.presenters.parts import Model
from webapp.presenters.past import PastGame, past_game
from webapp.tables.codes import Code
from webapp.tables.ledger import as_seated
from webapp.tables.listing import Listing
from webapp.tables.table import Phone, Seating

# Any more would push the games themselves off the first screen.
_UNFOLDED = 3
_MOST_OFFERS = 2


class Stage(StrEnum):
    """In the order that they are listed."""

    YOUR_TURN = auto()
    WAITING = auto()
    RESTING = auto()


class Score(Model, frozen=True):
    name: str
    points: int


class Entry(Model, frozen=True):
    code: Code
    game: str
    title: str
    practice: bool
    stage: Stage
    dealt: bool
    names: tuple[str, ...]
    #: Games won in all, and points in the game in play. Each is empty until there are some.
    wins: tuple[Score, ...]
    points: tuple[Score, ...]
    #: Whom the game is waiting for, if not this phone; and who has asked for a rematch.
    awaited: tuple[str, ...]
    challengers: tuple[str, ...]
    seconds_ago: int
    #: The game is waiting only for a seat that nobody has taken.
    unopened: bool = False


class Section(Model, frozen=True):
    stage: Stage
    entries: tuple[Entry, ...]
    more: tuple[Entry, ...]


class Tables(Model, frozen=True):
    sections: tuple[Section, ...]
    #: At how many it is this phone's turn.
    turns: int
    #: When any of them last moved on.
    latest: float


class Offer(Model, frozen=True):
    """A table to play this game at, in place of a new one."""

    game: str
    code: Code
    title: str
    names: tuple[str, ...]


class Home(Model, frozen=True):
    tables: Tables
    offers: dict[str, tuple[Offer, ...]]
    past: tuple[PastGame, ...]
    older: tuple[PastGame, ...]


def home_page(listings: Sequence[Listing], phone: Phone, now: float) -> Home:
    past = tuple(past_game(each) for each in listings if each.winners is not None)
    offers = {game: _offers(listings, game) for game in GAMES}
    return Home(tables(listings, phone, now), offers, past[:_UNFOLDED], past[_UNFOLDED:])


def tables(listings: Sequence[Listing], phone: Phone, now: float) -> Tables:
    entries = [_entry(each, seating, phone, now) for each, seating in _latest_first(listings)]
    staged = {stage: tuple(each for each in entries if each.stage is stage) for stage in Stage}
    sections = (
        Section(stage, found[:_UNFOLDED], found[_UNFOLDED:])
        for stage, found in staged.items()
        if found
    )
    latest = max((each.at for each in listings if each.seating), default=0)
    return Tables(tuple(sections), len(staged[Stage.YOUR_TURN]), latest)


def _latest_first(listings: Iterable[Listing]) -> list[tuple[Listing, Seating]]:
    ordered = sorted(listings, key=lambda each: -each.at)
    return [(each, each.seating) for each in ordered if each.seating]


def _entry(listing: Listing, table: Seating, phone: Phone, now: float) -> Entry:
    progress = listing.progress if listing.playing else None
    mine = listing.awaits(phone)
    ledger = as_seated(listing.ledger, table)
    wins = [Score(each.name, ledger.wins(each)) for each in table.players]
    asking = table.ready if phone not in table.ready else ()
    return Entry(
        code=listing.code,
        game=listing.game,
        title=table.title,
        practice=table.practice,
        stage=Stage.YOUR_TURN if mine else Stage.WAITING if listing.playing else Stage.RESTING,
        dealt=bool(listing.number),
        names=tuple(listing.names),
        wins=tuple(wins) if ledger.games else (),
        points=tuple(map(Score, listing.names, progress.scores)) if progress else (),
        awaited=() if mine else tuple(each.name for each in listing.awaited if not each.open),
        unopened=bool(listing.awaited) and all(each.open for each in listing.awaited),
        challengers=tuple(each.name for each in table.players if each.phone in asking),
        seconds_ago=max(0, int(now - listing.at)),
    )


def _offers(listings: Iterable[Listing], game: str) -> tuple[Offer, ...]:
    """Tables of people come before those with only bots for company."""
    free = [
        (listing, table)
        for listing, table in _latest_first(listings)
        if listing.between_games and not table.practice and len(table.players) > 1
    ]
    with_people = [pair for pair in free if sum(not each.bot for each in pair[1].players) > 1]
    return tuple(
        Offer(game, listing.code, table.title, tuple(listing.names))
        for listing, table in with_people[:_MOST_OFFERS] or free[:1]
    )
