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
        phrase = super().__new__(cls, english % {name: _plain(it) for name, it in facts.items()})
        phrase.pattern, phrase.plural, phrase.facts = pattern, plural, facts
        return phrase

    def __str__(self) -> Self:
        """So that `str(error)` is still a phrase."""
        return self

    def __getnewargs__(self) -> tuple[str, str | None, Mapping[str, object]]:  # type: ignore[override]
        return self.pattern, self.plural, self.facts

    def format(self, /, *_: object, **facts: object) -> "Phrase":
        """Finishes one that was made ahead of time: `say("%(name)s won.", name="{name}")`."""
        return Phrase(self.pattern, self.plural, {**self.facts, **facts})


def _plain(fact: object) -> object:
    if not isinstance(fact, tuple):
        return fact
    *others, last = fact or ("",)
    return f"{', '.join(others)} and {last}" if others else last


def say(pattern: str, **facts: object) -> Phrase:
    """`say("%(name)s is still here.", name=name)`. A tuple of facts reads as a list."""
    return Phrase(pattern, None, facts)


def say_count(singular: str, plural: str, num: int, **facts: object) -> Phrase:
    return Phrase(singular, plural, {"num": num, **facts})
