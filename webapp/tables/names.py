"""Names as people type them."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import count

import regex

from webapp.games.protocol import Level
from webapp.tables import lookalikes

LONGEST = 24
# A character is what the eye counts as one. This bounds the marks that can be piled on them.
_CODE_POINTS_IN_A_CHARACTER = 11
_CHARACTER = regex.compile(r"\X")
_PILED_MARKS = regex.compile(r"(\p{M}{4})\p{M}+")
# Controls, and the overrides that would turn the rest of a sentence round.
_UNSAFE = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff]")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Russian is usually typed without the dots on its yo, and other keyboards have no dotted capital I.
_OPTIONAL_MARKS = regex.compile(r"(?<=\u0415)\u0308|(?<=I)\u0307")
_VISIBLE = regex.compile(r"[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]")
#: An opponent is stored in English and with its level, as "Pipbot 2 (easy)". No person is.
OPPONENTS = {Level.EASY: "Pipbot", Level.MEDIUM: "Dotbot", Level.HARD: "Rexbot"}
_OPPONENT = regex.compile(r"(\w+)( [1-9][0-9]?)? \((\w+)\)")
#: What earlier releases called bots, whatever their level.
FORMER_BOTS = (
    "Cog",
    "Dynamo",
    "Gizmo",
    "Piston",
    "Ratchet",
    "Sprocket",
    "Widget",
    "Bolt",
    "Rivet",
    "Bot",
)


def tidy(typed: str, longest: int = LONGEST) -> str:
    """The name as it will be shown; empty if nothing of it could be seen."""
    spaced = " ".join(typed.split())
    name = " ".join(_UNSAFE.sub("", spaced).split())[: _CODE_POINTS_IN_A_CHARACTER * longest]
    name = _cut(_PILED_MARKS.sub(r"\1", unicodedata.normalize("NFC", name)), longest)
    return name if _VISIBLE.search(name) else ""


def distinct(typed: str, taken: Collection[str], number: int) -> str:
    """A name that nobody else has: a blank is "Player `number`", a second Ana is "Ana 2"."""
    used = {as_read(without_level(name)) for name in taken}
    choices = _choices(without_level(tidy(typed)), number)
    return next(each for each in choices if as_read(each) not in used)


def for_opponent(level: Level, taken: Collection[str]) -> str:
    return f"{distinct(OPPONENTS[level], taken, 0)} ({level})"


@lru_cache(maxsize=1024)
def opponent_level(name: str) -> Level | None:
    found = _OPPONENT.fullmatch(name)
    return Level(found[3]) if found and (found[3], found[1]) in OPPONENTS.items() else None


def without_level(name: str) -> str:
    return name.rpartition(" ")[0] if opponent_level(name) else name


def _choices(name: str, number: int) -> Iterator[str]:
    if name:
        yield name
    stem = _cut(name, LONGEST - 3) or "Player"
    yield from (f"{stem} {n}" for n in count(2 if name else number))


def alike(one: str, other: str) -> bool:
    return as_read(tidy(one)) == as_read(tidy(other))


def unnumbered(name: str, others: Iterable[str]) -> str:
    """What was typed, if `name` was given its number to tell it from one of these."""
    typed = regex.sub(r" \d+$", "", name)
    return typed if any(alike(typed, each) for each in others) else name


def is_placeholder(name: str) -> bool:
    return regex.fullmatch(r"Player \d+", name) is not None


def is_made_up(name: str) -> bool:
    """Nobody typed it, so a form shows it as an empty field."""
    return is_placeholder(name) or bool(opponent_level(name))


def seat_names(typed: Iterable[str]) -> list[str]:
    names: dict[str, str] = {}
    # Each namesake goes on from the last one's number, so that hundreds of them are quick.
    choices: dict[str | int, Iterator[str]] = {}
    for number, name in enumerate(map(tidy, typed), 1):
        left = choices.setdefault(name or number, _choices(name, number))
        free = next(each for each in left if as_read(each) not in names)
        names[as_read(free)] = free
    return list(names.values())


@lru_cache(maxsize=1024)
def as_read(name: str) -> str:
    """The same for names that differ only in case, width, look-alike letters or what is unseen."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold().upper()
    letters = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", plain))
    return " ".join(lookalikes.in_latin(letters).split())


def _cut(name: str, length: int) -> str:
    return "".join(_CHARACTER.findall(name)[:length]).strip()
