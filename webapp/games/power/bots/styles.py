"""The kinds of player that the hard bot expects to meet, and how each would behave."""

from itertools import product
from typing import NamedTuple, Self

from webapp.games.power.moves import Action, Character
from webapp.games.power.state import Cards


class Suspicion(NamedTuple):
    """How often a player calls."""

    usually: float
    with_lawyer: float
    #: When the claim cannot be true, or allowing it would put them out.
    with_nothing_to_lose: float
    #: A character whose claims they call as readily as if they held the Lawyer.
    wary_of: Character | None = None


#: Each with the share of players assumed to have it, before anything is known of them.
BLUFF_RATES = {0.03: 0.4, 0.35: 0.42, 0.92: 0.18}
SUSPICIONS = {
    Suspicion(0.02, 0.04, 0.3): 0.17,
    Suspicion(0.08, 0.8, 0.98): 0.33,
    Suspicion(0.08, 0.9, 0.98, wary_of=Character.CEO): 0.08,
    Suspicion(0.08, 0.9, 0.98, wary_of=Character.POLITICIAN): 0.12,
    Suspicion(0.4, 0.9, 0.98): 0.2,
    Suspicion(0.97, 0.99, 0.99): 0.1,
}

#: What changes the odds of a call.
WHEN_ONE_COPY_IS_LEFT = 2.5
WHEN_A_BYSTANDER = 0.3
WHEN_IT_RISKS_THE_LAST_CARD = 0.5

#: How often a player who can use a character, or afford the $8, does so.
USES_WHAT_THEY_HAVE = 0.9
LOOKS_THOUGH_WELL_OFF = 0.2
#: Bluffers mostly go for the CEO. These scale their bluff rate for the other characters.
BLUFF_APPETITES = {Character.BANKER: 0.9, Character.POLITICIAN: 0.2}


class Question(NamedTuple):
    """A claim, as it looks to one player who may call it."""

    card: Character
    in_play: int
    #: Whether it is an overthrow aimed at this player.
    attacked: bool
    #: Whether it is mainly someone else's concern.
    bystander: bool

    @classmethod
    def about(cls, card: Character, in_play: int, involved: bool, living: int) -> Self:
        """A player is `involved` in an overthrow aimed at them, or in a block of their own one."""
        return cls(card, in_play, involved and card is Character.CEO, living > 2 and not involved)


class Style(NamedTuple):
    bluff_rate: float
    suspicion: Suspicion

    @property
    def prior(self) -> float:
        return BLUFF_RATES[self.bluff_rate] * SUSPICIONS[self.suspicion]

    def call_chance(self, hand: Cards, question: Question) -> float:
        elsewhere = question.in_play - hand.count(question.card)
        doomed = question.attacked and len(hand) == 1 and Character.BUSINESSMAN not in hand
        if elsewhere <= 0 or doomed:
            return self.suspicion.with_nothing_to_lose
        bold = Character.LAWYER in hand or question.card is self.suspicion.wary_of
        chance = self.suspicion.with_lawyer if bold else self.suspicion.usually
        odds = chance / (1 - chance)
        if elsewhere == 1:
            odds *= WHEN_ONE_COPY_IS_LEFT
        if question.bystander:
            odds *= WHEN_A_BYSTANDER
        if len(hand) == 1 and not bold:
            odds *= WHEN_IT_RISKS_THE_LAST_CARD
        return odds / (1 + odds)

    def claim_chance(self, hand: Cards, card: Character) -> float:
        if card not in hand:
            return self.bluff_rate * BLUFF_APPETITES.get(card, 1)
        if card is Character.POLITICIAN and Character.BUSINESSMAN in hand:
            return LOOKS_THOUGH_WELL_OFF
        return max(USES_WHAT_THEY_HAVE, self.bluff_rate)

    def action_chance(self, hand: Cards, dollars: int, chosen: Action) -> float:
        """They consider the actions from the most tempting down, and settle for Collect."""
        undecided = 1.0
        for action in (Action.CEO, Action.OVERTHROW, Action.BANKER, Action.POLITICIAN):
            if action.cost > dollars:
                continue
            takes = self.claim_chance(hand, action.claims) if action.claims else USES_WHAT_THEY_HAVE
            if action is chosen:
                return undecided * takes
            undecided *= 1 - takes
        return undecided


STYLES = tuple(Style(*traits) for traits in product(BLUFF_RATES, SUSPICIONS))
