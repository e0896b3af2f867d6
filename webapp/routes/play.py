"""Moves, and the other things a player does during a game."""

from flask import Blueprint, Response

from webapp.games.protocol import Seat
from webapp.live.thinking import think
from webapp.tables import bots, interruptions, play
from webapp.web import fields
from webapp.web.at_table import act, change
from webapp.web.phones import this_phone
from webapp.web.services import services

routes = Blueprint("play", __name__)


@routes.post("/moves")
def move() -> Response:
    moves = map(str.strip, fields.move().split(","))
    return act(play.by_phone, fields.text("prompt"), [*filter(None, moves)], services().store.rng)


@routes.post("/dismiss")
def dismiss() -> Response:
    return act(play.dismiss_interlude, fields.number("interlude"))


@routes.post("/skip")
def skip() -> Response:
    table = change(play.hold_for_skip)
    end = think(bots.play_out, table, services().store.rng)
    return act(play.skip_to, table.game_in_play().position, end)


@routes.post("/pause")
def pause() -> Response:
    return act(interruptions.pause)


@routes.post("/resume")
def resume() -> Response:
    return act(interruptions.resume)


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
    return act(interruptions.play_on)
