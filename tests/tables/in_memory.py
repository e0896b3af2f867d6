"""Tables with no database behind them, for tests that draw thousands of screens."""

from random import Random

from flask import current_app, render_template

from webapp.games.record import Record
from webapp.presenters import sheets
from webapp.presenters.table import table_page, uncovered
from webapp.tables.next_game import dealing
from webapp.tables.seats import handover
from webapp.tables.table import Table
from webapp.tables.views.screen import Screen

WATCHER = "watcher"


def table_at(position, names, phones):
    """`phones` names the phone of each seat."""
    empty = Table.empty("KXQ7M", position.game.name, now=1).preferring(hints=True)
    table = dealing.resume(empty, Record(tuple(names), position), Random(0))
    for player, phone in zip(table.players, phones, strict=True):
        table = handover.use_link(table, phone, player.link)
    return table


def screen_of(table, phone):
    return Screen(table, phone, table.changed_at)


# Each of these needs a request context.


def draw(table, phone):
    macros = current_app.jinja_env.get_template("table/screen.html").module
    return macros.screen(table_page(screen_of(table, phone)))


def draw_sheets(table, phone):
    screen = screen_of(table, phone)
    pages = {"table/log.html": sheets.log, f"{screen.game}/cards.html": sheets.cards}
    return [
        render_template(template, frame="sheet.html", code=table.code, page=page(screen))
        for template, page in pages.items()
    ]


def draw_uncovered(table, phone, seat, hint):
    page = uncovered(screen_of(table, phone), seat, hint)
    return render_template("table/secret.html", page=page, hint=hint, pad="")
