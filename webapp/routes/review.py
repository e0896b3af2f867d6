"""Looking back at a game that is over: one of a table's, or one from a file."""

from typing import Any

from flask import Blueprint, Response, g, render_template, request
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import RequestEntityTooLarge

from webapp.games.record import MOST_BYTES, Record
from webapp.games.registry import COACHES
from webapp.presenters import review as presenter
from webapp.presenters.registry import PRESENTERS
from webapp.routes import coach
from webapp.tables.guesses import best_readers
from webapp.tables.table import Match
from webapp.web import fields, looking_back
from webapp.web.looking_back import BadFile, finished_match, shelf
from webapp.web.looking_back import off_the_loop as off_the_loop
from webapp.web.phones import this_phone, wants_fragment
from webapp.web.shelf import Shelved

past_games = Blueprint("past_games", __name__)
past_games.register_blueprint(coach.for_tables)
opened_files = Blueprint("opened_files", __name__)
opened_files.register_blueprint(coach.for_files)
opened_files.register_error_handler(BadFile, looking_back.explain)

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
    return {"code": g.code, "number": match.number, "readers": best_readers(match)}


# A downloaded record. The page keeps it, and sends it with each step.


@opened_files.url_value_preprocessor
def _make_room(_endpoint: str | None, _values: object) -> None:
    """This hook runs before the app's own, which read the body."""
    request.max_content_length = request.max_form_memory_size = MOST_BYTES + _ROOM_FOR_THE_FORM


@opened_files.errorhandler(RequestEntityTooLarge)
def _too_large(_error: RequestEntityTooLarge) -> tuple[str, int]:
    return looking_back.explain(BadFile("too_large", status=413))


@opened_files.get("/records")
def choose_file() -> str:
    if "game" not in request.args:
        return render_template("review/open.html")
    return _show_moment(looking_back.kept_game(), request.args, code=None)


@opened_files.post("/records")
def open_file() -> str:
    game = looking_back.sent_game()
    another_file = request.form.get("game", game.key) != game.key
    return _show_moment(game, MultiDict() if another_file else request.form, code=None)


# The viewer, for both


def show_recap(record: Record, **context: object) -> str:
    game = shelf().put(record)
    template = "review/recap.html" if wants_fragment() else "review/recap_page.html"
    return off_the_loop(_render, template, game, **context)


def show_moment(record: Record, asked: MultiDict[str, str], **context: object) -> str:
    return _show_moment(shelf().put(record), asked, **context)


def _show_moment(game: Shelved, asked: MultiDict[str, str], **context: Any) -> str:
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
            stepper=presenter.stepper(moment),
            address=looking_back.moment_address(game, context.get("number"), moment.number),
            **context,
        )

    return off_the_loop(render)


def _render(template: str, game: Shelved, **context: object) -> str:
    name = game.record.position.game.name
    if template != "review/moment.html":  # A step's cost must not grow with the game.
        context["recap"] = PRESENTERS[name].recap(game.review().recap, game.record.players)
    return render_template(
        template,
        record=game.record,
        text=game.text,
        game=name,
        coached=name in COACHES,
        outcome=presenter.outcome(game.record),
        **context,
    )
