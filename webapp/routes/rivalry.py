"""A table that lasts: its name, standings and past games."""

import time
from collections.abc import Iterator

from flask import Blueprint, Response, render_template, request, url_for

from webapp.games.phrases import say
from webapp.presenters.daily import DaysWon, days_won
from webapp.presenters.rivalry import rivalry_page
from webapp.storage.daily.days import of_phones
from webapp.storage.standings import history
from webapp.tables import keeping
from webapp.tables.daily import company
from webapp.tables.next_game import preferences, rematch
from webapp.tables.refusals import Refusal
from webapp.tables.table import Table
from webapp.web import joined_tables, phones
from webapp.web.at_table import change, this_table
from webapp.web.http import fields
from webapp.web.rendering import screens
from webapp.web.services import services

routes = Blueprint("rivalry", __name__)

_BETWEEN_GAMES = 0.001  # Seconds in which the other tables get their turn.


@routes.get("/rivalry")
def show() -> str | Response:
    app, table = services(), this_table()
    if elsewhere := joined_tables.lead_on(table):
        return elsewhere
    latest = fields.as_number(asked) if (asked := request.args.get("latest")) else None
    past = history.history(app.store, table, phones.this_phone())
    days = keeping.days_kept(table, app.settings)
    page = rivalry_page(table, phones.this_phone(), app.store.now(), past, latest, days)
    return render_template("rivalry/page.html", page=page, days_won=_days_won(table))


def _days_won(table: Table) -> tuple[DaysWon, ...]:
    names = company.names_at(table, phone := phones.this_phone())
    return days_won(phone, names, of_phones(services().store, names)) if len(names) > 1 else ()


@routes.post("/title")
def name() -> Response:
    table = change(preferences.set_title, fields.text("title"))
    return screens.go_to(url_for("table.rivalry.show", code=table.code))


@routes.post("/again")
def come_back() -> Response:
    table = change(rematch.come_back, fields.text("game"), services().store.rng)
    phones.remember(table)
    return screens.go_to(screens.path_of(table))


@routes.get("/games.jsonl")
def download() -> Response:
    app, table, phone = services(), this_table(), phones.this_phone()
    if not (table.games_over or table.standings.joined_tables):
        raise Refusal(say("No game has been finished here yet."))
    app.limits.downloads.spend(phones.address())

    def lines() -> Iterator[str]:
        for line in history.records(app.store, table, phone):
            yield line
            time.sleep(_BETWEEN_GAMES)

    headers = {"Content-Disposition": f'attachment; filename="party-line-{table.code}.jsonl"'}
    return Response(lines(), mimetype="application/jsonl", headers=headers)
