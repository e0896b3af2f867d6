"""A finished game's record. Nothing here answers until the game is over."""

from flask import Blueprint, Response, abort, g

from webapp.routes.at_table import this_table
from webapp.routes.services import services
from webapp.tables.refusals import NotAllowed
from webapp.tables.table import Match

routes = Blueprint("records", __name__)


def finished_match(number: int) -> Match:
    if not (match := services().store.past_match(this_table(), number)):
        abort(404)
    if not match.record.over:
        raise NotAllowed("The record stays sealed until the game is over.")
    return match


@routes.get("/games/<int:number>.json")
def download(number: int) -> Response:
    record = finished_match(number).record
    name = f"{record.position.game.name}-{g.code}-{number}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(record.to_json() + "\n", mimetype="application/json", headers=headers)
