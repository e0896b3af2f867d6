"""Opening a downloaded record, to look at only. The page keeps it, and sends it with each step."""

from dataclasses import replace
from io import BytesIO
from typing import IO

from flask import Blueprint, render_template, request
from werkzeug.exceptions import RequestEntityTooLarge

from webapp.games.record import MOST_BYTES, BadRecord, Record
from webapp.games.record_file import read_one_record
from webapp.routes import viewer
from webapp.tables.names import seat_names
from webapp.web.phones import address
from webapp.web.services import services

routes = Blueprint("saved_games", __name__)

_ROOM_FOR_THE_FORM = 4096


@routes.url_value_preprocessor
def _make_room(_endpoint: str | None, _values: object) -> None:
    """This hook runs before the app's own, which read the body."""
    request.max_content_length = request.max_form_memory_size = MOST_BYTES + _ROOM_FOR_THE_FORM


@routes.errorhandler(RequestEntityTooLarge)
def _too_large(_error: RequestEntityTooLarge) -> tuple[str, int]:
    return _refuse("too_large", 413)


@routes.get("/records")
def choose_file() -> str:
    return render_template("review/open.html")


@routes.post("/records")
def open_file() -> str | tuple[str, int]:
    services().limits.moves.spend(address())
    if (file := _sent_file()) is None:
        return _refuse("no_file")
    record = viewer.off_the_loop(_read, file)
    if isinstance(record, BadRecord):
        return _refuse("bad_record", reason=str(record))
    if not record.over:
        return _refuse("not_over")
    record = replace(record, players=tuple(seat_names(record.players)))
    return viewer.step_through(record, request.form, game_url=None)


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
