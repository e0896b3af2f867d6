"""One phone's attempt at a day's deal: setting its table, and how it went."""

from datetime import date
from random import Random
from typing import NamedTuple

from webapp.games import daily
from webapp.games.daily import Deal, Mark
from webapp.games.protocol import Level
from webapp.games.record import Record
from webapp.games.registry import DAILY
from webapp.tables.codes import Code
from webapp.tables.daily.state import Daily
from webapp.tables.identity import Phone
from webapp.tables.next_game import dealing
from webapp.tables.seats import seating
from webapp.tables.table import Table


class Finish(NamedTuple):
    score: int
    par: int
    #: Best first, so that they tell nothing of any one row or card.
    marks: tuple[Mark, ...]

    @property
    def on_par(self) -> int:
        return self.score - self.par


class Attempt(NamedTuple):
    day: date
    #: None once its table is no longer kept.
    code: Code | None
    finish: Finish | None


def begin(table: Table, phone: Phone, name: str, day: date, deal: Deal, rng: Random) -> Table:
    """Set an empty table. Like practice, it counts in no standings."""
    table = table.but(practice=True, daily=Daily(day=day, par=deal.par))
    table = seating.add_bot(seating.seat_person(table, name, phone), phone, Level.HARD)
    table = dealing.dealt(table.preferring(hints=False), rng)
    match = table.game_in_play()
    return dealing.with_record(table, match, Record(match.record.players, deal.position))


def finish_of(table: Table) -> Finish | None:
    if not (table.daily and table.match and table.match.position.finished):
        return None
    position = table.match.position
    marks = sorted(DAILY.marks(position.state, daily.PLAYER), key=list(Mark).index)
    return Finish(daily.score(position), table.daily.par, tuple(marks))
