"""Moves, and the other things a player does during a game."""

from collections.abc import Callable

from flask import Blueprint, Response, g, render_template
from markupsafe import Markup

from webapp.games.phrases import say
from webapp.games.protocol import Seat
from webapp.live import skipping
from webapp.tables import apart, guesses, interruptions, lap, play
from webapp.tables.refusals import Refusal, Stale, Telling
from webapp.tables.table import Phone, Table
from webapp.web import fields, looks, screens
from webapp.web.at_table import act, change
from webapp.web.phones import remembered_name, require_cookie, this_phone, wants_fragment
from webapp.web.services import services

routes = Blueprint("play", __name__)


def _in_this_game(edit: Callable[[Table, Phone], Table]) -> Callable[[Table, Phone], Table]:
    """A form may name the game that it was drawn for, so that a late tap spares the next one."""
    number = fields.optional_number("number")

    def checked(table: Table, phone: Phone) -> Table:
        edited = edit(table, phone)
        if table.match and number not in (None, table.match.number):
            raise Stale(say("That game is already over."))
        return edited

    return checked


@routes.post("/moves")
def move() -> Response:
    moves = [each for each in map(str.strip, fields.move().split(",")) if each]
    keeper = fields.optional_number("look")
    try:
        table = change(play.by_phone, fields.text("prompt"), moves, services().store.rng)
    except Telling as refusal:
        change(play.count_as_look, refusal.seat)
        raise
    if keeper is not None and play.asked_again(table, this_phone(), Seat(keeper)):
        return _keep_uncovered(Seat(keeper), table.game_in_play().prompt)
    return screens.after_change(table)


def _keep_uncovered(seat: Seat, prompt: str) -> Response:
    table = looks.put_on_record(seat, prompt, hint=False)
    if not wants_fragment():
        looks.issue_ticket(table, seat, prompt, hint=False)
        return screens.after_change(table)
    hand = Markup(screens.uncovered(table, seat, with_hint=False))
    board = screens.show(table).get_data(as_text=True)
    return Response(board + render_template("table/next_hand.html", hand=hand))


@routes.post("/dismiss")
def dismiss() -> Response:
    return act(play.dismiss_interlude, fields.number("interlude"))


@routes.post("/skip-lap")
def skip_lap() -> Response:
    return act(_in_this_game(lap.skip))


@routes.post("/caught-up")
def caught_up() -> Response:
    return act(apart.catch_up)


@routes.post("/guess")
def guess() -> Response:
    require_cookie()
    if (guessed := fields.text("guess")) not in ("true", "bluff"):
        raise fields.Garbled
    return act(guesses.guess, fields.text("prompt"), guessed == "bluff", remembered_name())


@routes.post("/skip")
def skip() -> Response:
    store = services().store
    with skipping.only_skip_at(g.code):
        table = change(_in_this_game(play.hold_for_skip))
        try:
            end = skipping.play_out(table, store.rng)
            return act(play.skip_to, table.game_in_play().position, end)
        except Refusal:
            store.change(table.code, play.release_from_skip)
            raise


@routes.post("/pause")
def pause() -> Response:
    return act(_in_this_game(interruptions.pause))


@routes.post("/resume")
def resume() -> Response:
    return act(_in_this_game(interruptions.resume))


@routes.post("/nudge")
def nudge() -> Response:
    services().limits.reactions.spend(this_phone())
    return act(interruptions.nudge)


@routes.post("/react")
def react() -> Response:
    services().limits.reactions.spend(this_phone())
    return act(interruptions.react, fields.text("reaction"))


@routes.post("/concede")
def concede() -> Response:
    return act(interruptions.concede, fields.number("number"), Seat(fields.number("seat")))


@routes.post("/end")
def end() -> Response:
    return act(interruptions.end, fields.number("number"))


@routes.post("/play-on")
def play_on() -> Response:
    return act(_in_this_game(interruptions.play_on))
