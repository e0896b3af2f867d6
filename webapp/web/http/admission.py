"""Who is served first, and how many pages one address may ask for. A move is never held back."""

from contextlib import nullcontext, suppress
from weakref import WeakValueDictionary

import gevent
from flask import Flask, g, request
from gevent.lock import Semaphore

from webapp import threads
from webapp.tables.codes import read_code
from webapp.tables.refusals import Damaged, TooMany, Unavailable, UnknownTable
from webapp.web.phones import COOKIE, address, is_background, this_phone
from webapp.web.services import services

# Answering these costs no more than refusing them would.
_FREE = ("assets.static_file", "home.check_health")
# What a page that is left open asks for again and again.
_POLLED = (
    "home.my_tables",
    "table.background.glance",
    "table.screen.here",
    "table.screen.show",
    "table.stream.events",
    "table.tv.events",
    "table.tv.show",
)
#: Seconds for which the head of a line waits for a quiet moment.
_SEATED_PATIENCE, _PATIENCE = 0.005, 0.1
#: Each holds its request in memory. Past this, it is answered or refused at once.
_MOST_WAITING = 1000

_waiting: set[object] = set()
_lines = WeakValueDictionary[str, Semaphore]()
_unseated = Semaphore()


def install(app: Flask) -> None:
    app.before_request(_admit)
    app.teardown_request(_stop_charging)


def _admit() -> None:
    if request.endpoint in _FREE:
        return
    limits, network = services().limits, address()
    threads.ASKER.set(limits.work.of(network))
    seated = _is_seated()
    if seated and request.method == "POST":
        return
    # Apart, so that a stranger on the players' network cannot use up their share.
    who = f"{network} seated" if seated else network
    _wait_in_line(who, seated)
    polling = request.endpoint in _POLLED and is_background()
    (limits.polls if polling else limits.pages).spend(who)


def _stop_charging(_error: BaseException | None) -> None:
    threads.ASKER.set(None)


def _is_seated() -> bool:
    """At the table that it asks about. The cached table will do, since this grants no access."""
    if COOKIE in request.cookies and (code := read_code(g.get("typed_code", ""))):
        with suppress(UnknownTable, Damaged, Unavailable):
            return this_phone() in services().store.at_least(code, 0).phones
    return False


def _wait_in_line(who: str, seated: bool) -> None:
    """One from each address at a time, whenever the loop has nothing else to do."""
    if len(_waiting) >= _MOST_WAITING:
        if who in _lines and not seated:
            raise TooMany(threads.TOO_MUCH)
        return
    _waiting.add(me := gevent.getcurrent())
    try:
        with (
            _lines.setdefault(who, Semaphore()),
            nullcontext() if seated else _unseated,
            suppress(TimeoutError),
            gevent.Timeout(_SEATED_PATIENCE if seated else _PATIENCE, TimeoutError),
        ):
            gevent.idle()
    finally:
        _waiting.remove(me)
