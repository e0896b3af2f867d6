"""What every template can use."""

from flask import Flask

from webapp.games.protocol import Level
from webapp.games.registry import GAMES
from webapp.tables.seating import COUNTDOWNS
from webapp.web.addresses import url_builder
from webapp.web.assets import HTMX_INTEGRITY, HTMX_URL, asset
from webapp.web.catalogues import ENGLISH, offered
from webapp.web.farewells import deleted_by
from webapp.web.languages import vary
from webapp.web.translator import Translator

# The filters of these names, for Python. A template has them in its own language.
_english = Translator(ENGLISH)
bdi, each_bdi, listed = _english.bdi, _english.each_bdi, _english.listed


def install(app: Flask) -> None:
    app.after_request(vary)
    app.jinja_env.globals.update(
        asset=asset,
        deleted_by=deleted_by,
        url_for=url_builder(app),
        games=GAMES.keys(),
        languages=tuple(offered().values()),
        levels=tuple(Level),
        countdowns=COUNTDOWNS,
        htmx={"url": HTMX_URL, "integrity": HTMX_INTEGRITY},
    )
