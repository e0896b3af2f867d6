"""The one gate in front of a table: whether this request may see it, and what it gets if not."""

from datetime import timedelta

from flask import Response, after_this_request, current_app, g, render_template, request, url_for
from itsdangerous import BadSignature, URLSafeSerializer

from webapp.presenters import door as presenter
from webapp.tables.seats import access, handover
from webapp.tables.table import Table
from webapp.web import daily_door, joined_tables
from webapp.web.phones import remembered_name, this_phone, wants_fragment
from webapp.web.services import services

#: Seconds for which a phone that saw a table while it was open may go on watching it.
_WATCHING_LASTS = 12 * 3600
_RENEWED_AFTER = 3600
# What a phone that is kept out may still ask for. Each of these checks for itself.
_WAITING = "table.door.wait"
_AT_THE_DOOR = ("table.door.join", _WAITING)
# A result fetches these by itself, and a TV must not be sent off its page for them.
_UNASKED_FOR = ("table.past_games.result.highlight", "table.past_games.result.luck")
_UNDOING = "table.door.restore"


class KeptOut(Exception):
    def __init__(self, table: Table) -> None:
        self.table = table


def check(table: Table) -> Table:
    """Before a table is shown or changed."""
    if not _admits(table):
        raise KeptOut(table)
    if table.daily:
        daily_door.check_route(table)
    return table


def _admits(table: Table) -> bool:
    phone = this_phone()
    if table.daily:
        return may_see(table)
    if table.access.deleted:
        return request.endpoint == _UNDOING and access.belongs(table, phone)
    if request.endpoint in _AT_THE_DOOR or has_a_link(table):
        return True
    return may_see(table) or joined_tables.lends_its_games(table)


def has_a_link(table: Table) -> bool:
    token = (request.view_args or {}).get("token")
    return bool(token and handover.linked(table, token))


def may_see(table: Table) -> bool:
    if not table.daily or this_phone() in table.phones:
        return _is_let_in(table)
    finished = daily_door.has_finished(table)
    return finished and (_is_let_in(table) or daily_door.is_a_tablemates(table))


def _is_let_in(table: Table) -> bool:
    if access.shuts_out(table, phone := this_phone()):
        return False
    if access.belongs(table, phone) or any(r.by == phone and r.due for r in table.requests):
        return True
    age = _watching_for(table)
    if age >= _RENEWED_AFTER and access.is_open(table, is_in_use(table)):
        _let_watch(table)
        return True
    return age < _WATCHING_LASTS


def is_in_use(table: Table) -> bool:
    """Asked once in a request, so that an edit that is run again needs no query."""
    if "in_use" not in g:
        app = services()
        g.in_use = app.store.now() - app.presence.last_heard(table) < app.settings.close_after
    return bool(g.in_use)


# A watcher's pass. It is a cookie, so that looking stores nothing and any process can read it.


def _signer(table: Table) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], f"{table.code} {table.opened_at}")


def _watching_for(table: Table) -> float:
    try:
        since: float = _signer(table).loads(request.cookies.get(f"watching-{table.code}", ""))
    except BadSignature:
        return _WATCHING_LASTS
    return services().store.now() - since


def _let_watch(table: Table) -> None:
    name, value = f"watching-{table.code}", _signer(table).dumps(int(services().store.now()))

    def with_pass(response: Response) -> Response:
        lasts, secure = timedelta(seconds=_WATCHING_LASTS), request.is_secure
        response.set_cookie(
            name, value, lasts, path="/t", secure=secure, httponly=True, samesite="Lax"
        )
        return response

    if request.method == "GET" and not g.setdefault("has_pass", False):
        g.has_pass = True
        after_this_request(with_pass)


def page(table: Table, status: int) -> Response:
    if table.daily:
        return Response(render_template("daily/sealed.html"), status)
    model = presenter.door(table, this_phone(), services().store.now())
    html = render_template("table/door.html", page=model, remembered=remembered_name())
    return Response(html, status)


def keep_out(error: KeptOut) -> Response:
    table = error.table
    if table.access.deleted and request.endpoint == _WAITING and wants_fragment():
        return Response(status=204)  # Its page is asking whether it has been brought back.
    status = 404 if table.access.deleted else 403
    if wants_fragment() and request.endpoint in _UNASKED_FOR:
        return Response(status=status)
    if wants_fragment():
        address = url_for("table.screen.show", code=table.code)
        return Response(status=status, headers={"HX-Redirect": address})
    return page(table, status)
