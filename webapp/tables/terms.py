"""Choices for the next game that depend on who will play it."""

from collections.abc import Mapping
from random import Random

from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.protocol import RuleError
from webapp.games.registry import GAMES
from webapp.tables import evening, head_starts, seating
from webapp.tables.refusals import NotAllowed, Refusal, Stale
from webapp.tables.table import Phone, PlayerId, Table, phones_of


def set_everyone_plays(table: Table, phone: Phone, wanted: bool) -> Table:
    table.require_host(phone)
    seating.require_between_games(table)
    most, here = GAMES[table.game].seats[-1], len(table.players)
    if wanted and here > most:
        raise Refusal(
            say(
                "This game seats at most %(most)d, so all %(here)d of you cannot play at once.",
                most=most,
                here=here,
            )
        )
    return table.but(everyone_plays=wanted)


def set_options(table: Table, phone: Phone, options: Mapping[str, object]) -> Table:
    """A head start comes by seat, but is kept by player: seats change from game to game."""
    rule = GAMES[table.game].head_start
    if not rule or rule.option not in options:
        return seating.set_options(table, phone, options)
    others = {name: value for name, value in options.items() if name != rule.option}
    table = seating.set_options(table, phone, others)
    lineup, points = evening.next_lineup(table), options[rule.option]
    try:
        Position.opening(GAMES[table.game], len(lineup), {rule.option: points})
    except RuleError as error:
        raise Refusal(str(error)) from None
    assert isinstance(points, list)
    return head_starts.given(table, lineup, points)


def set_head_starts(table: Table, phone: Phone, points: Mapping[PlayerId, object]) -> Table:
    """Those for someone who is not in the next game are passed over."""
    table.require_host(phone)
    if not (rule := GAMES[table.game].head_start):
        raise Refusal(say("This game has no head start."))
    lineup = evening.next_lineup(table)
    now = zip(lineup, head_starts.agreed(table, lineup), strict=True)
    return set_options(table, phone, {rule.option: [points.get(p.id, had) for p, had in now]})


def rematch_with(table: Table, phone: Phone, number: int, points: object, rng: Random) -> Table:
    """With the head start on offer, or with none. The others then have to accept afresh."""
    lineup = evening.next_lineup(table)
    if phone not in phones_of(lineup):
        raise NotAllowed(say("Only those in the next game can change its head start."))
    now = head_starts.agreed(table, lineup)
    choices = (now, (0,) * len(lineup), head_starts.offered(table, lineup))
    wanted = next((each for each in choices if each and list(each) == points), None)
    if wanted is None:
        raise Stale(say("That head start is no longer on offer."))
    if wanted != now:
        table = head_starts.given(table, lineup, wanted).but(ready=frozenset())
    return evening.rematch(table, phone, number, rng)
