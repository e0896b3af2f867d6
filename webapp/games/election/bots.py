"""Computer players."""

from collections.abc import Callable
from random import Random

from webapp.games.election.moves import Move
from webapp.games.election.view import View
from webapp.games.protocol import Hint


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.legal)


def hint(view: View, rng: Random) -> Hint[Move]:
    return Hint(at_random(view, rng), "any")


BOTS: dict[str, Callable[[View, Random], Move]] = {"random": at_random}
