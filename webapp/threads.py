"""Work that is too slow for the event loop runs on a real thread, and lets the moves go first."""

from collections.abc import Callable
from contextvars import copy_context
from typing import ParamSpec, TypeVar

import gevent
from gevent.monkey import get_original

from webapp.games.giving_way import WAIT

_P = ParamSpec("_P")
_T = TypeVar("_T")

#: Seconds. One step follows each nap, so the work goes on however busy the loop is.
_NAP = 0.002
_sleep = get_original("time", "sleep")


def think(work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """In the caller's context, so that it can read a request or draw a page."""
    hub, context = gevent.get_hub(), copy_context()

    def wait() -> None:
        """Threads share one interpreter, and would slow a move several times over."""
        if hub.gr_frame:  # The hub is suspended only while another greenlet has work to do.
            _sleep(_NAP)

    context.run(WAIT.set, wait)
    result: _T = hub.threadpool.apply(context.run, (work, *args), kwargs)
    return result
