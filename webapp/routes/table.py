"""Looking at a table, and uncovering a hand at it."""

from flask import Blueprint, Response, g, request

from webapp.games.protocol import Seat
from webapp.presenters import sheets
from webapp.web import fields, looks, screens
from webapp.web.at_table import this_table
from webapp.web.phones import this_phone, wants_fragment
from webapp.web.services import services

routes = Blueprint("screen", __name__)

# Chrome keeps even a no-store page for its Back button, but only if the status was 200.
_UNCACHED_OK = 203


@routes.get("", strict_slashes=False)
def show() -> Response:
    table = this_table()
    if not wants_fragment():
        secret = looks.spend_ticket(table)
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
    table = looks.put_on_record(seat, prompt, hint)
    if "cards" in request.form:
        screen = screens.screen_of(table)
        page = screens.sheet(f"{screen.game}/cards.html", table, page=sheets.cards(screen, seat))
        return Response(page, 200 if wants_fragment() else _UNCACHED_OK)
    if wants_fragment():
        return Response(screens.uncovered(table, seat, hint))
    looks.issue_ticket(table, seat, prompt, hint)
    return screens.after_change(table)
