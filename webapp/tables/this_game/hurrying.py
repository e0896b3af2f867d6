"""A tap that spares people the bots' pauses, until a person next moves."""

from webapp.tables.identity import Phone
from webapp.tables.play import bot_seats
from webapp.tables.seats import rights
from webapp.tables.table import Table


def hurry(table: Table, phone: Phone) -> Table:
    """One that comes late, when a person is being asked or the game is over, changes nothing."""
    rights.require_seated(table, phone)
    if not (match := table.playing) or not set(match.position.waiting) <= set(bot_seats(table)):
        return table
    return table.with_this_game(bots_hurried=True)
