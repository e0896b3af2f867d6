"""Sentences, names and lists in one language. Templates have these as functions and filters."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial, reduce
from typing import Any

from markupsafe import Markup, escape

from webapp.games.phrases import Phrase, say
from webapp.games.protocol import Level
from webapp.tables.names import OPPONENTS, opponent_level, without_level
from webapp.web.i18n import formats
from webapp.web.i18n.catalogues import Language

# A default name is stored in English, alone or among the names on one phone.
_DEFAULT_NAME = re.compile(r"(?:^|(?<= & ))Player ([1-9][0-9]*)(?=$| & )")
# After a right-to-left word, the sign would otherwise go to the wrong side of its number.
_SIGNED_NUMBER = re.compile(r"[$+\N{MULTIPLICATION SIGN}](?:%\(\w+\)[ds]|[0-9]+)")
_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}"
_APART = "\N{FIRST STRONG ISOLATE}{}\N{POP DIRECTIONAL ISOLATE}"
_OPPONENTS = {
    # Translators: the easy bot's name. Each of the three says "bot", in at most seven letters.
    Level.EASY: say("Pipbot"),
    # Translators: the medium bot's name.
    Level.MEDIUM: say("Dotbot"),
    # Translators: the hard bot's name.
    Level.HARD: say("Rexbot"),
}


@lru_cache(maxsize=2048)
def _amounts_isolated(pattern: str) -> str:
    return _SIGNED_NUMBER.sub(_LEFT_TO_RIGHT, pattern)


class Translator:
    def __init__(self, language: Language, *, markup: bool = True) -> None:
        self.language = language
        self._catalogue = language.catalogue()
        self._markup = markup
        self._backwards = language.direction == "rtl"
        self.bdi = lru_cache(maxsize=4096, typed=True)(self._bdi)
        self.each_bdi = lru_cache(maxsize=1024)(self._each_bdi)

    def functions(self) -> dict[str, Callable[..., str]]:
        return {
            "_": self.gettext,
            "gettext": self.gettext,
            "ngettext": self.ngettext,
            "pgettext": self.pgettext,
            "npgettext": self.npgettext,
        }

    def filters(self) -> dict[str, Callable[[Any], object]]:
        locale = self.language.locale
        return {
            "ago": partial(formats.ago, locale),
            "bdi": self.bdi,
            "commas": self.commas,
            "day": partial(formats.day, locale),
            "day_and_month": partial(formats.dated, locale, "MMMMd"),
            "instant": formats.instant,
            "each_bdi": self.each_bdi,
            "joined": partial(formats.joined, locale),
            "listed": self.listed,
            "month": partial(formats.dated, locale, "yMMMM"),
            "name": self.name,
            "percent": partial(formats.percent, locale),
            "said": self.said,
            "weekday": partial(formats.weekday, locale),
        }

    def gettext(self, text: str, /, **facts: object) -> str:
        return self._filled(self._catalogue.gettext(text), facts)

    def pgettext(self, context: str, text: str, /, **facts: object) -> str:
        return self._filled(self._catalogue.pgettext(context, text), facts)

    def ngettext(self, one: str, many: str, num: int, /, **facts: object) -> str:
        return self._filled(self._catalogue.ngettext(one, many, num), {"num": num, **facts})

    def npgettext(self, context: str, one: str, many: str, num: int, /, **facts: object) -> str:
        pattern = self._catalogue.npgettext(context, one, many, num)
        return self._filled(pattern, {"num": num, **facts})

    def said(self, text: str) -> str:
        """A phrase from Python. Its plain facts are people's text, and a tuple is a list."""
        if not isinstance(text, Phrase):
            return text
        facts = {name: self._fact(fact) for name, fact in text.facts.items()}
        return self._filled(str(escape(self._pattern(text))), facts)

    def name(self, stored: str) -> str:
        """As plain text, for a title or an attribute. Anywhere else, use `bdi`."""
        name = self._readable(stored)
        return _APART.format(name) if self._backwards else name

    def listed(self, names: Iterable[str]) -> Markup:
        return formats.joined(self.language.locale, map(self.bdi, names))

    def commas(self, items: Iterable[str]) -> str:
        """With no "and". CLDR's nearest style leaves Chinese with no separator at all."""
        # Translators: joins the items of a list that has no "and", such as "Ana 5, Ben 3".
        pair = self._pattern(say("%(first)s, %(second)s", first="", second=""))
        return reduce(lambda a, b: self._filled(pair, {"first": a, "second": b}), [*items] or [""])

    def _bdi(self, name: str) -> Markup:
        """A name as text, which neither disturbs its sentence nor is translated with it."""
        numbered = " data-numbered" if _DEFAULT_NAME.fullmatch(name) else ""
        return Markup('<bdi translate="no"{}>{}</bdi>').format(numbered, self._readable(name))

    def _each_bdi(self, names: tuple[str, ...]) -> tuple[Markup, ...]:
        return tuple(map(self.bdi, names))

    def _readable(self, name: str) -> str:
        if level := opponent_level(name):
            return without_level(name).replace(OPPONENTS[level], self._pattern(_OPPONENTS[level]))
        return _DEFAULT_NAME.sub(self._default_name, name) if "Player " in name else name

    def _default_name(self, found: re.Match[str]) -> str:
        # Translators: the name of someone who gave none. Boards have room for about nine letters.
        name = say("Player %(number)s", number=found[1])
        return self._pattern(name) % name.facts

    def _pattern(self, phrase: Phrase) -> str:
        if phrase.plural is None:
            return self._catalogue.gettext(phrase.pattern)
        num: Any = phrase.facts["num"]
        return self._catalogue.ngettext(phrase.pattern, phrase.plural, num)

    def _fact(self, fact: object) -> object:
        if isinstance(fact, Phrase):
            return self.said(fact)
        if isinstance(fact, tuple):
            return formats.joined(self.language.locale, map(self._fact, fact))
        return self.bdi(fact) if isinstance(fact, str) else fact

    def _filled(self, pattern: str, facts: Mapping[str, object]) -> str:
        """`Markup.__mod__` does the same, at three times the cost."""
        if self._backwards:
            pattern = _amounts_isolated(pattern)
        if not self._markup:
            return pattern % facts
        safe = {
            name: fact if isinstance(fact, Markup | int | float) else escape(fact)
            for name, fact in facts.items()
        }
        return Markup(pattern % safe)
