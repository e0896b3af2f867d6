"""What the games' notations and options have in common."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from webapp.games.protocol import BadSetup, MalformedMove, Seat

CHANCE = "*"
_QUOTE_LENGTH = 40
_MOST_DIGITS = 4


def quote(value: object) -> str:
    """Someone's input as JSON, cut short enough to repeat in a message."""
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    return text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "…"


def number(word: str, meaning: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS):
        raise MalformedMove(f"{quote(word)} is not a {meaning} number.")
    return int(word)


def split_move(text: str) -> tuple[Seat | None, list[str]]:
    """Who moves (None for chance) and the remaining words, in lower case."""
    words = text.lower().split()
    if len(words) < 2:
        raise MalformedMove("A move is a seat number and then what that seat does.")
    mover, *rest = words
    return (None if mover == CHANCE else Seat(number(mover, "seat"))), rest


def checked_options(
    given: Mapping[str, object], allowed: Mapping[str, Sequence[object]]
) -> Mapping[str, Any]:
    for name, value in given.items():
        if name not in allowed:
            raise BadSetup(f"Unknown option {quote(name)}; the options are {', '.join(allowed)}.")
        # True == 1 in Python, so the types must match as well.
        if not any(type(value) is type(each) and value == each for each in allowed[name]):
            choices = ", ".join(map(quote, allowed[name]))
            raise BadSetup(f"Option {quote(name)} cannot be {quote(value)}; choose from {choices}.")
    return given
