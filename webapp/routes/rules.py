"""Each game's illustrated rules."""

from collections.abc import Mapping

from flask import Blueprint, request

from webapp.games.position import AnyGame, Position
from webapp.games.protocol import RuleError
from webapp.web.http import fields
from webapp.web.rendering import screens

routes = Blueprint("rules", __name__)


@routes.get("/rules/<name>")
def rules(name: str) -> str:
    game = fields.game_named(name)
    return screens.sheet(f"{game.name}/rules.html", cards=game.cards, options=_options(game))


def _options(game: AnyGame) -> Mapping[str, object] | None:
    """Those of a game that is being looked back on, which may have no table."""
    if "options" not in request.args:
        return None
    seats = fields.as_number(request.args.get("seats", ""))
    if not isinstance(options := fields.as_json(request.args["options"]), dict):
        raise fields.Garbled
    try:
        return Position.opening(game, seats, options).options
    except RuleError:
        raise fields.Garbled from None
