"""The easy and medium bots, which play the cards in front of them and remember little."""

from random import Random

from webapp.games.power.bots import certainties
from webapp.games.power.bots.script import Script
from webapp.games.power.bots.stalemate import Restless, open_rivals
from webapp.games.power.moves import Character
from webapp.games.power.state import Claim
from webapp.games.power.view import View
from webapp.games.protocol import Seat

EASY_BLUFF_RATE = 0.15
#: Call rates are for the whole table, so that a big one does not call everything.
EASY_CALL_RATE = 0.2
MEDIUM_BLUFF_RATE = 0.2
MEDIUM_CALL_RATE = 0.05
MEDIUM_LAWYER_CALL_RATE = 0.7
MEDIUM_CALL_RATE_ON_A_KNOWN_LIAR = 0.4
#: In a stalemate: how often a claim is called on a guess, and the rounds before a bluff is risked.
RESTLESS_CALL_RATE = 0.3
EASY_PATIENCE = 7
MEDIUM_PATIENCE = 10


def _easy_bluffs(view: View, card: Character, rng: Random) -> bool:
    """Its habit is to hit back with a CEO, and it bluffs one at no other time."""
    if not certainties.in_play(view, card):
        return False
    if card is Character.CEO:
        return certainties.has_just_lost_a_card(view, certainties.mover(view))
    return rng.random() < EASY_BLUFF_RATE


def _easy_calls(view: View, claim: Claim, rng: Random) -> bool:
    if not certainties.in_play(view, claim.character) or certainties.is_last_chance(view, claim):
        return True
    return rng.random() < EASY_CALL_RATE / len(certainties.rivals(view))


def _anyone(view: View, rng: Random) -> Seat:
    return rng.choice(open_rivals(view) or certainties.rivals(view))


def _medium_bluffs(view: View, card: Character, rng: Random) -> bool:
    if not certainties.in_play(view, card):
        return False
    if len(view.hand) == 1:  # Only a block is worth the last card, which is lost without it.
        return card is Character.BUSINESSMAN
    return certainties.in_play(view, card) > 1 and rng.random() < MEDIUM_BLUFF_RATE


def _medium_calls(view: View, claim: Claim, rng: Random) -> bool:
    if not certainties.unseen(view)[claim.character]:
        return True
    is_sore = certainties.has_just_lost_a_card(view, claim.seat)
    if claim.character is Character.CEO and not is_sore:
        return False  # Its habit, even with nothing left to lose.
    if certainties.is_last_chance(view, claim):
        return True
    if Character.LAWYER in view.hand:
        rate = MEDIUM_LAWYER_CALL_RATE
    elif certainties.caught_before(view, claim.seat):
        rate = MEDIUM_CALL_RATE_ON_A_KNOWN_LIAR
    else:
        rate = MEDIUM_CALL_RATE
    return rng.random() < (
        rate if claim.act.target == view.seat else rate / len(certainties.rivals(view))
    )


def _medium_aims(view: View, _rng: Random) -> Seat:
    return certainties.leader(view, among=open_rivals(view))


def _medium_doubts(view: View, claim: Claim) -> float:
    known = certainties.known_cards(view, claim.seat)
    if claim.character in known:
        return 0
    if len(known) == view.players[claim.seat].live or Character.LAWYER in view.hand:
        return 1
    return RESTLESS_CALL_RATE / len(certainties.rivals(view))


def _easy_doubts(view: View, _claim: Claim) -> float:
    return RESTLESS_CALL_RATE / len(certainties.rivals(view))


easy = Restless(Script(_easy_bluffs, _easy_calls, _anyone), _easy_doubts, EASY_PATIENCE)
medium = Restless(
    Script(_medium_bluffs, _medium_calls, _medium_aims), _medium_doubts, MEDIUM_PATIENCE
)
