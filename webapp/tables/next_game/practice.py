"""Playing on from a moment of a game that is over, in one seat and against bots."""

from random import Random

from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.protocol import Level, Seat
from webapp.games.record import Record
from webapp.games.registry import coach_of
from webapp.games.review import in_play
from webapp.tables import names
from webapp.tables.identity import Phone
from webapp.tables.next_game import dealing
from webapp.tables.refusals import Refusal
from webapp.tables.seats import seating
from webapp.tables.seats.players import Bot, Person
from webapp.tables.table import Table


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
    """Set an empty table to a game in play. A bot in a person's seat keeps that name."""
    table = dealing.resume(table.but(practice=True).preferring(hints=True), record, rng)
    table = table.with_players(
        Person(id=each.id, name=each.name, phone=phone)
        if n == seat
        else Bot(id=each.id, name=each.name, bot=Level.HARD)
        for n, each in enumerate(table.players)
    )
    for bot, name in zip(table.players, record.players, strict=True):
        if isinstance(bot, Bot) and names.opponent_level(name):
            table = seating.as_opponent(table, bot, Level.HARD)
    position = record.position
    dismissed = {table.speaker_for(phone): position.game.interludes(position.state)}
    return table.with_this_game(dismissed=dismissed) if table.playing else table
