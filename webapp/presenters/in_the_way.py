"""The question asked when a game against the computer holds the table that is wanted."""

from webapp.presenters.parts import Model
from webapp.tables.codes import Code
from webapp.tables.next_game.company import Company
from webapp.tables.table import Table

_MOST_NAMED = 4


class InTheWay(Model, frozen=True):
    code: Code
    number: int
    names: tuple[str, ...]
    # What was tapped on the home page, to be sent again with the answer.
    game: str
    company: Company
    rule: str


def in_the_way(table: Table, game: str, company: Company, rule: str) -> InTheWay:
    names = tuple(each.name for each in table.people[:_MOST_NAMED])
    return InTheWay(table.code, table.games_dealt, names, game, company, rule)
