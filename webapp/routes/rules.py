"""Each game's illustrated rules."""

from flask import Blueprint

from webapp.web import screens
from webapp.web.fields import game_named

routes = Blueprint("rules", __name__)


@routes.get("/rules/<name>")
def rules(name: str) -> str:
    game = game_named(name)
    return screens.sheet(f"{game.name}/rules.html", cards=game.cards, options=None)
