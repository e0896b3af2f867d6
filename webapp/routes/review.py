"""Looking back at a game that is over: one of a table's, or one from a file."""

from collections.abc import Callable
from contextvars import copy_context
from dataclasses import replace
from io import BytesIO
from typing import IO, Any, ParamSpec, TypeVar

from flask import Blueprint, Response, abort, current_app, g, render_template, request, url_for
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import RequestEntityTooLarge

from webapp.games.record import MOST_BYTES, BadRecord, Record
from webapp.games.record_file import read_one_record
from webapp.live.thinking import Queue
from webapp.presenters import review as presenter
from webapp.presenters.registry import PRESENTERS
from webapp.tables.names import seat_names
from webapp.tables.refusals import NotAllowed
from webapp.tables.table import Match
from webapp.web import fields
from webapp.web.at_table import this_table
from webapp.web.phones import address, wants_fragment
from webapp.web.services import services
from webapp.web.shelf import Shelf, Shelved, key_of

_P = ParamSpec("_P")
_T = TypeVar("_T")

past_games = Blueprint("past_games", __name__)
opened_files = Blueprint("opened_files", __name__)

_ROOM_FOR_THE_FORM = 4096
_BUSY = "Other games are being replayed just now. Try again in a minute."
# Files have a queue of their own, where a stranger's long record cannot hold up a table's recap.
_tables_queue, _files_queue = Queue(_BUSY), Queue(_BUSY)


# A table's games. Nothing here answers until the game is over.


def finished_match(number: int) -> Match:
    if not (match := services().store.past_match(this_table(), number)):
        abort(404)
    if not match.record.over:
        raise NotAllowed("The record stays sealed until the game is over.")
    return match


@past_games.get("/games/<int:number>")
def step_through(number: int) -> str:
    return show_moment(finished_match(number).record, request.args, code=g.code, number=number)


@past_games.get("/games/<int:number>/recap")
def recap(number: int) -> str:
    return show_recap(finished_match(number).record, code=g.code, number=number)


@past_games.get("/games/<int:number>.json")
def download(number: int) -> Response:
    record = finished_match(number).record
    name = f"{record.position.game.name}-{g.code}-{number}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(record.to_json() + "\n", mimetype="application/json", headers=headers)


# A downloaded record. The page keeps it, and sends it with each step.


@opened_files.url_value_preprocessor
def _make_room(_endpoint: str | None, _values: object) -> None:
    """This hook runs before the app's own, which read the body."""
    request.max_content_length = request.max_form_memory_size = MOST_BYTES + _ROOM_FOR_THE_FORM


@opened_files.errorhandler(RequestEntityTooLarge)
def _too_large(_error: RequestEntityTooLarge) -> tuple[str, int]:
    return _refuse("too_large", 413)


@opened_files.get("/records")
def choose_file() -> str:
    """With `game`, this is a reload: the shelf may still have the file, or else its owner does."""
    if "game" not in request.args:
        return render_template("review/open.html")
    services().limits.moves.spend(address())
    if game := _shelf().find(request.args["game"]):
        return _show_moment(game, request.args, code=None)
    resume = {name: request.args.get(name, "") for name in ("game", "move")}
    return render_template("review/open.html", problem="forgotten", reason="", resume=resume)


@opened_files.post("/records")
def open_file() -> str | tuple[str, int]:
    services().limits.moves.spend(address())
    if "file" not in request.files and (game := _shelf().find(key_of(fields.text("record")))):
        return _show_moment(game, request.form, code=None)
    if (file := _sent_file()) is None:
        return _refuse("no_file")
    record = off_the_loop(_read, file)
    if isinstance(record, BadRecord):
        return _refuse("bad_record", reason=str(record))
    if not record.over:
        return _refuse("not_over")
    game = _shelf().put(replace(record, players=tuple(seat_names(record.players))))
    another_file = request.form.get("game", game.key) != game.key
    return _show_moment(game, MultiDict() if another_file else request.form, code=None)


def _sent_file() -> IO[bytes] | None:
    if upload := request.files.get("file"):
        return upload.stream
    kept = request.form.get("record")
    return BytesIO(kept.encode()) if kept else None


def _read(file: IO[bytes]) -> Record | BadRecord:
    """The error is returned, since one that is raised on a thread is logged as a crash."""
    try:
        return read_one_record(file)
    except BadRecord as error:
        return error


def _refuse(problem: str, status: int = 422, reason: str = "") -> tuple[str, int]:
    return render_template("review/open.html", problem=problem, reason=reason), status


# The viewer, for both


def off_the_loop(work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    return (_tables_queue if "code" in g else _files_queue).think(work, *args, **kwargs)


def _shelf() -> Shelf:
    """Files have one of their own, too."""
    shelf: Shelf = current_app.extensions.setdefault(f"{request.blueprint} shelf", Shelf())
    return shelf


def show_recap(record: Record, **context: object) -> str:
    game = _shelf().put(record)
    template = "review/recap.html" if wants_fragment() else "review/recap_page.html"
    return _render_off_the_loop(lambda: _render(template, game, **context))


def show_moment(record: Record, asked: MultiDict[str, str], **context: object) -> str:
    return _show_moment(_shelf().put(record), asked, **context)


def _show_moment(game: Shelved, asked: MultiDict[str, str], **context: object) -> str:
    """A button's `to` wins over the slider's `move`, since their form sends both."""
    number = fields.as_number(asked.get("to") or asked.get("move") or "0")
    template = "review/moment.html" if wants_fragment() else "review/page.html"

    def render() -> str:
        moment = game.review().moment(number)
        here = _address(game, moment.number, context)
        stepper = presenter.stepper(moment)
        shown = PRESENTERS[game.record.position.game.name].moment(moment)
        return _render(template, game, moment=shown, stepper=stepper, address=here, **context)

    return _render_off_the_loop(render)


def _address(game: Shelved, move: int, context: dict[str, Any]) -> str:
    """Where a reload finds this step."""
    if code := context["code"]:
        endpoint = "table.past_games.step_through"
        return url_for(endpoint, code=code, number=context["number"], move=move)
    return url_for("opened_files.choose_file", game=game.key, move=move)


def _render_off_the_loop(render: Callable[[], str]) -> str:
    """A long game's recap has thousands of lines. The thread needs this request's context."""
    return off_the_loop(copy_context().run, render)


def _render(template: str, game: Shelved, **context: object) -> str:
    name = game.record.position.game.name
    if template != "review/moment.html":  # A step's cost must not grow with the game.
        context["recap"] = PRESENTERS[name].recap(game.review().recap, game.record.players)
    return render_template(
        template,
        record=game.record,
        text=game.text,
        game=name,
        outcome=presenter.outcome(game.record),
        **context,
    )
