"""The coach's page for a game that is over, and trying that game again from one of its moments."""

from collections.abc import Container
from functools import partial

from flask import Blueprint, Response, abort, g, render_template, request, url_for

from webapp.games import coaching
from webapp.games.protocol import Seat
from webapp.games.record import Record
from webapp.games.registry import coach_of
from webapp.presenters import review as presenter
from webapp.presenters.coach import own_first
from webapp.presenters.registry import coach_page
from webapp.tables.next_game import practice
from webapp.tables.this_game import stand_ins
from webapp.threads import run_in_turn
from webapp.web import phones
from webapp.web.http import fields
from webapp.web.rendering import screens
from webapp.web.review import finished_games
from webapp.web.review.finished_games import cache
from webapp.web.review.review_cache import CachedGame
from webapp.web.services import services
from webapp.web.storage_quota import charged

for_tables = Blueprint("coach", __name__)
for_files = Blueprint("coach", __name__)


@for_tables.get("/games/<int:number>/coach")
def of_past_game(number: int) -> tuple[str, int]:
    match = finished_games.finished_match(number)
    here = {player.id for player in services().store.get(g.code).players_on(phones.this_phone())}
    own = [seat for seat, player in enumerate(match.lineup) if player in here]
    return _coach(cache().put(match.record), number, own, stand_ins.ever_minded(match))


@for_files.get("/records/coach")
def of_kept_file() -> tuple[str, int]:
    return _coach(finished_games.kept_game())


@for_files.post("/records/coach")
def of_sent_file() -> tuple[str, int]:
    return _coach(finished_games.sent_game())


@for_files.post("/records/practice")
def try_again() -> Response | tuple[str, int]:
    """A table's game is sent like a file too, since the new table has no tie to the old one."""
    app, seat = services(), Seat(fields.number("seat"))
    number = fields.as_number(request.values.get("move", ""))
    phones.require_cookie()
    game = finished_games.sent_game()
    if coaching.too_long(game.record.position):
        return _coach(game)
    position = run_in_turn(game.key, lambda: game.review().position_at(number))
    practice.require_open(position, seat)
    app.limits.new_tables.spend(phones.address())
    rng = app.store.rng
    record = Record(
        game.record.players, run_in_turn(game.key, practice.redealt, position, seat, rng)
    )
    begin = partial(practice.begin, phone=phones.this_phone(), record=record, seat=seat, rng=rng)
    return screens.go_to(screens.path_of(app.store.open(position.game.name, charged(begin))))


def _coach(
    game: CachedGame,
    number: int | None = None,
    own: Container[int] = (),
    minded: Container[int] = (),
) -> tuple[str, int]:
    record, end = game.record, game.record.position
    coach = coach_of(end.game) or abort(404)
    phones.this_phone()  # The page offers a seat, so it comes with a cookie.
    render = partial(
        render_template,
        "review/coaching.html" if phones.wants_fragment() else "review/coach.html",
        code=g.get("code"),
        record=record,
        seats=own_first(end.seats, own),
        minded=tuple(name for seat, name in enumerate(record.players) if seat in minded),
        text=game.text,
        game=end.game.name,
        outcome=presenter.outcome(record),
        address=_address(game, number),
        viewer_at=partial(finished_games.moment_address, game, number),
    )
    if coaching.too_long(end):
        return render(most_moves=coaching.MOST_MOVES), 422
    study = finished_games.study(game, coach)
    if (report := study.report()) is None:
        return render(study=study), 202

    def render_report() -> str:
        return render(page=coach_page(end.game.name, report, record.players))

    return run_in_turn(game.key, render_report), 200


def _address(game: CachedGame, number: int | None) -> str:
    if number is None:
        return url_for("opened_files.coach.of_kept_file", game=game.key)
    return url_for("table.past_games.coach.of_past_game", code=g.code, number=number)
