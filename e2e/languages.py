"""Playing in another language, by the English names that the other tests use.

A name is looked up in the language's catalogue, and also matches whatever the messages that
contain it have become. So `tap("Take the seat")` works whichever language a phone reads.
"""

import re
from functools import cache, partial

from playwright.sync_api import Locator, LocatorAssertions, Page

from tools.catalogues import messages

_FACT = "\0"
_ISOLATES = "[\u2066-\u2069]*"
_SPECIAL = re.compile(r"[\\^$.*+?()[\]{}|/]")


def understand(code, monkeypatch):
    """For the rest of a test, Playwright finds by its English what a page says in `code`."""
    either = partial(_either, code)

    def by_text(find):
        return lambda self, text, **options: find(self, either(text), **options)

    def by_role(find):
        return lambda self, role, name=None, **more: find(self, role, name=either(name), **more)

    for kind in (Page, Locator):
        monkeypatch.setattr(kind, "get_by_role", by_role(kind.get_by_role))
        for method in ("get_by_text", "get_by_label"):
            monkeypatch.setattr(kind, method, by_text(getattr(kind, method)))
    contains = LocatorAssertions.to_contain_text
    monkeypatch.setattr(LocatorAssertions, "to_contain_text", by_text(contains))


@cache
def _either(code, english):
    """What no message has, such as a player's name, is left as it is."""
    if english is None:
        return None
    plain = isinstance(english, str)
    source = rf"(?<![a-z]){_literal(english)}(?![a-z])" if plain else english.pattern
    wanted = re.compile(source, re.IGNORECASE)
    meant = {new for old, new in _pairs(code) if wanted.search(old)}
    if not meant:
        return english
    found = "|".join(map(_pattern, sorted(meant)))
    # "Swap" must not find the translation of "Keep them", even if that has the word in it.
    within = re.compile(found, re.IGNORECASE).search
    others = sorted({new for _, new in _pairs(code) if new not in meant and within(new)})
    unless = "".join(rf"(?!\s*{_pattern(other)}\s*$)" for other in others if _FACT not in other)
    return re.compile(rf"{source}|^{unless}[\s\S]*?(?:{found})", re.IGNORECASE)


def _literal(text):
    """`re.escape` escapes more than JavaScript allows."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def _pattern(text):
    parts = (re.findall(r"[$+]|\d+|[^\s$+\d]+", part) for part in text.strip(_FACT).split(_FACT))
    return r"[\s\S]*?".join(rf"\s*{_ISOLATES}\s*".join(map(_literal, part)) for part in parts)


@cache
def _pairs(code):
    return [
        (_as_read(old), _as_read(new))
        for message in messages.by_key(messages.read(code)).values()
        for old in messages.forms(message.id)
        for new in messages.forms(message.string)
    ]


def _as_read(text):
    return messages.TAG.sub("", messages.PLACEHOLDER.sub(_FACT, text)).replace("%%", "%")
