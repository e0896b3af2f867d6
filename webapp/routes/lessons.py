"""Learn in a minute. Nothing is stored: the address or the prompt says how far it has got."""

from flask import (
    Blueprint,
    Response,
    abort,
    get_template_attribute,
    render_template,
    request,
    url_for,
)

from webapp.games.position import AnyGame
from webapp.presenters.lesson import Progress, lesson_page
from webapp.web.http import fields
from webapp.web.http.fields import game_named
from webapp.web.phones import this_phone, wants_fragment
from webapp.web.rendering import screens

routes = Blueprint("lessons", __name__, url_prefix="/learn/<name>")


@routes.get("")
def lesson(name: str) -> str:
    game = game_named(name)
    this_phone()  # Its last screen opens a table, and needs the cookie.
    rule, at = request.args.get("rule", ""), request.args.get("at", "0")
    return _render("lesson/page.html", game, _progress(game, rule, at))


@routes.post("/moves")
def move(name: str) -> Response:
    game = game_named(name)
    rule, _, at = fields.text("prompt").rpartition(":")
    progress = _progress(game, rule, at).after(fields.move())
    if wants_fragment():
        return Response(_render("lesson/screen.html", game, progress))
    return screens.go_to(url_for(".lesson", name=game.name, rule=rule or None, at=progress.at))


def _progress(game: AnyGame, rule: str, at: str) -> Progress:
    done, _, misses = at.partition("-")
    taught = game.further_lessons.get(rule) if rule else game.lesson
    if not taught or fields.as_number(done) > len(taught.steps):
        abort(404)
    return Progress(taught, rule, int(done), fields.as_number(misses or "0"))


def _render(template: str, game: AnyGame, progress: Progress) -> str:
    names = get_template_attribute("lesson/cast.html", "names")
    return render_template(template, page=lesson_page(game, names, progress))
