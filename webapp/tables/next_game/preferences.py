"""Choosing the game, its options, and how the table likes to play."""

from collections.abc import Mapping

from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.protocol import RuleError
from webapp.games.registry import GAMES
from webapp.tables import names
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game.state import Pace
from webapp.tables.refusals import Refusal
from webapp.tables.seats import rights
from webapp.tables.table import Table

COUNTDOWNS = (0, 10, 20, 30, 60)
TURN_CLOCKS = (0, 15, 30, 60)


def choose_game(table: Table, phone: Phone, game: str) -> Table:
    rights.require_host(table, phone)
    return with_game(table, game)


def with_game(table: Table, game: str) -> Table:
    table.require_between_games()
    if game not in GAMES:
        raise Refusal(say("There is no such game."))
    if game == table.preferences.game:
        return table
    return table.preferring(game=game).with_next_game(offer=None, first=None)


def set_options(table: Table, phone: Phone, options: Mapping[str, object]) -> Table:
    """Change some of the chosen game's options, and leave the rest."""
    rights.require_host(table, phone)
    table.require_between_games()
    game, by_game = GAMES[table.preferences.game], table.preferences.options
    chosen = game.change_options(by_game.get(game.name, {}), dict(options))
    try:
        Position.opening(game, game.seats[0], chosen)
    except RuleError as error:
        raise Refusal(str(error)) from None
    return table.preferring(options=by_game | {game.name: chosen})


def set_first(table: Table, phone: Phone, player_id: PlayerId | None) -> Table:
    rights.require_host(table, phone)
    return table.with_next_game(first=None if player_id is None else table.player(player_id).id)


def set_countdown(table: Table, phone: Phone, seconds: int) -> Table:
    rights.require_host(table, phone)
    if seconds not in COUNTDOWNS:
        raise Refusal(say("Choose one of the countdowns on offer."))
    return table.preferring(countdown=seconds)


def set_turn_clock(table: Table, phone: Phone, seconds: int) -> Table:
    rights.require_host(table, phone)
    if seconds not in TURN_CLOCKS:
        raise Refusal(say("Choose one of the countdowns on offer."))
    return table.preferring(turn_clock=seconds)


def set_pace(table: Table, phone: Phone, pace: Pace) -> Table:
    rights.require_host(table, phone)
    return table.preferring(pace=pace)


def set_title(table: Table, phone: Phone, typed: str) -> Table:
    """A blank takes the table's name away."""
    rights.require_seated(table, phone)
    rights.require_trusted(table, phone)
    return table.preferring(title=names.tidy(typed))
