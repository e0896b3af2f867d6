"""Sentences that Python raises, kept in parts so that each reader gets their own language."""

from collections.abc import Mapping
from typing import Self


class Phrase(str):
    """Reads as its English, which is what the command line and the logs print."""

    pattern: str
    #: The pattern for several, if the sentence depends on the fact `num`.
    plural: str | None
    facts: Mapping[str, object]

    def __new__(cls, pattern: str, plural: str | None, facts: Mapping[str, object]) -> Self:
        english = pattern if plural is None or facts["num"] == 1 else plural
        phrase = super().__new__(cls, english % facts)
        phrase.pattern, phrase.plural, phrase.facts = pattern, plural, facts
        return phrase


def say(pattern: str, **facts: object) -> Phrase:
    """`say("%(name)s is still here.", name=name)`"""
    return Phrase(pattern, None, facts)


def say_count(singular: str, plural: str, num: int, **facts: object) -> Phrase:
    return Phrase(singular, plural, {"num": num, **facts})
