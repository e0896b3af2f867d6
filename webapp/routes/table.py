"""Looking at a table, and uncovering a hand at it."""

from flask import Blueprint, Response, request

from webapp.games.protocol import Seat
from webapp.presenters import sheets
from webapp.tables.table import Table
from webapp.tables.views.screen import Stage
from webapp.web import joined_tables, looks
from webapp.web.at_table import read_table, this_table
from webapp.web.http import fields
from webapp.web.phones import this_phone, wants_fragment
from webapp.web.rendering import screens
from webapp.web.review import highlights
from webapp.web.services import services

routes = Blueprint("screen", __name__)

# Chrome keeps even a no-store page for its Back button, but only if the status was 200.
_UNCACHED_OK = 203
_PRIVATE_PAGE_SECONDS = 30


@routes.get("", strict_slashes=False)
def show() -> Response:
    table = this_table()
    if elsewhere := joined_tables.lead_on(table):
        return elsewhere
    if not wants_fragment():
        secret = looks.spend_ticket(table)
        status, highlight = _UNCACHED_OK if secret else 200, _highlight(table)
        return screens.show(table, status=status, secret=secret, highlight=highlight)
    if request.args.get("since") == str(table.revision):
        return Response(status=204)
    return screens.show(table)


def _highlight(table: Table) -> str:
    """A whole page comes with it, since a browser without JavaScript could not fetch it."""
    if table.match and screens.screen_of(table).stage is Stage.OVER:
        return highlights.highlight(table.match, on_tv=False)
    return ""


@routes.post("/here")
def here() -> Response:
    if fields.text("leaving"):
        app = services()
        app.presence.expect(read_table(), this_phone(), app.settings.away_after)
    else:
        this_table()
    return Response(status=204)


@routes.post("/look")
def look() -> Response:
    seat, prompt, hint = Seat(fields.number("seat")), fields.text("prompt"), "hint" in request.form
    table = looks.put_on_record(seat, prompt, hint)
    if "cards" in request.form:
        screen = screens.screen_of(table)
        cards = sheets.cards(screen, seat)
        page = screens.sheet(f"{screen.game}/cards.html", table, page=cards, private=True)
        if wants_fragment():
            return Response(page)
        back = f"{_PRIVATE_PAGE_SECONDS}; url={screens.path_of(table)}"
        return Response(page, _UNCACHED_OK, {"Refresh": back})
    if wants_fragment():
        return Response(screens.uncovered(table, seat, hint))
    looks.issue_ticket(table, seat, hint)
    return screens.after_change(table)
