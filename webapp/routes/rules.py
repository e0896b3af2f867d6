"""Each game's illustrated rules."""

from flask import Blueprint, abort

from webapp.games.position import AnyGame
from webapp.games.registry import GAMES
from webapp.web import screens

routes = Blueprint("rules", __name__)


def game_named(name: str) -> AnyGame:
    return GAMES.get(name) or abort(404)


@routes.get("/rules/<name>")
def rules(name: str) -> str:
    game = game_named(name)
    return screens.sheet(f"{game.name}/rules.html", cards=game.cards)
