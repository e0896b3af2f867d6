"""What the games' notations and options have in common."""

import json
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from webapp.games.protocol import BadSetup, MalformedMove, Seat

CHANCE = "*"
_QUOTE_LENGTH = 40
_MOST_DIGITS = 4


def quote(value: object) -> str:
    """Someone's input as JSON, cut short for a message, with anything invisible spelled out."""
    # Encoding only the first pieces keeps a deeply nested value from exhausting the stack.
    pieces = json.JSONEncoder(ensure_ascii=False).iterencode(value)
    text = "".join(islice(pieces, _QUOTE_LENGTH + 1))
    short = text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "…"
    return "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in short)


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
