"""A table that lasts: its name, standings and past games."""

import time
from collections.abc import Iterator

from flask import Blueprint, Response, render_template, request, url_for

from webapp.games.phrases import say
from webapp.presenters.rivalry import page_of_games, rivalry_page
from webapp.storage import archive, history
from webapp.tables import rivalry
from webapp.tables.refusals import Refusal
from webapp.web import fields, phones, screens
from webapp.web.at_table import change, this_table
from webapp.web.services import services

routes = Blueprint("rivalry", __name__)

_BETWEEN_GAMES = 0.001  # Seconds in which the other tables get their turn.


@routes.get("/rivalry")
def show() -> str:
    """For anyone with the code, who can already step through every game that it sums up."""
    app, table = services(), this_table()
    latest = request.args.get("latest")
    numbers = page_of_games(table, fields.as_number(latest) if latest else None)
    past = history.history(app.store, table, numbers)
    days = archive.days_kept(table, app.settings)
    page = rivalry_page(table, phones.this_phone(), app.store.now(), past, numbers, days)
    return render_template("rivalry/page.html", page=page)


@routes.post("/title")
def name() -> Response:
    table = change(rivalry.name, fields.text("title"))
    return screens.go_to(url_for("table.rivalry.show", code=table.code))


@routes.post("/again")
def come_back() -> Response:
    table = change(rivalry.come_back, fields.text("game"), services().store.rng)
    phones.remember(table)
    return screens.go_to(screens.path_of(table))


@routes.get("/games.jsonl")
def download() -> Response:
    app, table = services(), this_table()
    if not rivalry.games_over(table):
        raise Refusal(say("No game has been finished here yet."))
    app.limits.downloads.spend(phones.address())

    def lines() -> Iterator[str]:
        for line in history.records(app.store, table):
            yield line
            time.sleep(_BETWEEN_GAMES)

    headers = {"Content-Disposition": f'attachment; filename="party-line-{table.code}.jsonl"'}
    return Response(lines(), mimetype="application/jsonl", headers=headers)
