"""This phone's tables: the home page's list of them, the whole list, and putting one away."""

from flask import Blueprint, Response, render_template, request, url_for

from webapp.presenters import home as presenter
from webapp.storage import listings
from webapp.tables.codes import Code, read_code
from webapp.web import phones
from webapp.web.http import fields, links
from webapp.web.phones import this_phone
from webapp.web.rendering import screens
from webapp.web.services import services

routes = Blueprint("my_tables", __name__, url_prefix="/my-tables")


@routes.before_request
def _count_requests() -> None:
    services().limits.views.spend(this_phone())


@routes.get("")
def current() -> str | Response:
    """The part of the home page that keeps itself current."""
    if not phones.wants_fragment():
        return screens.go_to(url_for("home.home"))
    store, phone = services().store, this_phone()
    tables = presenter.tables(listings.tables_of(store, phone), phone, store.now())
    return render_template("home_tables.html", tables=tables)


@routes.get("/count")
def count() -> Response:
    """For the badge on the app's icon."""
    waiting = listings.count_waiting(services().store, this_phone())
    return Response(str(waiting), mimetype="text/plain")


@routes.get("/all")
def every_table() -> str:
    store, phone = services().store, this_phone()
    number = fields.as_number(request.args.get("page", "1"))
    mine = listings.tables_of(store, phone)
    page = presenter.all_tables(mine, phone, store.now(), number)
    away = presenter.just_put_away(mine, phone, read_code(request.args.get("put_away", "")))
    return render_template("all_tables.html", page=page, away=away)


@routes.post("/put-away")
def put_away() -> Response:
    services().presence.save()  # Or a visit from just before would bring it back.
    listings.put_away(services().store, this_phone(), code := _table())
    return _back(put_away=code)


@routes.post("/bring-back")
def bring_back() -> Response:
    listings.bring_back(services().store, this_phone(), _table())
    return _back()


def _table() -> Code:
    if not (code := links.way_back()):
        raise fields.Garbled
    return code


def _back(put_away: Code | None = None) -> Response:
    page = fields.optional_number("page")
    endpoint = ".every_table" if page else "home.home"
    return screens.go_to(url_for(endpoint, page=page or None, put_away=put_away))
