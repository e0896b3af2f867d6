"""Looking back at a game that is over: one of a table's, or one from a file."""

from typing import Any

from flask import Blueprint, Response, g, render_template, request
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import RequestEntityTooLarge

from webapp.games import coaching
from webapp.games.protocol import Minded
from webapp.games.record import MOST_BYTES, Record
from webapp.games.registry import COACHES
from webapp.presenters import review as presenter
from webapp.presenters.registry import PRESENTERS
from webapp.routes import coach, result
from webapp.tables.table import Match
from webapp.tables.this_game import guesses, stand_ins
from webapp.threads import run_in_turn
from webapp.web.http import fields
from webapp.web.phones import this_phone, wants_fragment
from webapp.web.review import finished_games
from webapp.web.review.finished_games import BadFile, cache, finished_match
from webapp.web.review.review_cache import CachedGame
from webapp.web.services import services

past_games = Blueprint("past_games", __name__)
past_games.register_blueprint(coach.for_tables)
past_games.register_blueprint(result.routes)
opened_files = Blueprint("opened_files", __name__)
opened_files.register_blueprint(coach.for_files)
opened_files.register_error_handler(BadFile, finished_games.explain)

_ROOM_FOR_THE_FORM = 4096


# A table's games. Nothing here answers until the game is over.


@past_games.get("/games/<int:number>")
def step_through(number: int) -> str:
    match = finished_match(number)
    return show_moment(match.record, request.args, **_at_its_table(match))


@past_games.get("/games/<int:number>/recap")
def recap(number: int) -> str:
    match = finished_match(number)
    return show_recap(match.record, **_at_its_table(match))


@past_games.get("/games/<int:number>.json")
def download(number: int) -> Response:
    record = finished_match(number).record
    name = f"{record.position.game.name}-{g.code}-{number}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(record.to_json() + "\n", mimetype="application/json", headers=headers)


def _at_its_table(match: Match) -> dict[str, object]:
    readers = guesses.readers(services().store.at_least(g.code, 0), match, this_phone())
    return {"code": g.code, "number": match.number, "match": match, "readers": readers}


# A downloaded record. The page keeps it, and sends it with each step.


@opened_files.url_value_preprocessor
def _make_room(_endpoint: str | None, _values: object) -> None:
    """This hook runs before the app's own, which read the body."""
    request.max_content_length = request.max_form_memory_size = MOST_BYTES + _ROOM_FOR_THE_FORM


@opened_files.errorhandler(RequestEntityTooLarge)
def _too_large(_error: RequestEntityTooLarge) -> tuple[str, int]:
    return finished_games.explain(BadFile("too_large", status=413))


@opened_files.get("/records")
def choose_file() -> str:
    if "game" not in request.args:
        return render_template("review/open.html")
    return _show_moment(finished_games.kept_game(), request.args, code=None)


@opened_files.post("/records")
def open_file() -> str:
    game = finished_games.sent_game()
    another_file = request.form.get("game", game.key) != game.key
    return _show_moment(game, MultiDict() if another_file else request.form, code=None)


# The viewer, for both


def show_recap(record: Record, **context: object) -> str:
    game = cache().put(record)
    template = "review/recap.html" if wants_fragment() else "review/recap_page.html"

    def render() -> str:
        last = game.review().moment(len(record.position.moves))
        if presenter.stepper(last, None).dealt:
            context["last_board"] = PRESENTERS[record.position.game.name].moment(last)
        return _render(template, game, **context)

    return run_in_turn(game.key, render)


def show_moment(record: Record, asked: MultiDict[str, str], **context: object) -> str:
    return _show_moment(cache().put(record), asked, **context)


def _show_moment(game: CachedGame, asked: MultiDict[str, str], **context: Any) -> str:
    """A button's `to` wins over the slider's `move`, since their form sends both."""
    number = fields.as_number(asked.get("to") or asked.get("move") or "0")
    template = "review/moment.html" if wants_fragment() else "review/page.html"
    this_phone()  # The page offers a seat, so it comes with a cookie.

    def render() -> str:
        moment = game.review().moment(number)
        return _render(
            template,
            game,
            moment=PRESENTERS[game.record.position.game.name].moment(moment),
            stepper=presenter.stepper(moment, context.get("match")),
            address=finished_games.moment_address(game, context.get("number"), moment.number),
            **context,
        )

    return run_in_turn(game.key, render)


def _render(template: str, game: CachedGame, **context: Any) -> str:
    name = game.record.position.game.name
    if template != "review/moment.html":  # A step's cost must not grow with the game.
        minded = stand_ins.minded(context["match"]) if "match" in context else Minded()
        context["recap"] = PRESENTERS[name].recap(game.review().recap, game.record.players, minded)
    return render_template(
        template,
        record=game.record,
        text=game.text,
        game=name,
        coached=name in COACHES and not coaching.too_long(game.record.position),
        outcome=presenter.outcome(game.record),
        **context,
    )
