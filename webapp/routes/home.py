"""The way in: the home page, opening a table and finding one by its code."""

from enum import StrEnum, auto

from flask import Blueprint, Response, render_template, request, url_for

from webapp.games.protocol import Level
from webapp.games.registry import GAMES
from webapp.presenters import home as presenter
from webapp.storage import archive
from webapp.storage.listings import listings, tables_of
from webapp.tables import apart, seating
from webapp.tables.codes import read_code, seat_token
from webapp.tables.table import Table
from webapp.web import fields, links, phones, screens
from webapp.web.at_table import checked_code
from webapp.web.services import services

routes = Blueprint("home", __name__)

_BOTS_AT_A_BIG_TABLE = 3


class Company(StrEnum):
    """Only how the lobby is first filled: any table can become any mix."""

    ONE_PHONE = auto()
    OWN_PHONES = auto()
    COMPUTER = auto()
    APART = auto()


@routes.get("/")
def home() -> str:
    app, phone = services(), phones.this_phone()
    page = presenter.home_page(listings(app.store, phone), phone, app.store.now())
    moved = "moved" in request.args and bool(page.tables.sections or page.past)
    return render_template("home.html", page=page, moved=moved, settings=app.settings)


@routes.get("/my-tables")
def my_tables() -> str | Response:
    """The part of the home page that keeps itself current."""
    if not phones.wants_fragment():
        return screens.go_to(url_for("home.home"))
    app, phone = services(), phones.this_phone()
    app.limits.views.spend(phone)
    tables = presenter.tables(tables_of(app.store, phone), phone, app.store.now())
    return render_template("home_tables.html", tables=tables)


@routes.post("/tables")
def open_table() -> Response:
    company = fields.as_choice(Company, fields.text("company"))
    if not (game := GAMES.get(fields.text("game"))):
        raise fields.Garbled
    if (rule := fields.text("rule")) and rule not in game.further_lessons:
        raise fields.Garbled
    phones.require_cookie()
    phone = phones.this_phone()

    def fill(table: Table) -> Table:
        for index in range(game.seats[0] if company is Company.ONE_PHONE else 1):
            table = seating.seat(table, phones.remembered_name(index), phone)
        if company is Company.COMPUTER:
            for _ in range(min(_BOTS_AT_A_BIG_TABLE, (game.usual_seats or game.seats[-1]) - 1)):
                table = seating.add_bot(table, phone, Level.MEDIUM)
        if company is Company.APART:
            table = apart.begin(table, phone)
        return seating.set_options(table, phone, {rule: True}) if rule else table

    services().limits.new_tables.spend(phones.address())
    table = services().store.open(game.name, fill)
    phones.remember(table)
    return screens.go_to(screens.path_of(table))


@routes.get("/join")
def find_table() -> Response:
    typed = request.args.get("code", "")
    if token := links.token_in(typed):
        return screens.go_to(url_for("moving.arrive", token=token))
    if (token := seat_token(typed)) and (code := read_code(typed)):
        return screens.go_to(url_for("table.seats.offer", code=code, token=token))
    table = services().store.get(checked_code(typed))
    return screens.go_to(screens.path_of(table))


@routes.get("/healthz")
def health() -> Response:
    archive.check_health(services().store)
    return Response("ok\n", mimetype="text/plain")


@routes.get("/manifest.webmanifest")
def manifest() -> Response:
    return Response(render_template("manifest.json"), mimetype="application/manifest+json")
