"""What opens beside the game: the menu, the invitation, the log and the like."""

from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, abort, request
from markupsafe import Markup

from webapp.tables.refusals import Stale
from webapp.web import screens
from webapp.web.at_table import this_table
from webapp.web.network import home_network_address
from webapp.web.services import services

routes = Blueprint("sheets", __name__)

_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1", "0.0.0.0")
_LONGEST_HOST = 260  # A DNS name and a port. Far more would not fit in a QR code.
_QR_STYLE: dict[str, Any] = {"omitsize": True, "light": "#fff", "border": 3}


@routes.get("/<any(menu, people, reactions, leave):name>")
def plain_sheet(name: str) -> str:
    return screens.sheet(f"table/{name}.html", this_table(), settings=services().settings)


@routes.get("/<any(log, cards):name>")
def game_sheet(name: str) -> str:
    table = this_table()
    if not table.match:
        raise Stale("The game has not started.")
    board = screens.screen_of(table).board()
    template = "table/log.html" if name == "log" else f"{board.game}/cards.html"
    return screens.sheet(template, table, board=board)


@routes.get("/check/<int:seat>")
def check_cards(seat: int) -> str:
    """The privacy screen for a look out of turn, so that a stray tap shows nothing."""
    table = this_table()
    board = screens.screen_of(table).board()
    if seat not in board.covered:
        raise Stale("Those cards are not under this phone’s cover.")
    return screens.sheet("table/check.html", table, board=board, seat=seat)


@routes.get("/invite")
def invite() -> str:
    table = this_table()
    return screens.sheet("table/invite.html", table, link=shareable(screens.path_of(table)))


@routes.get("/qr.svg")
def invitation_code() -> Response:
    image = BytesIO()
    segno.make_qr(shareable(screens.path_of(this_table()))).save(image, kind="svg", **_QR_STYLE)
    return Response(image.getvalue(), mimetype="image/svg+xml")


def qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(**_QR_STYLE))


def shareable(path: str) -> str:
    """An address that works from another phone, which localhost would not."""
    if len(request.host) > _LONGEST_HOST:
        abort(400)
    here = urlsplit(request.host_url)
    if here.hostname in _THIS_COMPUTER and (address := home_network_address()):
        return f"{here.scheme}://{address}{f':{here.port}' if here.port else ''}{path}"
    return request.host_url.rstrip("/") + path
