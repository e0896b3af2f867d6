"""A player that follows rules of thumb, as the baselines and the easy and medium bots do."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from webapp.games.power.bots import certainties
from webapp.games.power.moves import Action, Character, Flip, Move, Say, Swap, Word
from webapp.games.power.state import Browse, Cards, Claim, Debt
from webapp.games.power.view import View
from webapp.games.protocol import Seat

LEAST_USEFUL_FIRST = (
    Character.POLITICIAN,
    Character.BANKER,
    Character.LAWYER,
    Character.CEO,
    Character.BUSINESSMAN,
)
WORTH_FETCHING = (Character.BUSINESSMAN, Character.CEO)


@dataclass(frozen=True, slots=True)
class Script:
    """Takes the first action open to it of CEO, Overthrow, Banker, Politician and Collect."""

    #: Whether to claim a character that it does not hold.
    bluffs: Callable[[View, Character, Random], bool] = lambda view, card, rng: False
    calls: Callable[[View, Claim, Random], bool] = lambda view, claim, rng: False
    aims: Callable[[View, Random], Seat] = lambda view, rng: certainties.leader(view)

    def __call__(self, view: View, rng: Random) -> Move:
        match view.step:
            case Claim() as claim:
                word = Word.CALL if self.calls(view, claim, rng) else Word.ALLOW
                return Say(certainties.mover(view), word)
            case Debt():
                return self._pay(view, rng)
            case Browse():
                return _fetch(view)
        return certainties.act(view, self._action(view, rng), self.aims(view, rng))

    def _action(self, view: View, rng: Random) -> Action:
        if certainties.can_afford(view, Action.CEO) and self._claims(view, Character.CEO, rng):
            return Action.CEO
        if certainties.can_afford(view, Action.OVERTHROW):
            return Action.OVERTHROW
        if self._claims(view, Character.BANKER, rng):
            return Action.BANKER
        return Action.POLITICIAN if _wants_a_look(view) else Action.COLLECT

    def _pay(self, view: View, rng: Random) -> Move:
        me = certainties.mover(view)
        if (lawyer := Say(me, Word.LAWYER)) in view.legal:
            return lawyer
        block = Say(me, Word.BLOCK)
        if block in view.legal and self._claims(view, Character.BUSINESSMAN, rng):
            return block
        return Flip(me, min(view.hand, key=LEAST_USEFUL_FIRST.index))

    def _claims(self, view: View, card: Character, rng: Random) -> bool:
        return card in view.hand or self.bluffs(view, card, rng)


def _wants_a_look(view: View) -> bool:
    if Character.POLITICIAN not in view.hand or Character.BUSINESSMAN in view.hand:
        return False
    # One look in vain is enough: a table of players who only look would never finish.
    return not view.sightings or _worth_taking(view.sightings[-1].deck) is not None


def _worth_taking(deck: Cards) -> Character | None:
    return next((card for card in WORTH_FETCHING if card in deck), None)


def _fetch(view: View) -> Move:
    give, take = min(view.hand, key=LEAST_USEFUL_FIRST.index), _worth_taking(view.deck)
    if take is None or LEAST_USEFUL_FIRST.index(take) <= LEAST_USEFUL_FIRST.index(give):
        return Say(certainties.mover(view), Word.KEEP)
    return Swap(certainties.mover(view), give, take)
