"""The page where a table's standings are corrected, and its corrections undone."""

from collections.abc import Iterable
from enum import StrEnum, auto

from webapp.presenters.parts import Model
from webapp.presenters.past import PastGame, finished_game
from webapp.presenters.rivalry import PageOfGames, names_of, page_of_games
from webapp.tables.codes import Code
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.standings import corrections, joining
from webapp.tables.standings.ledger import History
from webapp.tables.standings.past import Who
from webapp.tables.standings.state import Correction, JoinedRecords, LeftOut
from webapp.tables.table import Table
from webapp.tables.views.listing import Listing


class Kind(StrEnum):
    RECORDS = auto()
    GAME = auto()
    TABLE = auto()


class Made(Model, frozen=True):
    number: int
    kind: Kind
    #: None if an earlier release made it.
    by: str | None
    names: tuple[str, ...] = ()
    game: PastGame | None = None
    table: Code | None = None


class Choice(Model, frozen=True):
    id: PlayerId
    name: str
    played: int


class OtherTable(Model, frozen=True):
    code: Code
    title: str
    names: tuple[str, ...]
    games: int


class Corrections(Model, frozen=True):
    code: Code
    may_correct: bool
    #: Latest first.
    made: tuple[Made, ...]
    records: tuple[Choice, ...]
    past: PageOfGames
    #: Those on this page that still count.
    counting: tuple[PastGame, ...]
    tables: tuple[OtherTable, ...]


def corrections_page(
    table: Table, phone: Phone, history: History, latest: int | None, tables: Iterable[Listing]
) -> Corrections:
    past = page_of_games(table, history, latest)
    made = (_made(table, history, each) for each in reversed(table.standings.corrections))
    may_correct = corrections.may_correct(table, phone)
    return Corrections(
        code=table.code,
        may_correct=may_correct,
        made=tuple(each for each in made if each and (may_correct or not each.table)),
        records=_records(table, history),
        past=past,
        counting=tuple(it for it in past.games if (it.winner or it.drawn) and not it.left_out),
        tables=tuple(
            OtherTable(each.code, other.preferences.title, tuple(each.names), each.number)
            for each in tables
            if (other := each.seating) and each.between_games and each.code != table.code
            if joining.may_be_joined(other, phone)
        ),
    )


def _records(table: Table, history: History) -> tuple[Choice, ...]:
    """Also those who have a seat and no game yet, who may be someone come back."""
    named, records = names_of(table, history), table.standings.records()
    rivals = (*history.among_people.rivals, *history.against_bots.rivals)
    seated: dict[Who, str] = {
        each.id: each.name for each in table.players if each.person and each.id not in records
    }
    return tuple(
        Choice(who, name, sum(each.played for each in rivals if each.who == who))
        for who, name in (seated | named).items()
        if not isinstance(who, str)
    )


def _made(table: Table, history: History, correction: Correction) -> Made | None:
    """None for a game that this phone may not see."""
    names = {person.id: person.name for person in table.people}
    number, change = correction.number, correction.change
    by = None if correction.by is None else names.get(correction.by, "")
    if isinstance(change, JoinedRecords):
        pair = names.get(change.extra, ""), names.get(change.into, "")
        return Made(number, Kind.RECORDS, by, names=pair)
    if isinstance(change, LeftOut):
        games = (each for each in history.games if each[:2] == (change.code, change.number))
        game = next(games, None)
        return game and Made(number, Kind.GAME, by, game=finished_game(game, practice=False))
    return Made(number, Kind.TABLE, by, table=change.code)
