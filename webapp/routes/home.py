"""The way in: the home page, opening a table and finding one by its code."""

from flask import Blueprint, Response, render_template, request, url_for

from webapp.games.registry import GAMES
from webapp.presenters import home as presenter
from webapp.presenters.in_the_way import in_the_way
from webapp.storage import phone_moves
from webapp.storage.admin import health
from webapp.storage.listings import listings, tables_of
from webapp.tables.codes import read_code, seat_token
from webapp.tables.next_game import preferences
from webapp.tables.next_game.company import Company, bots_are_in_the_way, set_for, usual_table
from webapp.tables.seats import rights
from webapp.tables.table import Table
from webapp.tables.this_game import interruptions
from webapp.web import phones
from webapp.web.at_table import checked_code
from webapp.web.http import fields, links
from webapp.web.rendering import screens
from webapp.web.services import services
from webapp.web.storage_quota import charged

routes = Blueprint("home", __name__)


@routes.get("/")
def home() -> str:
    app, phone = services(), phones.this_phone()
    mine = listings(app.store, phone)
    page = presenter.home_page(mine, phone, app.store.now())
    away = presenter.just_put_away(mine, phone, read_code(request.args.get("put_away", "")))
    moved = "moved" in request.args and bool(page.tables.any or page.past)
    left = phone_moves.can_be_undone(app.store, phone)
    return render_template(
        "home.html", page=page, away=away, moved=moved, left=left, settings=app.settings
    )


@routes.post("/tables")
def open_table() -> Response:
    company = fields.as_choice(Company, fields.text("company"))
    if not (game := GAMES.get(fields.text("game"))):
        raise fields.Garbled
    if (rule := fields.text("rule")) and rule not in game.further_lessons:
        raise fields.Garbled
    phones.require_cookie()
    phone = phones.this_phone()

    app, known = services(), phones.remembered_names()
    mine, ending = tables_of(app.store, phone), fields.optional_number("end")

    def is_in_the_way(table: Table) -> bool:
        return bool(table.playing) and bots_are_in_the_way(table, company)

    def fill(table: Table) -> Table:
        if is_in_the_way(table) and ending == table.games_dealt:
            table = interruptions.end(table, phone, table.games_dealt)
        table = set_for(table, phone, company, game.name, known, mine)
        may_choose = rule and not table.playing and rights.may_host(table, phone)
        return preferences.set_options(table, phone, {rule: True}) if may_choose else table

    goes_on = fields.text("go_on") and not fields.text("fresh")
    if goes_on and (code := usual_table(mine, phone, company, game.name)):
        app.limits.moves.spend(phone)
        if is_in_the_way(table := app.store.change(code, fill)):
            page = in_the_way(table, game.name, company, rule)
            return Response(render_template("in_the_way.html", page=page))
    else:
        app.limits.new_tables.spend(phones.address())
        table = app.store.open(game.name, charged(fill))
    phones.remember(table)
    return screens.go_to(screens.path_of(table))


@routes.get("/join")
def find_table() -> Response:
    typed = request.args.get("code", "")
    if token := links.token_in(typed):
        return screens.go_to(url_for("phone_transfer.arrive", token=token))
    if (token := seat_token(typed)) and (code := read_code(typed)):
        return screens.go_to(url_for("table.seats.offer", code=code, token=token))
    table = services().store.get(checked_code(typed))
    return screens.go_to(screens.path_of(table))


@routes.get("/healthz")
def check_health() -> Response:
    health.check(services().store)
    services().relay.require_listening()
    return Response("ok\n", mimetype="text/plain")


@routes.get("/manifest.webmanifest")
def manifest() -> Response:
    return Response(render_template("manifest.json"), mimetype="application/manifest+json")
