"""A table's past games. Nothing here answers until the game is over."""

from flask import Blueprint, Response, abort, g, request

from webapp.routes import viewer
from webapp.tables.refusals import NotAllowed
from webapp.tables.table import Match
from webapp.web.at_table import this_table
from webapp.web.services import services

routes = Blueprint("records", __name__)


def finished_match(number: int) -> Match:
    if not (match := services().store.past_match(this_table(), number)):
        abort(404)
    if not match.record.over:
        raise NotAllowed("The record stays sealed until the game is over.")
    return match


@routes.get("/games/<int:number>")
def step_through(number: int) -> str:
    return viewer.step_through(finished_match(number).record, request.args, **_links(number))


@routes.get("/games/<int:number>/recap")
def recap(number: int) -> str:
    return viewer.recap(finished_match(number).record, **_links(number))


@routes.get("/games/<int:number>.json")
def download(number: int) -> Response:
    record = finished_match(number).record
    name = f"{record.position.game.name}-{g.code}-{number}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(record.to_json() + "\n", mimetype="application/json", headers=headers)


def _links(number: int) -> dict[str, str]:
    return {"url": f"/t/{g.code}", "game_url": f"/t/{g.code}/games/{number}"}
