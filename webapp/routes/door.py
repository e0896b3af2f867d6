"""Coming to a table and leaving it for good: sitting down, knocking, and deleting it."""

from flask import Blueprint, Response, g, request, url_for

from webapp.routes.seats import spend_a_seat_request
from webapp.tables import deleting
from webapp.tables.identity import Phone
from webapp.tables.seats import access, asking, knocking, recognising, seating
from webapp.tables.table import Table
from webapp.web import door, joined_tables, phones
from webapp.web.at_table import act, change, read_table, this_table
from webapp.web.http import fields
from webapp.web.rendering import screens
from webapp.web.services import services

routes = Blueprint("door", __name__)


@routes.post("/join")
def join() -> Response:
    phones.require_cookie()
    joined_tables.turn_away_guests(read_table())
    table, phone = change(_sit_or_knock, fields.text("name")), phones.this_phone()
    if knocking.made_by(table, phone):
        return screens.go_to(url_for(".wait", code=g.code))
    phones.remember(table)
    return screens.after_change(table)


def _sit_or_knock(table: Table, phone: Phone, name: str) -> Table:
    invited = access.is_open(table, door.is_in_use(table)) and not access.shuts_out(table, phone)
    if not (invited or access.belongs(table, phone)):
        services().limits.knocks.spend(phones.address())
        return knocking.knock(table, phone, name)
    someone_else = "someone_else" in request.form
    if not someone_else and (namesake := recognising.by_name(table, phone, name)):
        spend_a_seat_request(table)
        table = table.but(access=table.access.letting_in({phone}))
        return asking.ask(table, phone, namesake.id, patience=0, name=name)
    return seating.join(table, phone, name, someone_else)


@routes.get("/door")
def wait() -> Response:
    """A phone that has knocked stays here until it is answered, even once the table has opened."""
    table = this_table()
    knock = knocking.made_by(table, phones.this_phone())
    if not knock:
        return screens.go_to(screens.path_of(table))
    if not phones.wants_fragment():
        return door.page(table, 200)
    return screens.go_to(request.path) if knock.turned_away else Response(status=204)


@routes.post("/knocks/<int:number>/let-in")
def let_in(number: int) -> Response:
    if "namesake" in request.form:
        return act(knocking.let_in_as_namesake, number, services().settings.handover_countdown)
    return act(knocking.let_in, number)


@routes.post("/knocks/<int:number>/turn-away")
def turn_away(number: int) -> Response:
    return act(knocking.turn_away, number)


@routes.post("/lock")
def lock() -> Response:
    return act(access.lock, "unlock" not in request.form)


@routes.post("/forget")
def forget() -> Response:
    change(access.forget)
    return screens.go_to(url_for("home.home"))


@routes.post("/delete")
def delete() -> Response:
    change(deleting.delete)
    return screens.go_to(url_for("home.home"))


@routes.post("/restore")
def restore() -> Response:
    return screens.go_to(screens.path_of(change(deleting.restore)))
