"""A name typed over a player's may be their new name, or someone else taking the seat."""

from collections.abc import Mapping

from webapp.games.phrases import say
from webapp.tables import names
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game import rematch
from webapp.tables.refusals import Stale
from webapp.tables.seats import seating
from webapp.tables.seats.players import Player
from webapp.tables.table import Table


def take(table: Table, phone: Phone, typed: Mapping[PlayerId, str], may_ask: bool) -> Table:
    """Without `may_ask`, any name but that of someone who has left is a new name."""
    renames = {}
    for player_id, name in typed.items():
        player = table.player(player_id)
        may_be_another = player.phone == phone and not (
            table.is_playing(player) or names.alike(name, player.name)
        )
        if may_be_another and (known := seating.left_as(table, phone, name)):
            table = seating.in_seat_of(table, player, known, name)
        elif may_be_another and may_ask and _is_in_doubt(table, phone, player):
            retyped = table.next_game.retyped | {player_id: names.tidy(name)}
            table = rematch.go_to_lobby(table, phone, wanted=True).with_next_game(retyped=retyped)
        else:
            renames[player_id] = name
    return seating.rename(table, phone, renames)


def _is_in_doubt(table: Table, phone: Phone, player: Player) -> bool:
    """They have a record to lose, on a phone that goes round."""
    shared = sum(person.phone == phone for person in table.people) > 1
    named = not names.is_placeholder(player.name)
    return (
        shared and named and not table.playing and bool(table.series.turns_of(player.id).last_game)
    )


def asked_of(table: Table, phone: Phone) -> list[tuple[Player, str]]:
    """Each player that this phone has yet to answer for, and what was typed over them."""
    retyped = table.next_game.retyped
    return [(each, retyped[each.id]) for each in table.players_on(phone) if each.id in retyped]


def as_a_new_name(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    name = _typed_over(table, phone, player_id)
    return seating.rename(dropped(table, phone, player_id), phone, {player_id: name})


def as_someone_else(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    name = _typed_over(table, phone, player_id)
    table, person = seating.new_person(dropped(table, phone, player_id), name, phone)
    return seating.in_seat_of(table, table.player(player_id), person, name)


def dropped(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    _typed_over(table, phone, player_id)
    others = {who: name for who, name in table.next_game.retyped.items() if who != player_id}
    return table.with_next_game(retyped=others)


def _typed_over(table: Table, phone: Phone, player_id: PlayerId) -> str:
    for player, name in asked_of(table, phone):
        if player.id == player_id:
            return name
    raise Stale(say("The game had moved on, so that tap changed nothing."))
