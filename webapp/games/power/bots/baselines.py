"""Fixed ways to play POWER, for the arena to measure the bots against."""

from random import Random

from webapp.games.power.bots.script import Script
from webapp.games.power.moves import Character, Move
from webapp.games.power.view import View

honest = Script()
liar = Script(bluffs=lambda view, card, rng: card in (Character.CEO, Character.BANKER))
caller = Script(calls=lambda view, claim, rng: True)


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.legal)
