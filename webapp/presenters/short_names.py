"""Names that can still be told apart where a board has room for only their first few letters."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import regex

_CHARACTER = regex.compile(r"\X")
_NARROW = regex.compile(
    r"(?![MWmw@%])[\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew} -~]\p{M}*"
)
# In narrow letters: the most that the smallest place for a name shows before it cuts the rest.
_SURELY_SEEN = 8
_HEAD = 4


@lru_cache(maxsize=1024)
def short_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """Christopher Adams and Christopher Brown become "Chri…Adams" and "Chri…Brown".

    A name that differs from the others early is left whole. Failing all else, the seat tells.
    """
    shortened = [_shortened(name, _look_alikes(name, names)) for name in names]
    numbered = [f"{_start(name, _HEAD).rstrip()}…{seat}" for seat, name in enumerate(names, 1)]
    if any(_look_alikes(name, shortened) or shortened.count(name) > 1 for name in shortened):
        return tuple(
            number if "…" in short else name
            for name, short, number in zip(names, shortened, numbered, strict=True)
        )
    return tuple(shortened)


def is_short(name: str) -> bool:
    """Short enough to be shown whole anywhere, as "Player 1" is."""
    return _start(name, _SURELY_SEEN + 1) == name


def _look_alikes(name: str, names: Sequence[str]) -> list[str]:
    """The others that this name could be taken for, once it has been cut."""
    if is_short(name):
        return []
    seen = _start(name, _SURELY_SEEN).rstrip()
    return [other for other in names if other != name and other.startswith(seen)]


def _shortened(name: str, alike: list[str]) -> str:
    if not alike:
        return name
    letters = _CHARACTER.findall(name)
    shared = min(_letters_shared(letters, _CHARACTER.findall(other)) for other in alike)
    # The last two letters stand in for a name that is only the start of another.
    rest = "".join(letters[shared:] or letters[-2:])
    return f"{_start(name, _HEAD).rstrip()}…{rest.lstrip()}"


def _letters_shared(one: list[str], other: list[str]) -> int:
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def _start(name: str, room: int) -> str:
    letters = _CHARACTER.findall(name)
    widths = accumulate(1 if _NARROW.fullmatch(letter) else 2 for letter in letters)
    return "".join(letter for letter, width in zip(letters, widths, strict=True) if width <= room)
