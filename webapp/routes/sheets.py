"""What opens beside the game: the menu, the invitation, the log and the like."""

from flask import Blueprint, Response

from webapp.tables.refusals import Stale
from webapp.web import screens
from webapp.web.at_table import this_table
from webapp.web.services import services
from webapp.web.sharing import qr_image, shareable

routes = Blueprint("sheets", __name__)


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
    link = shareable(screens.path_of(this_table()))
    return Response(qr_image(link), mimetype="image/svg+xml")
