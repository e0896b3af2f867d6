"""Setting up, and going from one game to the next."""

from flask import Blueprint, Response, request

from webapp.games.phrases import say
from webapp.games.protocol import Level
from webapp.tables import playing_apart
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game import company, dealing, lineup_options, preferences, rematch
from webapp.tables.next_game.state import Pace
from webapp.tables.refusals import Stale
from webapp.tables.seats import retyping, rights, seating
from webapp.tables.table import Table
from webapp.tables.this_game import aids
from webapp.tables.this_game.state import Aid
from webapp.web import joined_tables, phones
from webapp.web.at_table import act, change, read_table
from webapp.web.http import fields
from webapp.web.rendering import screens
from webapp.web.services import services

routes = Blueprint("lobby", __name__)


@routes.before_request
def _lead_on() -> Response | None:
    return joined_tables.lead_on(read_table())


@routes.post("/setup")
def set_up() -> Response:
    """The lobby is one form, so that nothing typed is lost whichever of its buttons is tapped."""
    phones.remember(table := change(_set_up))
    return screens.after_change(table)


def _set_up(table: Table, phone: Phone) -> Table:
    rights.require_seated(table, phone)
    table = _take_settings(_take_players(table, phone), phone)
    match fields.text("do").split(maxsplit=1):
        case []:
            return table
        case ["deal", _] if "ask" in request.form and retyping.asked_of(table, phone):
            return table
        case ["deal", number]:
            return dealing.deal(table, phone, fields.as_number(number), services().store.rng)
        case ["game", game]:
            return preferences.choose_game(table, phone, game)
        case ["offer", game]:
            return rematch.offer_game(table, phone, game, services().store.rng)
        case ["add", "player"]:
            return company.add_player(table, phone, phones.remembered_names())
        case ["add", level]:
            return seating.add_bot(table, phone, fields.as_choice(Level, level))
        case ["rename", player]:
            return retyping.as_a_new_name(table, phone, _player_id(player))
        case ["replace", player]:
            return retyping.as_someone_else(table, phone, _player_id(player))
        case ["keep", player]:
            return retyping.dropped(table, phone, _player_id(player))
        case ["up", player]:
            return seating.move_up(table, phone, _player_id(player))
        case ["remove", player]:
            return seating.remove(table, phone, _player_id(player))
        case ["preset", preset] if isinstance(options := fields.as_json(preset), dict):
            return lineup_options.set_options(table, phone, options)
    raise fields.Garbled


def _take_players(table: Table, phone: Phone) -> Table:
    """Fields for someone who has left, or is no longer a bot, are passed over."""
    names = {_player_id(each): name for each, name in fields.prefixed("name").items()}
    seated = {each: names[each] for each in names if table.find(each)}
    table = retyping.take(table, phone, seated, may_ask="ask" in request.form)
    for each, level in fields.prefixed("level").items():
        if (player := table.find(_player_id(each))) and player.bot:
            table = seating.set_level(table, phone, player.id, fields.as_choice(Level, level))
    return table


def _take_settings(table: Table, phone: Phone) -> Table:
    changed = fields.changed()
    if "everyone_plays" in changed:
        table = lineup_options.set_everyone_plays(table, phone, changed["everyone_plays"] == "true")
    if points := fields.prefixed("head_start"):
        by_player = {_player_id(each): fields.as_json(value) for each, value in points.items()}
        table = lineup_options.set_head_starts(table, phone, by_player)
    if options := fields.prefixed(table.preferences.game):
        chosen = {name: fields.as_json(value) for name, value in options.items()}
        table = lineup_options.set_options(table, phone, chosen)
    if first := changed.get("first"):
        player = None if first == "random" else table.find(_player_id(first))
        table = preferences.set_first(table, phone, player.id if player else None)
    if "countdown" in changed:
        table = preferences.set_countdown(table, phone, fields.number("countdown"))
    if "turn_clock" in changed:
        table = preferences.set_turn_clock(table, phone, fields.number("turn_clock"))
    for aid in Aid:
        if aid in changed:
            table = aids.switch(table, phone, aid, changed[aid] == "true")
    if "pace" in changed:
        table = preferences.set_pace(table, phone, fields.as_choice(Pace, changed["pace"]))
    if "apart" in changed:
        table = playing_apart.switch(table, phone, changed["apart"] == "true")
    return table


def _player_id(value: str) -> PlayerId:
    return PlayerId(fields.as_number(value))


@routes.post("/rematch")
def answer_rematch() -> Response:
    return act(_rematch, fields.number("number"))


def _rematch(table: Table, phone: Phone, number: int) -> Table:
    rights.require_seated(table, phone)
    if fields.text("game") not in ("", table.preferences.game):
        raise Stale(say("Another game has just been chosen."))
    if "withdraw" in request.form:
        return rematch.withdraw(table, phone)
    if level := fields.text("level"):
        table = company.against(table, phone, fields.as_choice(Level, level))
    if points := fields.text("head_start"):
        return rematch.accept_with_head_start(
            table, phone, number, fields.as_json(points), services().store.rng
        )
    start = rematch.start_anyway if "anyway" in request.form else rematch.accept
    return start(table, phone, number, services().store.rng)


@routes.post("/lobby")
def go_to_lobby() -> Response:
    return act(rematch.go_to_lobby, "back" not in request.form)
