"""Tables with no database behind them, for tests that draw thousands of screens."""

from flask import render_template

from webapp.games.record import Record
from webapp.tables import evening, handover
from webapp.tables.screen import Screen
from webapp.tables.table import Table

URL = "/t/KXQ7M"
WATCHER = "watcher"


def table_at(position, names, phones):
    """`phones` names the phone of each seat."""
    empty = Table(code="KXQ7M", game=position.game.name, opened_at=1, changed_at=1, hints=True)
    table = evening.resume(empty, Record(tuple(names), position))
    for player, phone in zip(table.players, phones, strict=True):
        table = handover.use_link(table, phone, player.link)
    return table


def draw(template, table, phone, **context):
    """Needs a request context."""
    screen = Screen(table, phone, table.changed_at)
    return render_template(template, screen=screen, url=URL, frame="sheet.html", **context)
