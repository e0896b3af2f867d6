"""Moves, and the other things a player does during a game."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, Response, g, render_template, request
from markupsafe import Markup

from webapp.games.phrases import say
from webapp.games.protocol import Seat
from webapp.live import skipping
from webapp.tables import move_notes, play, taps
from webapp.tables.identity import Phone
from webapp.tables.refusals import Refusal, RevealingRefusal, Stale
from webapp.tables.table import Table
from webapp.tables.this_game import guesses, hurrying, interruptions, opening_look, taking_back
from webapp.web import looks, sealed_moves
from webapp.web.at_table import act, change
from webapp.web.http import fields
from webapp.web.phones import remembered_name, require_cookie, this_phone, wants_fragment
from webapp.web.rendering import screens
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


def _once(edit: Callable[[Table, Phone], Table]) -> Callable[[Table, Phone], Table]:
    tap = fields.optional_number("tap")
    return lambda table, phone: taps.once(table, phone, tap, partial(edit, table, phone))


@routes.post("/moves")
def move() -> Response:
    keeper = fields.optional_number("look")
    try:
        table = change(_once(_move))
    except RevealingRefusal as refusal:
        change(play.count_as_look, refusal.seat)
        raise
    if keeper is not None and play.asked_again(table, this_phone(), Seat(keeper)):
        return _keep_uncovered(Seat(keeper), table.game_in_play().prompt)
    return screens.after_change(table)


def _move(table: Table, phone: Phone) -> Table:
    prompt, written = fields.text("prompt"), fields.move()
    if sealed := fields.text("sealed"):
        written = sealed_moves.opened(table, Seat(fields.number("seat")), prompt, sealed)
    moves = [each for each in map(str.strip, written.split(",")) if each]
    note = request.form.get("note")
    return move_notes.move(table, phone, prompt, moves, note, services().store.rng)


def _keep_uncovered(seat: Seat, prompt: str) -> Response:
    table = looks.put_on_record(seat, prompt, hint=False)
    if not wants_fragment():
        looks.issue_ticket(table, seat, hint=False)
        return screens.after_change(table)
    hand = Markup(screens.uncovered(table, seat, with_hint=False))
    board = screens.show(table).get_data(as_text=True)
    return Response(board + render_template("table/next_hand.html", hand=hand))


@routes.post("/undo")
def undo() -> Response:
    return act(_once(partial(taking_back.undo, prompt=fields.text("prompt"))))


@routes.post("/note")
def keep_note() -> Response:
    return act(move_notes.keep, fields.text("note"))


@routes.post("/dismiss")
def dismiss() -> Response:
    return act(play.dismiss_interlude, fields.number("interlude"))


@routes.post("/skip-lap")
def skip_lap() -> Response:
    return act(_in_this_game(opening_look.skip))


@routes.post("/caught-up")
def caught_up() -> Response:
    return act(play.caught_up)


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


@routes.post("/hurry")
def hurry() -> Response:
    return act(hurrying.hurry)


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
