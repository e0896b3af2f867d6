"""The hard bot, whose judgement the hints and the coach share."""

from random import Random

from webapp.games.power.bots.beliefs import Belief
from webapp.games.power.bots.duel import network
from webapp.games.power.bots.judgement import Judgement
from webapp.games.power.bots.reckoning import reckon
from webapp.games.power.bots.stalemate import Restless
from webapp.games.power.moves import Character, Move
from webapp.games.power.state import Claim
from webapp.games.power.view import View

#: In a stalemate whoever bluffs first is likely to lose, so it outwaits the other levels.
PATIENCE = 16


def hard(view: View, rng: Random) -> Move:
    if network.applies(view):  # Its waits are a race to save up, not a stalemate.
        return _usually(view, rng)
    return Restless(_usually, _doubts, PATIENCE)(view, rng)


def judge(view: View) -> Judgement:
    return network.judge(view) if network.applies(view) else reckon(view)


def _usually(view: View, rng: Random) -> Move:
    return view.legal[0] if len(view.legal) == 1 else judge(view).pick(rng)


def _doubts(view: View, claim: Claim) -> float:
    """Cubed, since a wrong call costs a card: it calls on little short of a certainty."""
    bluffing = 1 - Belief.about(view, claim.seat).holds(claim.character)
    return bluffing if Character.LAWYER in view.hand else bluffing**3
