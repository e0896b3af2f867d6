"""What every template can use."""

from collections.abc import Iterable
from functools import cache, lru_cache, partial
from typing import Any

from flask import Flask
from markupsafe import Markup

from webapp.games.protocol import Level
from webapp.games.registry import GAMES
from webapp.tables.seating import COUNTDOWNS
from webapp.web import formats
from webapp.web.addresses import url_builder
from webapp.web.assets import HTMX_INTEGRITY, HTMX_URL, asset
from webapp.web.farewells import deleted_by

_LOCALE = "en_GB"


def install(app: Flask) -> None:
    @cache
    def macros(game: str, template: str) -> Any:
        return app.jinja_env.get_template(f"{game}/{template}.html").module

    app.jinja_env.filters.update(bdi=bdi, each_bdi=each_bdi, listed=listed)
    for each in (formats.ago, formats.day, formats.percent):
        app.jinja_env.filters[each.__name__] = partial(each, _LOCALE)
    app.jinja_env.globals.update(
        asset=asset,
        deleted_by=deleted_by,
        url_for=url_builder(app),
        macros_for=macros,
        words_for=partial(macros, template="words"),
        games=GAMES.keys(),
        levels=tuple(Level),
        countdowns=COUNTDOWNS,
        htmx={"url": HTMX_URL, "integrity": HTMX_INTEGRITY},
    )


@lru_cache(maxsize=4096)
def bdi(name: str) -> Markup:
    """A name as text, which neither disturbs the sentence round it nor is translated with it."""
    return Markup('<bdi translate="no">{}</bdi>').format(name)


@lru_cache(maxsize=1024)
def each_bdi(names: tuple[str, ...]) -> tuple[Markup, ...]:
    return tuple(map(bdi, names))


def listed(names: Iterable[str]) -> Markup:
    return formats.joined(_LOCALE, map(bdi, names), "standard")
