"""Names that can still be told apart where a board has room for only their first few letters."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import regex

from webapp.tables.names import without_level

_CHARACTER = regex.compile(r"\X")
_NARROW = regex.compile(
    r"(?![MWmw@%])[\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew} -~]\p{M}*"
)
# In narrow letters: the most that the smallest place for a name shows before it cuts the rest.
_SURELY_SEEN = 8
_HEAD, _INITIAL, _IN_A_SENTENCE = 4, 1, 16
# Letters kept before the one that tells two names apart, where there is room for no more.
_RUN_UP = 3


@lru_cache(maxsize=1024)
def short_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """Christopher Adams and Christopher Brown become "Chri…Adams" and "Chri…Brown".

    A name that differs from the others early is left whole. Failing all else, the seat tells.
    """
    ways = [_ways_to_shorten(name, _look_alikes(name, names)) for name in names]
    shown = [way.pop(0) for way in ways]
    while unclear := [at for at, way in enumerate(ways) if way and _is_unclear(shown[at], shown)]:
        for at in unclear:
            shown[at] = ways[at].pop(0)
    if any(_is_unclear(name, shown) for name in shown):
        return tuple(
            _joined(name, _HEAD, str(seat)) if "…" in short else name
            for seat, (name, short) in enumerate(zip(names, shown, strict=True), 1)
        )
    return tuple(shown)


@lru_cache(maxsize=1024)
def for_sentences(names: tuple[str, ...]) -> tuple[str, ...]:
    """For where a name runs with the words round it, so that no style can cut it."""
    return tuple(
        name if _fits(name, _IN_A_SENTENCE) else _joined(name, _IN_A_SENTENCE - 2, "")
        for name in names
    )


def is_short(name: str) -> bool:
    """Short enough to be shown whole anywhere, as "Player 1" is."""
    return _fits(name, _SURELY_SEEN + 1)


def _fits(name: str, room: int) -> bool:
    shown = without_level(name)
    return _start(shown, room) == shown


def _look_alikes(name: str, names: Sequence[str]) -> list[str]:
    """The others that this name could be taken for, once it has been cut."""
    if is_short(name):
        return []
    seen = _start(name, _SURELY_SEEN).rstrip()
    return [other for other in names if other != name and other.startswith(seen)]


def _is_unclear(name: str, shown: list[str]) -> bool:
    return bool(_look_alikes(name, shown)) or shown.count(name) > 1


def _ways_to_shorten(name: str, alike: list[str]) -> list[str]:
    """The easiest to recognise comes first."""
    if not alike:
        return [name]
    letters = _CHARACTER.findall(name)
    forks = sorted(_letters_shared(letters, _CHARACTER.findall(other)) for other in alike)

    def rest(fork: int) -> str:
        # The last two letters stand in for a name that is only the start of another.
        return "".join(letters[fork:] or letters[-2:])

    def from_its_word(fork: int) -> str:
        starts = (at + 1 for at, letter in enumerate(letters[: fork + 1]) if letter == " ")
        return rest(max(starts, default=fork))

    first, last = forks[0], forks[-1]
    return [
        _joined(name, _HEAD, from_its_word(first)),
        _joined(name, _INITIAL, from_its_word(first)),
        _joined(name, _HEAD, from_its_word(last)),
        _joined(name, _INITIAL, rest(max(last - _RUN_UP, 0))),
        _joined(name, _INITIAL, rest(last)),
    ]


def _joined(name: str, head: int, rest: str) -> str:
    return f"{_start(name, head).rstrip() or _CHARACTER.findall(name)[0]}…{rest.lstrip()}"


def _letters_shared(one: list[str], other: list[str]) -> int:
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def _start(name: str, room: int) -> str:
    letters = _CHARACTER.findall(name)
    widths = accumulate(1 if _NARROW.fullmatch(letter) else 2 for letter in letters)
    return "".join(letter for letter, width in zip(letters, widths, strict=True) if width <= room)
