"""What the games' notations and options have in common."""

import json
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from webapp.games.phrases import say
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
        # Translators: "meaning" is a word of the record's notation, which stays in English.
        raise MalformedMove(
            say("%(given)s is not a %(meaning)s number.", given=quote(word), meaning=meaning)
        )
    return int(word)


def split_move(text: str) -> tuple[Seat | None, list[str]]:
    """Who moves (None for chance) and the remaining words, in lower case."""
    words = text.lower().split()
    if len(words) < 2:
        raise MalformedMove(say("A move is a seat number and then what that seat does."))
    mover, *rest = words
    return (None if mover == CHANCE else Seat(number(mover, "seat"))), rest


def checked_options(
    given: Mapping[str, object], allowed: Mapping[str, Sequence[object]]
) -> Mapping[str, Any]:
    for name, value in given.items():
        if name not in allowed:
            raise BadSetup(
                say(
                    "Unknown option %(given)s; the options are %(options)s.",
                    given=quote(name),
                    options=", ".join(allowed),
                )
            )
        # True == 1 in Python, so the types must match as well.
        if not any(type(value) is type(each) and value == each for each in allowed[name]):
            choices = ", ".join(map(quote, allowed[name]))
            raise BadSetup(
                say(
                    "Option %(option)s cannot be %(given)s; choose from %(choices)s.",
                    option=quote(name),
                    given=quote(value),
                    choices=choices,
                )
            )
    return given
