"""What a phone asks for while nobody is looking at it."""

from flask import Blueprint, Response, render_template, request

from webapp.presenters.glance import glance as present
from webapp.tables.seats import rights
from webapp.web.at_table import read_table
from webapp.web.phones import this_phone
from webapp.web.rendering import screens
from webapp.web.services import services

routes = Blueprint("background", __name__)


@routes.get("/glance")
def glance() -> Response:
    """Enough for a hidden tab's title. Unlike every other request, it is no sign of presence."""
    app, phone = services(), this_phone()
    table = read_table()
    rights.require_seated(table, phone)
    app.limits.views.spend(phone)
    if request.args.get("since") == str(table.revision):
        return Response(status=204)
    page = present(screens.screen_of(table), table.signals)
    return Response(render_template("glance.html", page=page))
