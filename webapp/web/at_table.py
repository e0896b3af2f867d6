"""What the routes under /t/CODE share: finding the table, and changing it for this phone."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from flask import Blueprint, Response, g, request

from webapp.tables.codes import Code, read_code
from webapp.tables.refusals import UnknownTable
from webapp.tables.table import Phone, Table
from webapp.web import screens
from webapp.web.phones import address, this_phone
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
    """To an address that is guessing, every code is wrong but those of its own tables."""
    if not (code := read_code(typed)):
        raise UnknownTable
    app = services()
    if app.limits.wrong_codes.used_up(address()) and this_phone() not in app.store.get(code).phones:
        raise UnknownTable
    return code


def this_table() -> Table:
    app, phone = services(), this_phone()
    table = app.store.get(g.code)
    # Watchers share one allowance, since anyone can be a new phone by dropping a cookie.
    app.limits.views.spend(phone if phone in table.phones else table.code)
    return app.presence.heard_from(table, phone)


def change(
    edit: Callable[Concatenate[Table, Phone, _P], Table], *args: _P.args, **kwargs: _P.kwargs
) -> Table:
    app, phone = services(), this_phone()
    table = app.store.change(g.code, lambda table: edit(table, phone, *args, **kwargs))
    return app.presence.heard_from(table, phone)


def act(
    edit: Callable[Concatenate[Table, Phone, _P], Table], *args: _P.args, **kwargs: _P.kwargs
) -> Response:
    """Make a change, and answer with the table as it then is."""
    return screens.after_change(change(edit, *args, **kwargs))
