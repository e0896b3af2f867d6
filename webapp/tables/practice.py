"""Playing on from a moment of a game that is over, in one seat and against bots."""

from random import Random

from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.protocol import Level, Seat
from webapp.games.record import Record
from webapp.games.registry import coach_of
from webapp.games.review import in_play
from webapp.tables import evening
from webapp.tables.refusals import Refusal
from webapp.tables.table import Phone, Table


def require_open(position: Position, seat: Seat) -> None:
    """It takes a coach to deal a game afresh."""
    if seat not in in_play(position) or not coach_of(position.game):
        raise Refusal(say("That seat has nothing left to play."))


def redealt(position: Position, seat: Seat, rng: Random) -> Position:
    """All that the seat has seen stays as it was. Slow, so it is done outside any transaction."""
    coach = coach_of(position.game)
    assert coach
    opening = Position.opening(position.game, position.seats, position.options)
    return opening.play_all(coach.redeal(position, seat, rng))


def begin(table: Table, phone: Phone, record: Record, seat: Seat, rng: Random) -> Table:
    """Set an empty table to a game in play. The bots keep the names that the log tells of."""
    table = evening.resume(table.but(practice=True, hints=True), record, rng)
    table = table.with_players(
        player.but(link=None, phone=phone) if n == seat else player.but(link=None, bot=Level.HARD)
        for n, player in enumerate(table.players)
    )
    position = record.position
    return table.but(dismissed={phone: position.game.interludes(position.state)})
