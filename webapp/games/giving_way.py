"""Long work, such as a replay, stops between moves for whatever is more urgent."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

_T = TypeVar("_T")

#: Set by whoever runs the work. It returns when the work may go on.
WAIT: ContextVar[Callable[[], None]] = ContextVar("wait", default=lambda: None)


def giving_way(steps: Iterable[_T]) -> Iterator[_T]:
    wait = WAIT.get()
    for step in steps:
        wait()
        yield step
