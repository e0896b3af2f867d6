"""Names as people type them."""

import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import count

import regex

LONGEST = 24
# A character is what the eye counts as one. This bounds the marks that can be piled on them.
_MOST_CODE_POINTS = 11 * LONGEST
_CHARACTER = regex.compile(r"\X")
_PILED_MARKS = regex.compile(r"(\p{M}{4})\p{M}+")
# Controls, and the overrides that would turn the rest of a sentence round.
_UNSAFE = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff]")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_VISIBLE = regex.compile(r"[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]")


def tidy(typed: str) -> str:
    """The name as it will be shown; empty if nothing of it could be seen."""
    spaced = " ".join(typed.split())
    name = " ".join(_UNSAFE.sub("", spaced).split())[:_MOST_CODE_POINTS]
    name = _cut(_PILED_MARKS.sub(r"\1", unicodedata.normalize("NFC", name)), LONGEST)
    return name if _VISIBLE.search(name) else ""


def distinct(typed: str, taken: Collection[str], number: int) -> str:
    """A name that nobody else has: a blank is "Player `number`", a second Ana is "Ana 2"."""
    used = {_as_read(name) for name in taken}
    name = tidy(typed)
    if name and _as_read(name) not in used:
        return name
    numbered = (f"{_cut(name, LONGEST - 3) or 'Player'} {n}" for n in count(2 if name else number))
    return next(each for each in numbered if _as_read(each) not in used)


def is_placeholder(name: str) -> bool:
    return regex.fullmatch(r"Player \d+", name) is not None


def seat_names(typed: Iterable[str]) -> list[str]:
    names: list[str] = []
    for number, name in enumerate(typed, 1):
        names.append(distinct(name, names, number))
    return names


@lru_cache(maxsize=256)
def _as_read(name: str) -> str:
    """The same for names that differ only in case, in width or by what cannot be seen."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name))
    return " ".join(plain.casefold().split())


def _cut(name: str, length: int) -> str:
    return "".join(_CHARACTER.findall(name)[:length]).strip()
