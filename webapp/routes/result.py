"""The parts of a result that take long work, and so are fetched after it is shown.

Nobody asked for them, so one that cannot be had is answered with 204, and no complaint.
"""

from flask import Blueprint, Response, g, render_template, request

from webapp.games import coaching
from webapp.games.registry import coach_of
from webapp.presenters.registry import coach_page
from webapp.presenters.short_names import for_sentences, short_names
from webapp.tables.refusals import TooMany
from webapp.tables.table import Match
from webapp.tables.this_game import stand_ins
from webapp.threads import run_in_turn
from webapp.web import phones
from webapp.web.at_table import read_table
from webapp.web.review import finished_games, highlights
from webapp.web.services import services

routes = Blueprint("result", __name__)


@routes.get("/games/<int:number>/highlight")
def highlight(number: int) -> Response:
    html = highlights.highlight(_finished(number), on_tv="tv" in request.args)
    return Response(html, 200 if html else 204)


@routes.get("/games/<int:number>/luck")
def luck(number: int) -> Response:
    record = (match := _finished(number)).record
    if stand_ins.ever_minded(match):  # The line would credit a person with a bot's play.
        return Response(status=204)
    name, game = record.position.game.name, finished_games.cache().put(record)
    if not (coach := coach_of(record.position.game)) or coaching.too_long(record.position):
        return Response(status=204)

    def render(report: object) -> str:
        names = for_sentences(short_names(record.players))
        page = coach_page(name, report, record.players)
        return render_template("review/luck.html", game=name, page=page, players=names)

    try:
        if (report := finished_games.study(game, coach).report()) is None:
            return Response(render_template("review/luck.html", code=g.code, number=number), 202)
        return Response(run_in_turn(game.key, render, report))
    except TooMany:
        return Response(status=204)


def _finished(number: int) -> Match:
    """A TV asks too, so this is no sign that anyone is there."""
    services().limits.views.spend(f"result {g.code} {phones.address()}")
    return finished_games.finished_match(number, read_table())
