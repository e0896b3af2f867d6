"""POWER's computer players. Each sees one seat's view and nothing else."""

from collections.abc import Callable
from random import Random

from webapp.games.power.bots import baselines
from webapp.games.power.bots.casual import easy, medium
from webapp.games.power.bots.expert import hard
from webapp.games.power.bots.hints import explain
from webapp.games.power.moves import Move
from webapp.games.power.view import View
from webapp.games.protocol import Hint, Level


def hint(view: View, rng: Random) -> Hint[Move]:
    return explain(view, hard(view, rng))


BOTS: dict[str, Callable[[View, Random], Move]] = {
    Level.EASY: easy,
    Level.MEDIUM: medium,
    Level.HARD: hard,
    "honest": baselines.honest,
    "liar": baselines.liar,
    "caller": baselines.caller,
    "sceptic": baselines.sceptic,
    "chancer": baselines.chancer,
    "random": baselines.at_random,
}
