"""A mixed field of POWER players, to fit and check the odds of a bluff."""

from collections.abc import Callable
from random import Random

from webapp.games.arena import Bot
from webapp.games.power.bots import BOTS, certainties
from webapp.games.power.bots.script import Script
from webapp.games.power.claims import remembered
from webapp.games.power.moves import Act, Action, Character, Move
from webapp.games.power.state import Claim
from webapp.games.power.view import View

Bluffs = Callable[[View, Character, Random], bool]


def _calling(bluffs: Bluffs, rate: float) -> Script:
    def calls(view: View, claim: Claim, rng: Random) -> bool:
        often = rate / len(certainties.rivals(view))
        return certainties.is_last_chance(view, claim) or rng.random() < often

    return Script(bluffs, calls)


def _when_behind(view: View, _card: Character, rng: Random) -> bool:
    behind = len(view.hand) < view.players[certainties.leader(view)].live
    return rng.random() < (0.8 if behind else 0.05)


def _with_a_card_to_spare(view: View, _card: Character, rng: Random) -> bool:
    return len(view.hand) > 1 and rng.random() < 0.6


def _one_story(view: View, card: Character, rng: Random) -> bool:
    told = [each.character for each in remembered(view)[certainties.mover(view)]]
    return card in told if told else rng.random() < 0.4


def _until_caught(view: View, _card: Character, rng: Random) -> bool:
    return not certainties.caught_before(view, certainties.mover(view)) and rng.random() < 0.7


def _small_lies(_view: View, card: Character, rng: Random) -> bool:
    return card is Character.BANKER and rng.random() < 0.7


def _late(view: View, _card: Character, rng: Random) -> bool:
    return rng.random() < len(view.log) / (20 * len(view.players))


def _sometimes(action: Action, rate: float, usually: Bot) -> Bot:
    def play(view: View, rng: Random) -> Move:
        move = Act(certainties.mover(view), action)
        return move if move in view.legal and rng.random() < rate else usually(view, rng)

    return play


#: Every bot and baseline, and styles that the hard bot does not model.
FIELD: dict[str, Bot] = {
    **BOTS,
    "bluffs when behind": _calling(_when_behind, 0.2),
    "bluffs with a card to spare": _calling(_with_a_card_to_spare, 0.3),
    "sticks to one story": _calling(_one_story, 0.15),
    "hides its cards": _sometimes(Action.COLLECT, 0.5, BOTS["medium"]),
    "bluffs until caught": _calling(_until_caught, 0.25),
    "bluffs only the Banker": _calling(_small_lies, 0.1),
    "bluffs late": _calling(_late, 0.4),
    "loves the deck": _sometimes(Action.POLITICIAN, 0.25, BOTS["easy"]),
}
