"""Sitting down, setting up, and going from one game to the next."""

from flask import Blueprint, Response, g, request, url_for

from webapp.games.phrases import say
from webapp.games.protocol import Level
from webapp.tables import evening, seating, terms
from webapp.tables.refusals import Stale
from webapp.tables.table import Pace, Phone, PlayerId, Table
from webapp.web import farewells, fields, phones, screens
from webapp.web.at_table import act, change
from webapp.web.services import services

routes = Blueprint("lobby", __name__)


@routes.post("/join")
def join() -> Response:
    phones.require_cookie()
    return _remembering(change(seating.join, fields.text("name")))


@routes.post("/setup")
def set_up() -> Response:
    """The lobby is one form, so that nothing typed is lost whichever of its buttons is tapped."""
    return _remembering(change(_set_up))


def _set_up(table: Table, phone: Phone) -> Table:
    table.require_seated(phone)
    table = _take_settings(_take_players(table, phone), phone)
    match fields.text("do").split(maxsplit=1):
        case []:
            return table
        case ["deal", number]:
            return evening.deal(table, phone, fields.as_number(number), services().store.rng)
        case ["game", game]:
            return seating.choose_game(table, phone, game)
        case ["add", "player"]:
            name = phones.remembered_name(len(table.players_on(phone)))
            return seating.add_player(table, phone, name)
        case ["add", level]:
            return seating.add_bot(table, phone, fields.as_choice(Level, level))
        case ["up", player]:
            return seating.move_up(table, phone, _player_id(player))
        case ["remove", player]:
            return seating.remove(table, phone, _player_id(player))
        case ["preset", preset] if isinstance(options := fields.as_json(preset), dict):
            return terms.set_options(table, phone, options)
    raise fields.Garbled


def _take_players(table: Table, phone: Phone) -> Table:
    """Fields for someone who has left, or is no longer a bot, are passed over."""
    names = {_player_id(each): name for each, name in fields.prefixed("name").items()}
    table = seating.rename(table, phone, {each: names[each] for each in names if table.find(each)})
    for each, level in fields.prefixed("level").items():
        if (player := table.find(_player_id(each))) and player.bot:
            table = seating.set_level(table, phone, player.id, fields.as_choice(Level, level))
    return table


def _take_settings(table: Table, phone: Phone) -> Table:
    changed = fields.changed()
    if "everyone_plays" in changed:
        table = terms.set_everyone_plays(table, phone, changed["everyone_plays"] == "true")
    if points := fields.prefixed("head_start"):
        by_player = {_player_id(each): fields.as_json(value) for each, value in points.items()}
        table = terms.set_head_starts(table, phone, by_player)
    if options := fields.prefixed(table.game):
        chosen = {name: fields.as_json(value) for name, value in options.items()}
        table = terms.set_options(table, phone, chosen)
    if first := changed.get("first"):
        player = None if first == "random" else table.find(_player_id(first))
        table = seating.set_first(table, phone, player.id if player else None)
    if "countdown" in changed:
        table = seating.set_countdown(table, phone, fields.number("countdown"))
    if "hints" in changed:
        table = seating.allow_hints(table, phone, fields.text("hints") == "true")
    if "pace" in changed:
        table = seating.set_pace(table, phone, fields.as_choice(Pace, changed["pace"]))
    if "show_claims" in changed:
        table = seating.show_claims(table, phone, changed["show_claims"] == "true")
    if "apart" in changed:
        table = seating.set_apart(table, phone, changed["apart"] == "true")
    return table


def _player_id(value: str) -> PlayerId:
    return PlayerId(fields.as_number(value))


def _remembering(table: Table) -> Response:
    phones.remember(table)
    return screens.after_change(table)


@routes.post("/rematch")
def rematch() -> Response:
    return act(_rematch, fields.number("number"))


def _rematch(table: Table, phone: Phone, number: int) -> Table:
    table.require_seated(phone)
    if fields.text("game") not in ("", table.game):
        raise Stale(say("Another game has just been chosen."))
    if "withdraw" in request.form:
        return evening.withdraw(table, phone)
    if points := fields.text("head_start"):
        return terms.rematch_with(
            table, phone, number, fields.as_json(points), services().store.rng
        )
    start = evening.start_anyway if "anyway" in request.form else evening.rematch
    return start(table, phone, number, services().store.rng)


@routes.post("/lobby")
def go_to_lobby() -> Response:
    return act(evening.go_to_lobby, "back" not in request.form)


@routes.post("/delete")
def delete() -> Response:
    phone = phones.this_phone()

    def check(table: Table) -> None:
        evening.require_deletable(table, phone)
        farewells.leave_word(table, phone)

    services().store.delete(g.code, check)
    return screens.go_to(url_for("home.home"))
