"""A table that lasts: naming it, and coming back to it."""

from random import Random

from webapp.games.registry import GAMES
from webapp.tables import evening, names, seating
from webapp.tables.table import Phone, Table


def games_over(table: Table) -> int:
    return evening.next_number(table) - 1 - bool(table.playing)


def name(table: Table, phone: Phone, typed: str) -> Table:
    """A blank takes the name away."""
    table.require_seated(phone)
    return table.but(title=names.tidy(typed))


def come_back(table: Table, phone: Phone, game: str, rng: Random = evening.CHANCE) -> Table:
    """To this game's lobby. Whoever cannot deal it offers it. A game in play is left alone."""
    table.require_seated(phone)
    if table.playing:
        return table
    table = evening.go_to_lobby(table, phone, wanted=True)
    if game not in GAMES:
        return table
    if table.may_host(phone):
        return seating.with_game(table, game)
    if not (table.match and evening.has_enough(table)):
        return table
    return evening.rematch(seating.with_game(table, game), phone, evening.next_number(table), rng)
