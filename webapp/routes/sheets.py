"""What opens beside the game: the menu, the invitation, the log and the like."""

from collections.abc import Callable

from flask import Blueprint, Response, request

from webapp.games.phrases import say
from webapp.games.protocol import Seat
from webapp.games.registry import GAMES
from webapp.presenters import sheets
from webapp.tables.keeping import days_kept
from webapp.tables.refusals import Stale
from webapp.tables.this_game.interruptions import REACTIONS
from webapp.web.at_table import this_table
from webapp.web.http.sharing import qr_image, shareable
from webapp.web.rendering import screens
from webapp.web.services import services

routes = Blueprint("sheets", __name__)


@routes.get("/<any(menu, settings, people, reactions, leave):name>")
def plain_sheet(name: str) -> str:
    table, settings = this_table(), services().settings
    screen = screens.screen_of(table)
    if request.args.get("ending") not in (None, "game" if table.playing else "table"):
        raise Stale(say("A new game has started.") if table.playing else say("The game is over."))
    pages: dict[str, Callable[[], object]] = {
        "menu": lambda: sheets.menu(screen, days_kept(table, settings)),
        "settings": lambda: sheets.phone_settings(screen),
        "people": lambda: sheets.people(screen, settings),
        "leave": lambda: sheets.ending(screen),
        "reactions": lambda: REACTIONS,
    }
    folder = "daily" if table.daily and name == "menu" else "table"
    return screens.sheet(f"{folder}/{name}.html", table, page=pages[name]())


@routes.get("/<any(log, cards):name>")
def game_sheet(name: str) -> str:
    table = this_table()
    if not table.match:
        raise Stale(say("The game has not started."))
    screen, game = screens.screen_of(table), table.match.position.game.name
    if name == "log":
        return screens.sheet("table/log.html", table, page=sheets.log(screen))
    return screens.sheet(f"{game}/cards.html", table, page=sheets.cards(screen))


@routes.get("/rules")
def house_rules() -> str:
    """The rules as this table plays them."""
    table = this_table()
    screen = screens.screen_of(table)
    cards = GAMES[screen.game].cards
    return screens.sheet(f"{screen.game}/rules.html", table, cards=cards, options=screen.options)


@routes.get("/check/<int:seat>")
def check_cards(seat: int) -> str:
    """The privacy screen for a look out of turn, so that a stray tap shows nothing."""
    table = this_table()
    screen = screens.screen_of(table)
    since = request.args.get("since")  # In another game, the seat may be someone else's.
    if seat not in screen.board().covered or (since and not table.game_in_play().asked(since)):
        raise Stale(say("Those cards are not under this phone’s cover."))
    page = sheets.check(screen, Seat(seat), hint="hint" in request.args)
    return screens.sheet("table/check.html", table, page=page)


@routes.get("/invite")
def invite() -> str:
    table = this_table()
    link = shareable(screens.path_of(table))
    page = sheets.invitation(screens.screen_of(table))
    return screens.sheet("table/invite.html", table, link=link, page=page)


@routes.get("/qr.svg")
def invitation_code() -> Response:
    link = shareable(screens.path_of(this_table()))
    return Response(qr_image(link), mimetype="image/svg+xml")
