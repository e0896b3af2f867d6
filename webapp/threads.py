"""Work that is too slow for the event loop runs on a real thread, and lets the moves go first.

What a game in play is waiting for, such as a bot's move, starts at once: `run_in_thread`.
Everything else waits its turn in the one queue: `run_in_turn`.
"""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, field
from functools import partial
from typing import ParamSpec, TypeVar

import gevent
from gevent.event import Event
from gevent.monkey import get_original

from webapp.games.giving_way import WAIT
from webapp.games.phrases import say
from webapp.tables.refusals import TooMany, Unavailable

_P = ParamSpec("_P")
_T = TypeVar("_T")

TOO_MUCH = say("This network has asked for a lot just now. Try again in a few minutes.")

#: Seconds. One step follows each nap, so the work goes on however busy the loop is.
_NAP = 0.002
#: Turns under way: few enough to leave threads for the bots, and never all to one asker.
_TURNS, _TURNS_EACH = 3, 2
_LONGEST_WAIT = 20
_sleep = get_original("time", "sleep")


class Busy(TooMany, Unavailable):
    """A request is told to try again, and a stream or a chore does so by itself."""


@dataclass(eq=False, slots=True)
class Account:
    """The seconds of CPU that one address's long work may take for now, and has taken."""

    most: float
    seconds: float = 0


#: Whose request this is. The server's own chores are charged to nobody.
ASKER: ContextVar[Account | None] = ContextVar("asker", default=None)


@dataclass(eq=False, slots=True)
class _Turn:
    asker: Account | None
    about: Hashable
    come: Event = field(default_factory=Event)


_waiting: list[_Turn] = []
_under_way: list[_Turn] = []
#: Threads that a game in play is waiting for.
_urgent: set[object] = set()


def run_in_thread(work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """Ahead of all long work."""
    hub = gevent.get_hub()
    _urgent.add(job := partial(work, *args, **kwargs))
    try:
        # The hub is suspended only while another greenlet has work to do.
        return _on_a_thread(job, gives_way=lambda: bool(hub.gr_frame))
    finally:
        _urgent.remove(job)


def run_in_turn(about: Hashable, work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    with turn(about):
        return run_behind(work, *args, **kwargs)


@contextmanager
def turn(about: Hashable, patient: bool = False) -> Iterator[None]:
    """The next turn goes to whoever has been charged least.

    Turns `about` the same thing never overlap, so the second finds what the first has cached.
    `patient` work has been accepted already, and is never refused.
    """
    _waiting.append(mine := _Turn(ASKER.get(), about))
    try:
        if not patient:
            require_credit()
        _give_out_turns()
        if not mine.come.wait(None if patient else _LONGEST_WAIT):
            raise Busy(say("Other games are being replayed just now. Try again in a minute."))
        if not patient:  # Its earlier turns have been charged meanwhile.
            require_credit()
        yield
    finally:
        (_under_way if mine in _under_way else _waiting).remove(mine)
        _give_out_turns()


def run_behind(work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """During a `turn`: behind the requests and the bots, and at the asker's expense."""
    hub, asker = gevent.get_hub(), ASKER.get()

    def charged() -> _T:
        began = time.thread_time()
        try:
            return work(*args, **kwargs)
        finally:
            if asker:
                asker.seconds += time.thread_time() - began

    return _on_a_thread(charged, gives_way=lambda: bool(hub.gr_frame or _urgent))


def require_credit() -> None:
    if (asker := ASKER.get()) and asker.seconds >= asker.most:
        raise Busy(TOO_MUCH)


def _give_out_turns() -> None:
    for each in sorted(_waiting, key=lambda each: each.asker.seconds if each.asker else 0):
        if len(_under_way) >= _TURNS:
            return
        has = sum(other.asker is each.asker for other in _under_way)
        if has < _TURNS_EACH and all(other.about != each.about for other in _under_way):
            _waiting.remove(each)
            _under_way.append(each)
            each.come.set()


def _on_a_thread(work: Callable[[], _T], gives_way: Callable[[], bool]) -> _T:
    """In the caller's context, so that it can read a request or draw a page."""

    def wait() -> None:
        """Threads share one interpreter, and would slow a move several times over."""
        if gives_way():
            _sleep(_NAP)

    context = copy_context()
    context.run(WAIT.set, wait)
    result: _T = gevent.get_hub().threadpool.apply(context.run, (work,))
    return result
