"""What the routes under /t/CODE share: finding the table, and changing it for this phone."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from flask import Blueprint, Response, g, request

from webapp.tables.codes import Code, read_code
from webapp.tables.identity import Phone
from webapp.tables.refusals import UnknownTable
from webapp.tables.seats import access
from webapp.tables.table import Table
from webapp.web import door
from webapp.web.phones import COOKIE, address, this_phone
from webapp.web.rendering import screens
from webapp.web.services import services
from webapp.web.storage_quota import charged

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
    store, phone = services().store, this_phone()
    if request.method == "POST":
        services().limits.moves.spend(phone)
        # A move needs no read: `change` checks again, on the table as it is written.
        if phone in (cached := store.at_least(g.code, 0)).phones and not cached.access.deleted:
            return
    g.table = door.check(store.get(g.code))


def checked_code(typed: str) -> Code:
    """To whoever is guessing, every code is wrong but where they belong, or have a seat's link."""
    if not (code := read_code(typed)):
        raise UnknownTable
    app, phone = services(), this_phone()
    if app.limits.own_wrong_codes.used_up(phone) or app.limits.wrong_codes.used_up(address()):
        table = app.store.get(code)
        if not (access.belongs(table, phone) or door.has_a_link(table)):
            raise UnknownTable
    return code


def read_table() -> Table:
    """Without counting as a view, or as being there."""
    table: Table | None = g.pop("table", None)
    return table or door.check(services().store.get(g.code))


def this_table() -> Table:
    app, phone, table = services(), this_phone(), read_table()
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
    g.pop("table", None)
    checked = charged(lambda table: edit(door.check(table), phone, *args, **kwargs))
    table = app.store.change(g.code, checked)
    app.clock.wake_if_due(table)
    return app.presence.heard_from(table, phone)


def act(
    edit: Callable[Concatenate[Table, Phone, _P], Table], *args: _P.args, **kwargs: _P.kwargs
) -> Response:
    """Make a change, and answer with the table as it then is."""
    return screens.after_change(change(edit, *args, **kwargs))
