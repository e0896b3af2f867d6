"""Named tuples that have gained fields since a release."""

from collections.abc import Callable
from typing import Any, TypeVar

_T = TypeVar("_T")


def unpacks_to(released: int) -> Callable[[type[_T]], type[_T]]:
    """`a, b = pair` keeps working: as in `os.stat_result`, later fields are read by name."""

    def decorate(kind: Any) -> Any:
        # The named tuple's own versions of the last three iterate, and would lose fields.
        kind.__iter__ = lambda self: iter(self[:released])
        kind.__getnewargs__ = lambda self: self[:]
        kind._asdict = lambda self: dict(zip(kind._fields, self[:], strict=True))
        kind._replace = kind.__replace__ = lambda self, **new: kind(**self._asdict() | new)
        return kind

    return decorate
