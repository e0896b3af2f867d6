"""Work that is too slow for the event loop."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

import gevent
from gevent.lock import BoundedSemaphore

from webapp.tables.refusals import TooMany

_P = ParamSpec("_P")
_T = TypeVar("_T")

_LONGEST_WAIT = 10


def think(work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """On a real thread, so that the other tables play on meanwhile."""
    result: _T = gevent.get_hub().threadpool.apply(work, args, kwargs)
    return result


class Queue:
    """Slow work that takes turns, since the bots think on the same few threads."""

    def __init__(self, refusal: str) -> None:
        self._turn = BoundedSemaphore()
        self._refusal = refusal

    def think(self, work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
        if not self._turn.acquire(timeout=_LONGEST_WAIT):
            raise TooMany(self._refusal)
        try:
            return think(work, *args, **kwargs)
        finally:
            self._turn.release()
