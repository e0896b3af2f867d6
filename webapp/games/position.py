"""A game as its list of moves, whichever game it is."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from random import Random
from typing import Any, Protocol, Self, runtime_checkable

from webapp.games.giving_way import giving_way
from webapp.games.notation import split_move
from webapp.games.phrases import say
from webapp.games.protocol import BadSetup, Game, IllegalMove, Seat

AnyGame = Game[Any, Any, Any, Any]

#: Each move copies the lists of what came before, so a long replay is done this many at a time.
STRETCH = 128


@runtime_checkable
class Growing(Protocol):
    """A state whose account of the past has no bound. The rules must not depend on that account."""

    def afresh(self) -> Self:
        """The same state, with its past set aside."""

    def after(self, earlier: Sequence[Self]) -> Self:
        """With the past put back, from the states that were set aside, oldest first."""


@dataclass(frozen=True, slots=True)
class Position:
    game: AnyGame
    seats: int
    options: Mapping[str, object]
    state: Any
    moves: tuple[str, ...] = ()
    #: Names the decision now open. It stays the same through one question to the whole table.
    question: int = 0
    # Worked out once, since every screen asks several times.
    winners: tuple[Seat, ...] = field(init=False)
    waiting: tuple[Seat, ...] = field(init=False)
    #: The decision is open to the whole table, and saying nothing is an answer.
    open_question: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "winners", self.game.winners(self.state))
        object.__setattr__(self, "waiting", self.game.waiting(self.state))
        object.__setattr__(self, "open_question", bool(self.game.silence(self.state)))

    @classmethod
    def opening(cls, game: AnyGame, seats: int, options: Mapping[str, object]) -> Self:
        if seats not in game.seats:
            fewest, most = game.seats[0], game.seats[-1]
            raise BadSetup(_wrong_number(fewest, most, seats))
        complete = game.read_options(options, seats)
        return cls(game, seats, game.write_options(complete), game.start(seats, complete))

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def legal(self) -> list[str]:
        return [str(move) for move in self.game.legal(self.state)]

    @property
    def silence(self) -> list[str]:
        return [str(move) for move in self.game.silence(self.state)]

    def view(self, seat: Seat | None) -> Any:
        return self.game.view(self.state, seat)

    def play(self, text: str) -> Self:
        move = self.game.parse(*split_move(text))
        if self.finished:
            raise IllegalMove(say("The game is over."))
        if move.seat is not None and move.seat >= self.seats:
            raise IllegalMove(say("There is no seat %(seat)d.", seat=move.seat))
        state = self.game.apply(self.state, move)
        moves = self.moves + (str(move),)  # noqa: RUF005  Unpacking would copy a long game twice.
        still_open = self.open_question and self.game.silence(state)
        question = self.question if still_open else len(moves)
        return type(self)(self.game, self.seats, self.options, state, moves, question)

    def play_all(self, moves: Iterable[str]) -> Self:
        """In time that is linear in the length of the game."""
        position = self
        stretches: list[Self] = []
        for position in self.walk(moves, stretches):  # noqa: B007  Only the last is wanted.
            pass
        return position.after(stretches)

    def walk(self, moves: Iterable[str], stretches: list[Self]) -> Iterator[Self]:
        """The position after each move, holding only the latest stretch of its past.

        The last position of each earlier stretch is added to `stretches`, for `after` to put back.
        """
        position = self
        for move in giving_way(moves):
            if len(position.moves) >= STRETCH:
                stretches.append(position)
                position = position.afresh()
            position = position.play(move)
            yield position

    def afresh(self) -> Self:
        state = self.state.afresh() if isinstance(self.state, Growing) else self.state
        return replace(self, state=state, moves=(), question=self.question - len(self.moves))

    def after(self, stretches: Sequence[Self]) -> Self:
        if not stretches:
            return self
        state, earlier = self.state, tuple(chain.from_iterable(each.moves for each in stretches))
        if isinstance(state, Growing):
            state = state.after([each.state for each in stretches])
        question = len(earlier) + self.question
        return replace(self, state=state, moves=earlier + self.moves, question=question)

    def settle(self, rng: Random) -> Self:
        """Let chance move until a seat has to."""
        position = self
        while (move := self.game.chance(position.state, rng)) is not None:
            position = position.play(str(move))
        return position

    def for_new_holder(self, seat: Seat, rng: Random) -> Self | None:
        """The position in which a seat can change hands and bring no secret; None if not yet."""
        moves = () if self.finished else self.game.for_new_holder(self.state, seat, rng)
        return None if moves is None else self.play_all(map(str, moves))

    def history(self) -> Iterable[Self]:
        """Every position of this game, from before the deal to this one."""
        position = self.opening(self.game, self.seats, self.options)
        yield position
        for move in self.moves:
            position = position.play(move)
            yield position


def _wrong_number(fewest: int, most: int, seats: int) -> str:
    if fewest == most:
        return say("This game is for %(most)d players, not %(seats)d.", most=most, seats=seats)
    return say(
        "This game is for %(fewest)d to %(most)d players, not %(seats)d.",
        fewest=fewest,
        most=most,
        seats=seats,
    )
