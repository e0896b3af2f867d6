"""What every template can use."""

from flask import Flask

from webapp.games.protocol import Level
from webapp.games.registry import GAMES
from webapp.tables import move_notes
from webapp.tables.next_game.preferences import COUNTDOWNS, TURN_CLOCKS
from webapp.web.i18n.catalogues import offered
from webapp.web.i18n.languages import vary
from webapp.web.rendering.addresses import url_builder
from webapp.web.rendering.assets import HTMX_INTEGRITY, HTMX_URL, asset


def install(app: Flask) -> None:
    app.after_request(vary)
    app.jinja_env.globals.update(
        asset=asset,
        url_for=url_builder(app),
        games=GAMES.keys(),
        languages=tuple(offered().values()),
        levels=tuple(Level),
        countdowns=COUNTDOWNS,
        turn_clocks=TURN_CLOCKS,
        longest_note=move_notes.LONGEST,
        htmx={"url": HTMX_URL, "integrity": HTMX_INTEGRITY},
    )
