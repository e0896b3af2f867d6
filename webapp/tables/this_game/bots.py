"""Asking the bots for their moves. Slow, so it is done outside any transaction."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from webapp.games import daily
from webapp.games.position import Position
from webapp.games.protocol import Hint, Level, Seat
from webapp.games.record import MOST_MOVES
from webapp.tables.play import bot_seats
from webapp.tables.table import Table

# With no block limit a game need not end, so one skip goes only so far.
_LONGEST_SKIP = 3000


def answers(table: Table, rng: Random) -> list[str]:
    """What the bots say to the open question: in a random order, until one of them closes it."""
    position, levels = table.game_in_play().position, _levels(table)
    if table.daily:  # The same moves get the same replies.
        rng = daily.replies(position)
    asked = [seat for seat in position.waiting if seat in levels]
    moves = []
    for seat in rng.sample(asked, len(asked)):
        moves.append(move := _choose(position, seat, levels[seat], rng))
        if move not in position.silence:
            break
    return moves


def playing_out(table: Table, rng: Random) -> Iterator[Position]:
    """The rest of a game that only bots are in, a move at a time."""
    position, levels = table.game_in_play().position, _levels(table)
    last = min(len(position.moves) + _LONGEST_SKIP, MOST_MOVES - 2)
    while not position.finished and len(position.moves) < last:
        seat = rng.choice(position.waiting)
        position = position.play(_choose(position, seat, levels[seat], rng)).settle(rng)
        yield position


def hint(table: Table, seat: Seat) -> Hint[Any]:
    match = table.game_in_play()
    # Asking twice gives the same advice.
    return match.position.game.hint(match.position.view(seat), Random(f"{match.prompt} {seat}"))


def _levels(table: Table) -> Mapping[Seat, Level]:
    return {seat: level for seat in bot_seats(table) if (level := table.at_seat(seat).bot)}


def _choose(position: Position, seat: Seat, level: Level, rng: Random) -> str:
    return str(position.game.bots[level](position.view(seat), rng))
