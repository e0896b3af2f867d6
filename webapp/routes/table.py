"""Looking at a table, and uncovering a hand at it."""

from flask import Blueprint, Response, g, request, session

from webapp.games.protocol import Seat
from webapp.presenters import sheets
from webapp.tables import play
from webapp.tables.refusals import Stale
from webapp.tables.table import Table
from webapp.web import fields, screens
from webapp.web.at_table import change, this_table
from webapp.web.phones import this_phone, wants_fragment
from webapp.web.services import services

routes = Blueprint("screen", __name__)

_TICKET_SECONDS = 15
# Chrome keeps even a no-store page for its Back button, but only if the status was 200.
_UNCACHED_OK = 203


@routes.get("", strict_slashes=False)
def show() -> Response:
    table = this_table()
    if not wants_fragment():
        secret = _spend_ticket(table)
        return screens.show(table, status=_UNCACHED_OK if secret else 200, secret=secret)
    if request.args.get("since") == str(table.revision):
        return Response(status=204)
    return screens.show(table)


@routes.post("/here")
def here() -> Response:
    if fields.text("leaving"):
        app = services()
        app.presence.expect(app.store.get(g.code), this_phone(), app.settings.away_after)
    else:
        this_table()
    return Response(status=204)


@routes.post("/look")
def look() -> Response:
    seat, prompt, hint = Seat(fields.number("seat")), fields.text("prompt"), "hint" in request.form
    table = change(play.look, seat, prompt, hint)
    if not play.may_uncover(table, this_phone(), seat, prompt, hint):
        raise Stale("The game moved on before those cards could be shown.")
    if "cards" in request.form:
        screen = screens.screen_of(table)
        page = screens.sheet(f"{screen.game}/cards.html", table, page=sheets.cards(screen, seat))
        return Response(page, 200 if wants_fragment() else _UNCACHED_OK)
    if wants_fragment():
        return Response(screens.uncovered(table, seat, hint))
    session["ticket"] = [table.code, prompt, seat, hint, services().store.now()]
    return screens.after_change(table)


def _spend_ticket(table: Table) -> str:
    """Without JavaScript, a look is a ticket for one page: any other is covered."""
    if not (ticket := session.pop("ticket", None)):
        return ""
    code, prompt, seat, hint, issued_at = ticket
    fresh = services().store.now() - issued_at < _TICKET_SECONDS
    if not (
        fresh and code == table.code and play.may_uncover(table, this_phone(), seat, prompt, hint)
    ):
        return ""
    return screens.uncovered(table, seat, hint)
