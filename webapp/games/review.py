"""Looking back at a game that is over, whichever game it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from webapp.games.notation import CHANCE, split_move
from webapp.games.position import Position


@dataclass(frozen=True, slots=True)
class Moment:
    """The game after some of the players' moves, and whatever chance did in reply."""

    #: How many of the players' moves have been made, out of `last`.
    number: int
    last: int
    #: The move that led here; None at the deal.
    move: Any
    #: What the table saw of that move.
    events: Sequence[object]
    view: Any
    revealed: Any


def recap(end: Position) -> object:
    return end.game.recap(position.state for position in end.history())


def moment(end: Position, number: int) -> Moment:
    """A number beyond the last move gives the end of the game."""
    game, moves = end.game, end.moves
    decisions = [index for index, move in enumerate(moves) if not move.startswith(CHANCE)]
    number = min(number, len(decisions))
    cuts = [0, *decisions, len(moves)]
    start, stop = cuts[number], cuts[number + 1]
    before = Position.opening(game, end.seats, end.options).play_all(moves[:start])
    after = before.play_all(moves[start:stop])
    return Moment(
        number=number,
        last=len(decisions),
        move=game.parse(*split_move(moves[start])) if number else None,
        events=game.log(after.state)[len(game.log(before.state)) :],
        view=after.view(None),
        revealed=game.reveal(after.state),
    )
