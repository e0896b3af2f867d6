"""Requests for long work take turns."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from gevent.lock import BoundedSemaphore

from webapp.tables.refusals import TooMany
from webapp.threads import think

_P = ParamSpec("_P")
_T = TypeVar("_T")

_LONGEST_WAIT = 10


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
