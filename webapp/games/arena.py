"""Bots against bots, in any game: every deal is played once from each seat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, stdev
from time import process_time
from typing import Any

from webapp.games.position import Position
from webapp.games.protocol import AnyMove, Seat

#: Some options let a game go on for ever. It is then shared among those still in.
MOST_MOVES = 2_000
_STANDARD_ERRORS_FOR_95_PERCENT = NormalDist().inv_cdf(0.975)

Bot = Callable[[Any, Random], AnyMove]


@dataclass(slots=True)
class Tally:
    #: The mean score on each deal. The games of one deal share their luck, so they count as one.
    scores: list[float] = field(default_factory=list, kw_only=True)

    @property
    def share(self) -> float:
        return fmean(self.scores)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of `share`. One deal alone says nothing."""
        if len(self.scores) < 2:
            return 0.0, 1.0
        margin = _STANDARD_ERRORS_FOR_95_PERCENT * stdev(self.scores) / sqrt(len(self.scores))
        return max(0.0, self.share - margin), min(1.0, self.share + margin)


@dataclass(slots=True)
class Entrant(Tally):
    """A bot in the arena, and how it has done so far."""

    name: str
    bot: Bot
    moves: int = 0
    cpu_seconds: float = 0.0

    def choose(self, view: object, rng: Random) -> AnyMove:
        began = process_time()
        move = self.bot(view, rng)
        self.cpu_seconds += process_time() - began
        self.moves += 1
        return move


@dataclass(slots=True)
class Arena:
    opening: Position
    entrants: Sequence[Entrant]
    seed: int
    deals: int = 0
    unfinished: int = 0
    #: How each seat has done, whoever sat in it.
    seats: Sequence[Tally] = field(init=False)

    def __post_init__(self) -> None:
        self.seats = [Tally() for _ in self.entrants]

    def play_deal(self) -> None:
        """Play the next deal once for each rotation of the seats."""
        count = len(self.entrants)
        for tally in (*self.entrants, *self.seats):
            tally.scores.append(0)
        for shift in range(count):
            seated = [*self.entrants[shift:], *self.entrants[:shift]]
            winners = self._play(seated)
            for seat in winners:
                for tally in (seated[seat], self.seats[seat]):
                    tally.scores[-1] += 1 / (len(winners) * count)
        self.deals += 1

    def _play(self, seated: Sequence[Entrant]) -> tuple[Seat, ...]:
        # Chance has a generator to itself, so that no bot's choice can change the deal.
        luck, whim = (Random(f"{self.seed} {self.deals} {use}") for use in ("luck", "whim"))
        game, state = self.opening.game, self.opening.state
        for _ in range(MOST_MOVES):
            move = game.chance(state, luck)
            if move is None:
                # When several may answer, no seat is always the first to.
                seat = whim.choice(game.waiting(state))
                move = seated[seat].choose(game.view(state, seat), whim)
            state = game.apply(state, move)
            if winners := game.winners(state):
                return winners
        self.unfinished += 1
        return game.still_in(state)
