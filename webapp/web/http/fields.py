"""Reading form fields. Anything unexpected is a refusal, never an exception."""

import json
from enum import StrEnum
from typing import TypeVar

from flask import abort, request

from webapp.games.phrases import say
from webapp.games.position import AnyGame
from webapp.games.registry import GAMES
from webapp.presenters.shown import mark
from webapp.tables.refusals import Refusal

_ChoiceT = TypeVar("_ChoiceT", bound=StrEnum)
_MOST_DIGITS = 9


class Garbled(Refusal):
    def __init__(self) -> None:
        super().__init__(say("That did not arrive whole. Please try again."))


def text(name: str) -> str:
    return request.form.get(name, "")


def move() -> str:
    """In the record's notation. A form may leave its last words to `word-…` fields."""
    lists = (words for name, words in request.form.lists() if name.startswith("word-"))
    return " ".join([text("move"), *(word for words in lists for word in words)])


def number(name: str) -> int:
    return as_number(text(name))


def optional_number(name: str) -> int | None:
    return number(name) if name in request.form else None


def changed() -> dict[str, str]:
    """The form, without the fields that came back as its page showed them."""
    untouched = set(text("shown").split())
    return {
        name: value for name, value in request.form.items() if mark(name, value) not in untouched
    }


def as_number(value: str) -> int:
    if not (value.isascii() and value.isdigit() and len(value) <= _MOST_DIGITS):
        raise Garbled
    return int(value)


def as_choice(choices: type[_ChoiceT], value: str) -> _ChoiceT:
    try:
        return choices(value)
    except ValueError:
        raise Garbled from None


def as_json(value: str) -> object:
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        raise Garbled from None


def prefixed(prefix: str) -> dict[str, str]:
    """The changed fields called `prefix-something`, by that something."""
    return {
        name.removeprefix(f"{prefix}-"): value
        for name, value in changed().items()
        if name.startswith(f"{prefix}-")
    }


def game_named(name: str) -> AnyGame:
    return GAMES.get(name) or abort(404)
