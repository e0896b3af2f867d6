"""Every failure as a short plain message, with the current screen where there is one."""

import logging
from contextlib import suppress

from flask import Flask, Response, g, render_template
from werkzeug.exceptions import HTTPException

from webapp.tables.refusals import (
    Damaged,
    NotAllowed,
    Refusal,
    Stale,
    TooMany,
    Unavailable,
    UnknownTable,
)
from webapp.web import door
from webapp.web.phones import address, this_phone, wants_fragment
from webapp.web.rendering import screens
from webapp.web.services import services

_log = logging.getLogger(__name__)
_STATUSES = {NotAllowed: 403, Stale: 409}


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(door.KeptOut, door.keep_out)
    app.register_error_handler(TooMany, _too_many)
    app.register_error_handler(UnknownTable, _unknown_table)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(Damaged, _damaged)
    app.register_error_handler(HTTPException, _http_error)


def _refused(refusal: Refusal) -> Response:
    status = _STATUSES.get(type(refusal), 422)
    if "code" in g:
        with suppress(UnknownTable, Unavailable, Damaged):
            if door.may_see(table := services().store.get(g.code)):
                response = screens.show(table, str(refusal), status)
                # Wherever the form meant its answer to go, this one is the board.
                response.headers.update({"HX-Retarget": "#board", "HX-Reswap": "innerMorph"})
                return response
    return _problem("refused", status, str(refusal))


def _too_many(refusal: TooMany) -> Response:
    response = _problem("refused", 429, str(refusal))
    response.headers["Retry-After"] = "60"
    return response


def _unknown_table(_error: UnknownTable) -> Response:
    limits = services().limits
    try:
        # Its own first, so that one phone can spend only a part of its network's.
        limits.own_wrong_codes.spend(this_phone())
        limits.wrong_codes.spend(address())
    except TooMany as refusal:
        return _too_many(refusal)
    return _problem("unknown_table", 404)


def _unavailable(error: Unavailable) -> Response:
    _log.warning("database unavailable: %s", error)
    response = _problem("unavailable", 503)
    response.headers["Retry-After"] = "1"
    return response


def _damaged(error: Damaged) -> Response:
    _log.error("damaged table=%s", error)
    return _problem("damaged", 410)


def _http_error(error: HTTPException) -> Response:
    response = _problem(str(error.code), error.code or 500)
    response.headers.extend(each for each in error.get_headers() if each[0] == "Allow")
    return response


def _problem(kind: str, status: int, message: str = "") -> Response:
    page = render_template(
        "problem.html",
        kind=kind,
        message=message,
        in_place=wants_fragment(),
        code=g.get("code"),
    )
    return Response(page, status)
