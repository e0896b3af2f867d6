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
from webapp.presenters.lesson import lesson_page
from webapp.web import fields, screens
from webapp.web.fields import game_named
from webapp.web.phones import this_phone, wants_fragment

routes = Blueprint("lessons", __name__, url_prefix="/learn/<name>")


@routes.get("")
def lesson(name: str) -> str:
    game = game_named(name)
    this_phone()  # Its last screen opens a table, and needs the cookie.
    return _render("lesson/page.html", game, *_progress(game, request.args.get("at", "0")))


@routes.post("/moves")
def move(name: str) -> Response:
    game = game_named(name)
    done, misses = _progress(game, fields.text("prompt"))
    wanted = [step.move for step in game.lesson.steps[done : done + 1]]
    done, misses = (done + 1, 0) if fields.move() in wanted else (done, misses + 1)
    if wants_fragment():
        return Response(_render("lesson/screen.html", game, done, misses))
    return screens.go_to(url_for(".lesson", name=game.name, at=_prompt(done, misses)))


def _prompt(done: int, misses: int) -> str:
    """A miss makes a new prompt, so that the page clears the choice that missed."""
    return f"{done}-{misses}" if misses else str(done)


def _progress(game: AnyGame, prompt: str) -> tuple[int, int]:
    """How many steps are done, and how many other moves were tried at the next one."""
    done, _, misses = prompt.partition("-")
    if fields.as_number(done) > len(game.lesson.steps):
        abort(404)
    return int(done), fields.as_number(misses or "0")


def _render(template: str, game: AnyGame, done: int, misses: int) -> str:
    names = get_template_attribute("lesson/cast.html", "names")
    page = lesson_page(game, names, _prompt(done, misses), done, missed=misses > 0)
    return render_template(template, page=page)
