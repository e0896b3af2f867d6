"""How good a position is, supposing that the hands were known.

The weights are log-odds of winning: logistic regression on games between bots, adjusted by play.
"""

from functools import lru_cache
from itertools import product
from math import ceil, copysign, exp, log
from statistics import fmean
from typing import NamedTuple

from webapp.games.power.moves import Action, Character

#: More dollars than this are worth no more.
RICH = 12


class Side(NamedTuple):
    """A player. None stands for a card that is yet to be drawn, or is anybody's guess."""

    hand: tuple[Character | None, ...]
    dollars: int
    #: How many overthrows a Businessman in this hand would stop.
    blocks: int

    def possibilities(self) -> list["Side"]:
        choices = (Character if card is None else (card,) for card in self.hand)
        return [self._replace(hand=hand) for hand in product(*choices)]

    @property
    def hits_to_go_out(self) -> int:
        return len(self.hand) + (self.blocks if Character.BUSINESSMAN in self.hand else 0)


class Weights(NamedTuple):
    #: For each overthrow that it would take to put the player out.
    hit: float
    second_card: float
    dollar: float
    characters: dict[Character, float]

    def of(self, side: Side) -> float:
        return (
            self.hit * side.hits_to_go_out
            + self.second_card * (len(side.hand) - 1)
            + self.dollar * min(side.dollars, RICH)
            + sum(value for card, value in self.characters.items() if card in side.hand)
        )


IN_A_CROWD = Weights(
    hit=0.1,
    second_card=0.5,
    dollar=0.02,
    characters={
        Character.BANKER: 0,
        Character.BUSINESSMAN: 0.8,
        Character.CEO: 0.2,
        Character.LAWYER: 0.15,
        Character.POLITICIAN: 0.45,
    },
)
#: These correct the race below, which flatters the Banker and the CEO: anyone can claim them.
IN_A_DUEL = Weights(
    hit=0.1,
    second_card=0.35,
    dollar=0,
    characters={
        Character.BANKER: -0.4,
        Character.BUSINESSMAN: 0,
        Character.CEO: -0.3,
        Character.LAWYER: 0.3,
        Character.POLITICIAN: 0.65,
    },
)
#: A duel is a race to land enough overthrows: what it is worth to be ahead at all, and by more.
BEING_AHEAD = 0.15
SIZE_OF_LEAD = 1.8


@lru_cache(maxsize=2048)
def crowd_odds(side: Side) -> float:
    """Among three or more, each player's chance of winning is in proportion to this."""
    return fmean(exp(IN_A_CROWD.of(each)) for each in side.possibilities()) if side.hand else 0


@lru_cache(maxsize=16384)
def duel_chance(mover: Side, waiter: Side) -> float:
    """The chance that the player whose turn it is beats the only other one."""
    if None in mover.hand or None in waiter.hand:
        pairs = product(mover.possibilities(), waiter.possibilities())
        return fmean([duel_chance(*pair) for pair in pairs])
    if (turns := _turns_to_beat(mover, waiter)) == 1:
        return 1
    lead = log(_turns_to_beat(waiter, mover) / (turns - 0.5))  # The mover is half a turn ahead.
    race = copysign(BEING_AHEAD, lead) + SIZE_OF_LEAD * lead
    return 1 / (1 + exp(IN_A_DUEL.of(waiter) - IN_A_DUEL.of(mover) - race))


def _turns_to_beat(attacker: Side, target: Side) -> int:
    """With no bluffs and no calls."""
    attack = Action.CEO if Character.CEO in attacker.hand else Action.OVERTHROW
    earner = Action.BANKER if Character.BANKER in attacker.hand else Action.COLLECT
    hits = target.hits_to_go_out
    return hits + ceil(max(0, hits * attack.cost - attacker.dollars) / earner.income)
