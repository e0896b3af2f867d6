"""What the routes under /t/CODE share: finding the table, and changing it for this phone."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from flask import Blueprint, Response, g, request

from webapp.tables import handover
from webapp.tables.codes import Code, read_code
from webapp.tables.refusals import UnknownTable
from webapp.tables.table import Phone, Table
from webapp.web import screens
from webapp.web.phones import COOKIE, address, this_phone
from webapp.web.services import services

_P = ParamSpec("_P")


def at_table() -> Blueprint:
    routes = Blueprint("table", __name__, url_prefix="/t/<code>")
    routes.url_value_preprocessor(_take_code)
    routes.before_request(_admit)
    return routes


def _take_code(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.typed_code = (values or {}).pop("code")


def _admit() -> None:
    g.code = checked_code(g.typed_code)
    if request.method == "POST":
        services().limits.moves.spend(this_phone())


def checked_code(typed: str) -> Code:
    """To whoever is guessing, every code is wrong but where they have a seat, or a link to one."""
    if not (code := read_code(typed)):
        raise UnknownTable
    app, phone = services(), this_phone()
    if app.limits.own_wrong_codes.used_up(phone) or app.limits.wrong_codes.used_up(address()):
        table = app.store.get(code)
        token = (request.view_args or {}).get("token", "")
        if phone not in table.phones and not handover.linked(table, token):
            raise UnknownTable
    return code


def this_table() -> Table:
    app, phone = services(), this_phone()
    table = app.store.get(g.code)
    if phone in table.phones:
        app.limits.views.spend(phone)
    else:
        # Anyone can be a new phone by changing a cookie, so their address is counted as well.
        onlookers = f"{table.code} {address()}"
        app.limits.views.spend(phone if COOKIE in request.cookies else onlookers)
        app.limits.watchers_views.spend(onlookers)
    return app.presence.heard_from(table, phone)


def change(
    edit: Callable[Concatenate[Table, Phone, _P], Table], *args: _P.args, **kwargs: _P.kwargs
) -> Table:
    app, phone = services(), this_phone()
    table = app.store.change(g.code, lambda table: edit(table, phone, *args, **kwargs))
    app.clock.mind(table)
    return app.presence.heard_from(table, phone)


def act(
    edit: Callable[Concatenate[Table, Phone, _P], Table], *args: _P.args, **kwargs: _P.kwargs
) -> Response:
    """Make a change, and answer with the table as it then is."""
    return screens.after_change(change(edit, *args, **kwargs))
