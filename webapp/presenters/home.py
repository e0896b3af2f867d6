"""The home page's lists of this phone's tables and games."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto

from msgspec import structs

from webapp.presenters.parts import Model
from webapp.presenters.past import PastGame, past_game
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.needs import TURNS, Need
from webapp.tables.standings import scores
from webapp.tables.standings.state import Totals
from webapp.tables.state import TableState
from webapp.tables.views.listing import Listing

# Any more would not fit on the first screen.
_UNFOLDED = 3
_MOST_OFFERS = 2
# Of passing tables whose game is over, again of the others, and on a page of them all.
_MOST_LISTED = 40


class Stage(StrEnum):
    """In the order that they are listed."""

    YOUR_TURN = auto()
    ASKED = auto()
    WAITING = auto()
    #: Between games, and offered in place of a new table.
    AGAIN = auto()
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
    playing: bool
    names: tuple[str, ...]
    #: Games won in all, and points in the game in play. Each is empty until there are some.
    wins: tuple[Score, ...]
    points: tuple[Score, ...]
    #: Whom the game is waiting for, if not this phone.
    awaited: tuple[str, ...]
    need: Need | None
    paused: bool
    deleted: bool
    seated: bool
    put_away: bool
    seconds_ago: int
    #: The game is waiting only for a seat that nobody has taken.
    unopened: bool = False


class Section(Model, frozen=True):
    stage: Stage
    entries: tuple[Entry, ...]


class Tables(Model, frozen=True):
    #: What to do next, and the rest, which is folded away.
    sections: tuple[Section, ...]
    more: tuple[Section, ...]
    #: How many of them want an answer from this phone.
    turns: int
    #: When any of them last moved on.
    latest: float
    #: How many more there are, in the whole list.
    unlisted: int

    @property
    def any(self) -> bool:
        return bool(self.sections or self.unlisted)

    @property
    def folded(self) -> int:
        return sum(len(each.entries) for each in self.more)


class AllTables(Model, frozen=True):
    number: int
    listed: tuple[Entry, ...]
    put_away: tuple[Entry, ...]
    more: bool


class Home(Model, frozen=True):
    tables: Tables
    past: tuple[PastGame, ...]
    older: tuple[PastGame, ...]


def home_page(listings: Sequence[Listing], phone: Phone, now: float) -> Home:
    past = tuple(past_game(each) for each in listings if each.winners is not None)
    return Home(tables(listings, phone, now), past[:_UNFOLDED], past[_UNFOLDED:])


def tables(listings: Sequence[Listing], phone: Phone, now: float) -> Tables:
    every = _latest_first(listings)
    offered = _offered(every, phone)
    entries = [_entry(each, table, phone, now) for each, table in _for_home(every, phone)]
    entries = [
        structs.replace(each, stage=Stage.AGAIN)
        if each.stage is Stage.RESTING and each.code in offered
        else each
        for each in entries
    ]
    first, rest = _next_and_rest(entries)
    latest = max((each.at for each in listings if each.seating), default=0)
    turns = sum(each.stage in (Stage.YOUR_TURN, Stage.ASKED) for each in entries)
    return Tables(_sections(first), _sections(rest), turns, latest, len(every) - len(entries))


def _next_and_rest(entries: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    """After those that want an answer come one game to carry on and one table to play at again."""
    latest = {each.stage: each for each in reversed(entries)}

    def urgency(entry: Entry) -> tuple[bool, int]:
        repeats = entry.stage in (Stage.WAITING, Stage.AGAIN) and entry is not latest[entry.stage]
        return repeats or entry.stage is Stage.RESTING, list(Stage).index(entry.stage)

    ordered = sorted(entries, key=urgency)
    return ordered[:_UNFOLDED], ordered[_UNFOLDED:]


def _sections(entries: Sequence[Entry]) -> tuple[Section, ...]:
    staged = {stage: tuple(each for each in entries if each.stage is stage) for stage in Stage}
    return tuple(Section(stage, found) for stage, found in staged.items() if found)


def just_put_away(listings: Iterable[Listing], phone: Phone, code: Code | None) -> Code | None:
    """None once it is back, so that a reload does not say otherwise."""
    away = any(each.code == code and _is_put_away(each, phone) for each in listings)
    return code if away else None


def all_tables(listings: Sequence[Listing], phone: Phone, now: float, number: int) -> AllTables:
    """Those that are put away come last."""
    every = sorted(_latest_first(listings), key=lambda pair: _is_put_away(pair[0], phone))
    end = max(number, 1) * _MOST_LISTED
    entries = [_entry(each, table, phone, now) for each, table in every[end - _MOST_LISTED : end]]
    listed, away = (tuple(e for e in entries if e.put_away is flag) for flag in (False, True))
    return AllTables(max(number, 1), listed, away, len(every) > end)


def _for_home(
    every: Iterable[tuple[Listing, TableState]], phone: Phone
) -> Iterator[tuple[Listing, TableState]]:
    """Only passing tables that need nothing are ever crowded out."""
    passing: Counter[bool] = Counter()
    for listing, table in every:
        if _is_put_away(listing, phone):
            continue
        if not (_is_lasting(listing, table) or listing.needs(phone)):
            passing[ended := listing.between_games] += 1
            if passing[ended] > _MOST_LISTED:
                continue
        yield listing, table


def _is_lasting(listing: Listing, table: TableState) -> bool:
    """Not a lobby, practice, or a single game against the computer."""
    return not table.practice and listing.number >= (1 if len(table.people) > 1 else 2)


def _is_put_away(listing: Listing, phone: Phone) -> bool:
    return listing.put_away_with is not None and not listing.needs(phone)


def _latest_first(listings: Iterable[Listing]) -> list[tuple[Listing, TableState]]:
    """A table that has been joined to another of them is listed as that one."""
    ordered = sorted(listings, key=lambda each: -each.at)
    found = [(each, each.seating) for each in ordered if each.seating]
    codes = {each.code for each, _ in found}
    return [(each, it) for each, it in found if each.playing or it.standings.moved_to not in codes]


def _entry(listing: Listing, table: TableState, phone: Phone, now: float) -> Entry:
    progress = listing.progress if listing.playing else None
    need = next(iter(listing.needs(phone)), None)
    mine = any(each.holder == phone for each in listing.awaited)
    won = scores.all_time(table)
    wins = [Score(each.name, won[each.id]) for each in table.players]
    return Entry(
        code=listing.code,
        game=listing.game,
        title=table.preferences.title,
        practice=table.practice,
        stage=_stage(listing, need),
        dealt=bool(listing.number),
        playing=listing.playing,
        names=tuple(listing.names),
        wins=tuple(wins) if table.standings.totals != Totals() else (),
        points=tuple(map(Score, listing.names, progress.scores)) if progress else (),
        awaited=() if mine else tuple(each.name for each in listing.awaited if not each.open),
        unopened=bool(listing.awaited) and all(each.open for each in listing.awaited),
        need=need,
        seated=phone in table.phones,
        put_away=_is_put_away(listing, phone),
        paused=bool(table.this_game.hold),
        deleted=bool(table.access.deleted),
        seconds_ago=max(0, int(now - listing.at)),
    )


def _stage(listing: Listing, need: Need | None) -> Stage:
    if need and need.wants_an_answer:
        return Stage.YOUR_TURN if need.kind in TURNS else Stage.ASKED
    return Stage.WAITING if listing.playing and not listing.practice else Stage.RESTING


def _offered(every: Iterable[tuple[Listing, TableState]], phone: Phone) -> set[Code]:
    """Tables of people come before those with only bots for company."""
    free = [
        (listing, table)
        for listing, table in every
        if listing.between_games and not table.practice and len(table.players) > 1
        if phone in table.phones and not table.access.deleted and listing.put_away_with is None
    ]
    with_people = [pair for pair in free if sum(not each.bot for each in pair[1].players) > 1]
    return {listing.code for listing, _ in with_people[:_MOST_OFFERS] or free[:1]}
