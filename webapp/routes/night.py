"""Ending the night with a podium, and taking that back."""

from flask import Blueprint, Response, request

from webapp.storage.standings import history
from webapp.tables.next_game import night
from webapp.web.at_table import act, this_table
from webapp.web.http import fields
from webapp.web.phones import this_phone
from webapp.web.services import services

routes = Blueprint("night", __name__)


@routes.post("/night")
def end() -> Response:
    seen, phone = this_table(), this_phone()
    night.require_a_say(seen, phone)
    number = fields.number("number")
    if "play_on" in request.form:
        return act(night.play_on, number)
    games = history.history(services().store, seen, phone).games
    return act(night.end, number, seen, games)
