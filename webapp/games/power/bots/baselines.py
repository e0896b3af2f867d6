"""Fixed ways to play POWER, for the arena to measure the bots against."""

from random import Random

from webapp.games.power.bots import certainties
from webapp.games.power.bots.script import Script
from webapp.games.power.moves import Character, Move
from webapp.games.power.state import Claim
from webapp.games.power.view import View

honest = Script()
liar = Script(bluffs=lambda view, card, rng: card in (Character.CEO, Character.BANKER))
caller = Script(calls=lambda view, claim, rng: True)


def _doubts_a_revenge(view: View, claim: Claim, _rng: Random) -> bool:
    at_me = claim.character is Character.CEO and claim.act.target == view.seat
    return at_me and certainties.has_just_lost_a_card(view, claim.seat)


def _fakes_a_ceo(view: View, card: Character, _rng: Random) -> bool:
    is_sore = certainties.has_just_lost_a_card(view, certainties.mover(view))
    return card is Character.CEO and not is_sore and certainties.unseen(view)[card] > 1


#: Honest, but for using easy's habit, and medium's.
sceptic = Script(calls=_doubts_a_revenge)
chancer = Script(bluffs=_fakes_a_ceo)


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.legal)
