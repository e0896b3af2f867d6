"""Choices for the next game that depend on who will play it."""

from collections.abc import Mapping

from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.protocol import RuleError
from webapp.games.registry import GAMES
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game import head_starts, preferences
from webapp.tables.next_game.lineup import next_lineup
from webapp.tables.refusals import Refusal
from webapp.tables.seats import rights
from webapp.tables.table import Table


def set_everyone_plays(table: Table, phone: Phone, wanted: bool) -> Table:
    rights.require_host(table, phone)
    table.require_between_games()
    most, here = GAMES[table.preferences.game].seats[-1], len(table.players)
    if wanted and here > most:
        raise Refusal(
            say(
                "This game seats at most %(most)d, so all %(here)d of you cannot play at once.",
                most=most,
                here=here,
            )
        )
    return table.preferring(everyone_plays=wanted)


def set_options(table: Table, phone: Phone, options: Mapping[str, object]) -> Table:
    """A head start comes by seat, but is kept by player: seats change from game to game."""
    rule = GAMES[table.preferences.game].head_start
    if not rule or rule.option not in options:
        return preferences.set_options(table, phone, options)
    others = {name: value for name, value in options.items() if name != rule.option}
    table = preferences.set_options(table, phone, others)
    lineup, points = next_lineup(table), options[rule.option]
    try:
        Position.opening(GAMES[table.preferences.game], len(lineup), {rule.option: points})
    except RuleError as error:
        raise Refusal(str(error)) from None
    assert isinstance(points, list)
    return head_starts.given(table, lineup, points)


def set_head_starts(table: Table, phone: Phone, points: Mapping[PlayerId, object]) -> Table:
    """Those for someone who is not in the next game are passed over."""
    rights.require_host(table, phone)
    if not (rule := GAMES[table.preferences.game].head_start):
        raise Refusal(say("This game has no head start."))
    lineup = next_lineup(table)
    now = zip(lineup, head_starts.agreed(table, lineup), strict=True)
    return set_options(table, phone, {rule.option: [points.get(p.id, had) for p, had in now]})
