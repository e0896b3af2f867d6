"""Looking back at a game that is over, whichever game it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from webapp.games.notation import CHANCE, split_move
from webapp.games.position import STRETCH, Position
from webapp.games.protocol import Seat


@dataclass(frozen=True, slots=True)
class Moment:
    """The game after some of the players' moves, and whatever chance did in reply."""

    #: How many of the players' moves have been made, out of `last`.
    number: int
    last: int
    #: The move that led here; None at the deal.
    move: Any
    #: What the table saw of that move.
    events: Sequence[Any]
    view: Any
    revealed: Any
    #: The seats from which the game could be played on.
    in_play: tuple[Seat, ...] = ()
    #: How many public events came before this move.
    after: int = 0


class Review:
    """A game replayed once, after which any moment of it is a few moves away."""

    def __init__(self, end: Position) -> None:
        self._moves = moves = end.moves
        self._opening = Position.opening(end.game, end.seats, end.options)
        self._stretches: list[Position] = []
        decisions = (index for index, move in enumerate(moves) if not move.startswith(CHANCE))
        self._cuts = [0, *decisions, len(moves)]
        self.recap = end.game.recap(self._states())

    def _states(self) -> Iterator[object]:
        yield self._opening.state
        for position in self._opening.walk(self._moves, self._stretches):
            yield position.state

    def moment(self, number: int) -> Moment:
        """A number beyond the last move gives the end of the game."""
        game, last = self._opening.game, len(self._cuts) - 2
        number = min(number, last)
        start, stop = self._cuts[number : number + 2]
        before = self._position(start)
        after = before.play_all(self._moves[start:stop])
        return Moment(
            number=number,
            last=last,
            move=game.parse(*split_move(self._moves[start])) if number else None,
            events=game.log(after.state)[len(game.log(before.state)) :],
            view=after.view(None),
            revealed=game.reveal(after.state),
            in_play=in_play(after),
            after=len(game.log(before.state)),
        )

    def position_at(self, number: int) -> Position:
        return self._position(self._cuts[min(number + 1, len(self._cuts) - 1)])

    def _position(self, moves_made: int) -> Position:
        behind = self._stretches[: moves_made // STRETCH]
        start = behind[-1].afresh() if behind else self._opening
        return start.play_all(self._moves[len(behind) * STRETCH : moves_made]).after(behind)


def in_play(position: Position) -> tuple[Seat, ...]:
    return position.game.still_in(position.state) if position.waiting else ()
