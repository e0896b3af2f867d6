"""The table on a big screen. A cookie changes nothing here, and no request counts as presence."""

from functools import lru_cache, partial
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from flask import Blueprint, Response, current_app, render_template, request, url_for
from jinja2 import Environment
from markupsafe import Markup

from webapp.presenters.tv import Tv, games_with_a_board, tv
from webapp.routes import stream
from webapp.tables.identity import Phone
from webapp.tables.table import Table
from webapp.web.at_table import read_table
from webapp.web.http.sharing import qr_code, shareable
from webapp.web.phones import address, this_phone, wants_fragment
from webapp.web.rendering import screens
from webapp.web.review import highlights
from webapp.web.services import services

_RELOAD_WITHOUT_SCRIPT = 3  # Seconds.

routes = Blueprint("tv", __name__)


class WayIn(NamedTuple):
    """How the room can join."""

    site: str
    #: Part of the page, since a phone's own picture of it is fetched as a sign of presence.
    qr: Markup


@routes.get("/tv", strict_slashes=False)
def show() -> Response:
    table = _watched()
    if wants_fragment() and request.args.get("since") == str(table.revision):
        return Response(status=204)
    page = tv(table, services().store.now())
    draw = partial(_fragment, current_app.jinja_env, _way_in(_link_to(table)), page)
    if wants_fragment():
        return Response(draw())
    fragment = draw(
        highlights.highlight(table.match, on_tv=True) if table.match and page.ending else ""
    )
    html = render_template(
        "tv/page.html",
        page=page,
        fragment=Markup(fragment),
        boards=games_with_a_board(),
        link=shareable(url_for("table.tv.show", code=table.code)),
        reload_after=_RELOAD_WITHOUT_SCRIPT,
    )
    return Response(html)


@routes.get("/tv/events")
def events() -> Response:
    table, now = _watched(), services().store.now
    draw = partial(_fragment, current_app.jinja_env, _way_in(_link_to(table)))
    # Apart from the browser's own streams: it is a watcher's, even where that holds a seat.
    reader = Phone(f"tv {this_phone()}")
    return stream.follow(table, reader, lambda changed: draw(tv(changed, now())))


def _watched() -> Table:
    app = services()
    table = read_table()
    app.limits.views.spend(f"tv {table.code} {address()}")
    return table


def _link_to(table: Table) -> str:
    return shareable(screens.path_of(table))


@lru_cache(maxsize=64)
def _way_in(link: str) -> WayIn:
    return WayIn(urlsplit(link).netloc, qr_code(link))


def _fragment(templates: Environment, way_in: WayIn, page: Tv, highlight: str = "") -> str:
    macros: Any = templates.get_template("tv/screen.html").module
    return str(macros.screen(page, way_in, highlight))
