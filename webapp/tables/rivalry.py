"""A table that lasts: naming it, and coming back to it."""

from webapp.games.registry import GAMES
from webapp.tables import evening, names, seating
from webapp.tables.table import Phone, Table


def games_over(table: Table) -> int:
    return evening.next_number(table) - 1 - bool(table.playing)


def name(table: Table, phone: Phone, typed: str) -> Table:
    """A blank takes the name away."""
    table.require_seated(phone)
    return table.but(title=names.tidy(typed))


def come_back(table: Table, phone: Phone, game: str) -> Table:
    """To its lobby, with this game chosen if the phone may choose. A game in play is left alone."""
    table.require_seated(phone)
    if table.playing:
        return table
    if game in GAMES and table.may_host(phone):
        table = seating.choose_game(table, phone, game)
    return evening.go_to_lobby(table, phone, wanted=True)
