"""Rendering a game that is over: its recap, and any moment of it with all cards shown."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from flask import g, render_template
from gevent.lock import BoundedSemaphore
from werkzeug.datastructures import MultiDict

from webapp.games import review
from webapp.games.record import Record
from webapp.live.clock import think
from webapp.tables.refusals import TooMany
from webapp.web import fields
from webapp.web.phones import wants_fragment

_P = ParamSpec("_P")
_T = TypeVar("_T")

# Bots think on the same few threads, so replays take turns. Files have a queue of their own,
# where a stranger's long record cannot hold up a table's recap.
_tables_queue, _files_queue = BoundedSemaphore(), BoundedSemaphore()
_LONGEST_WAIT = 10


def off_the_loop(work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """The longest record takes seconds to replay, and the tables must play on meanwhile."""
    queue = _tables_queue if "code" in g else _files_queue
    if not queue.acquire(timeout=_LONGEST_WAIT):
        raise TooMany("Other games are being replayed just now. Try again in a minute.")
    try:
        return think(work, *args, **kwargs)
    finally:
        queue.release()


def recap(record: Record, **context: object) -> str:
    template = "review/recap.html" if wants_fragment() else "review/recap_page.html"
    return _render(template, record, recap=off_the_loop(review.recap, record.position), **context)


def step_through(record: Record, asked: MultiDict[str, str], **context: object) -> str:
    """A button's `to` wins over the slider's `move`, since their form sends both."""
    number = fields.as_number(asked.get("to") or asked.get("move") or "0")
    context["moment"] = off_the_loop(review.moment, record.position, number)
    if wants_fragment():
        return _render("review/moment.html", record, **context)
    context["recap"] = off_the_loop(review.recap, record.position)
    return _render("review/page.html", record, **context)


def _render(template: str, record: Record, **context: object) -> str:
    return render_template(template, record=record, game=record.position.game.name, **context)
