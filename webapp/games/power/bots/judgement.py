"""What the hard bot makes of one decision."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp
from random import Random
from typing import Self

from webapp.games.power.moves import Move

#: A move that has less than this much of the favourite's share is never made.
RAREST = 0.05


@dataclass(frozen=True, slots=True)
class Judgement:
    #: The moves that it might make, each with a weight. Mixing them gives little away.
    mix: Mapping[Move, float]
    #: The chance of winning after each legal move.
    chances: Mapping[Move, float]

    @classmethod
    def of(cls, likings: Mapping[Move, float], chances: Mapping[Move, float]) -> Self:
        """A liking is the logarithm of a weight."""
        most = max(likings.values())
        weights = {move: exp(liking - most) for move, liking in likings.items()}
        return cls(
            mix={move: weight for move, weight in weights.items() if weight >= RAREST},
            chances={move: min(max(chance, 0), 1) for move, chance in chances.items()},
        )

    def pick(self, rng: Random) -> Move:
        return rng.choices(list(self.mix), list(self.mix.values()))[0]

    @property
    def favourite(self) -> Move:
        return max(self.mix, key=self.mix.__getitem__)
