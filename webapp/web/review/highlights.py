"""The one picture on a result. It needs the game replayed, so it is no part of a move's screen."""

from typing import Any

from flask import current_app
from markupsafe import Markup

from webapp.games import coaching
from webapp.presenters.parts import Occasion
from webapp.presenters.registry import PRESENTERS
from webapp.presenters.short_names import for_sentences, short_names
from webapp.tables.refusals import TooMany
from webapp.tables.table import Match
from webapp.tables.this_game import stand_ins
from webapp.threads import run_in_turn
from webapp.web.review.finished_games import cache


def highlight(match: Match, on_tv: bool) -> Markup:
    """Empty if the game has none, or if long work is being refused: a result can do without."""
    record, name = match.record, match.record.position.game.name
    if not (present := PRESENTERS[name].highlight) or coaching.too_long(record.position):
        return Markup()
    game = cache().put(record)

    def render() -> Markup:
        occasion = Occasion(record.winners, stand_ins.minded(match), on_tv)
        template: Any = current_app.jinja_env.get_template(f"{name}/highlight.html").module
        page = present(game.review().recap, occasion)
        return Markup(template.highlight(page, for_sentences(short_names(record.players))))

    try:
        return run_in_turn(game.key, render)
    except TooMany:
        return Markup()
