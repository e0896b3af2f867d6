"""What the viewer and the coach share: finding a game that is over, at a table or in a file."""

from dataclasses import replace
from io import BytesIO
from typing import IO, Any

from flask import abort, current_app, g, render_template, request, url_for

from webapp.games.coaching import Coach
from webapp.games.phrases import say
from webapp.games.record import BadRecord, Record
from webapp.games.record_file import read_one_record
from webapp.live.studies import Study
from webapp.tables.names import seat_names
from webapp.tables.refusals import NotAllowed
from webapp.tables.table import Match, Table
from webapp.threads import run_in_turn
from webapp.web.at_table import this_table
from webapp.web.http import fields
from webapp.web.phones import address
from webapp.web.review.review_cache import CachedGame, ReviewCache, key_of
from webapp.web.services import services


class BadFile(Exception):
    """Answered with the page for choosing a file, which words the `problem`."""

    def __init__(self, problem: str, reason: str = "", status: int = 422) -> None:
        self.problem, self.reason, self.status = problem, reason, status


def finished_match(number: int, table: Table | None = None) -> Match:
    if not (match := services().store.past_match(table or this_table(), number)):
        abort(404)
    if not match.record.over:
        raise NotAllowed(say("The record stays sealed until the game is over."))
    return match


def kept_game() -> CachedGame:
    """For a reload: the cache may still have the file, or else its owner does."""
    services().limits.moves.spend(address())
    if not (game := cache().find(request.args.get("game", ""))):
        raise BadFile("forgotten", status=200)
    return game


def sent_game() -> CachedGame:
    """From a file, or from the page that kept its text."""
    services().limits.moves.spend(address())
    if "file" not in request.files and (game := cache().find(key_of(fields.text("record")))):
        return game
    if (file := _sent_file()) is None:
        raise BadFile("no_file")
    record = run_in_turn(address(), _read, file)
    if isinstance(record, BadRecord):
        raise BadFile("bad_record", str(record))
    if not record.over:
        raise BadFile("not_over")
    return cache().put(replace(record, players=tuple(seat_names(record.players))))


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


def explain(error: BadFile) -> tuple[str, int]:
    resume = {name: request.args[name] for name in ("game", "move") if name in request.args}
    page = render_template(
        "review/open.html", problem=error.problem, reason=error.reason, resume=resume
    )
    return page, error.status


def cache() -> ReviewCache:
    """Files have one of their own, too."""
    name = "reviews of tables" if "code" in g else "reviews of files"
    found: ReviewCache = current_app.extensions.setdefault(name, ReviewCache())
    return found


def study(game: CachedGame, coach: Coach[Any]) -> Study:
    """The first to ask starts it."""
    if not game.study:
        services().limits.moves.spend(address())
        game.study = cache().studies.start(coach, game.record.position, address())
    return game.study


def moment_address(game: CachedGame, number: int | None, move: int) -> str:
    """Where the viewer shows a moment. `number` is the game's at its table; a file has none."""
    if number is None:
        return url_for("opened_files.choose_file", game=game.key, move=move)
    return url_for("table.past_games.step_through", code=g.code, number=number, move=move)
