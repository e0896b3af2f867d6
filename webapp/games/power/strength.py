"""How good a position is, supposing that the hands were known.

The weights are log-odds of winning, fitted by logistic regression to games between bots.
"""

from functools import lru_cache
from itertools import product
from math import ceil, exp, log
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
    hit=0.3,
    second_card=0.7,
    dollar=0.06,
    characters={
        Character.BANKER: 0.15,
        Character.BUSINESSMAN: 0.2,
        Character.CEO: 0.3,
        Character.LAWYER: 0.3,
        Character.POLITICIAN: 0.15,
    },
)
IN_A_DUEL = Weights(
    hit=0.3,
    second_card=0.7,
    dollar=0.05,
    characters={
        Character.BANKER: 0.1,
        Character.BUSINESSMAN: 0.2,
        Character.CEO: 0.3,
        Character.LAWYER: 0.4,
        Character.POLITICIAN: 0.15,
    },
)
HAVING_THE_TURN = 0.1
#: A duel is a race to land enough overthrows. For a race without bluffs, and for one in which
#: every bluff works: what it is worth to be ahead at all, and for each e-fold of the lead.
HONEST_RACE = (0.4, 0.8)
LIARS_RACE = (0.2, 0.3)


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
    if _turns_to_beat(mover, waiter, lying=False) == 1:
        return 1
    log_odds = HAVING_THE_TURN + IN_A_DUEL.of(mover) - IN_A_DUEL.of(waiter)
    for lying, (being_ahead, size_of_lead) in ((False, HONEST_RACE), (True, LIARS_RACE)):
        lead = race_lead(mover, waiter, lying)
        log_odds += (being_ahead if lead > 0 else -being_ahead) + size_of_lead * lead
    return 1 / (1 + exp(-log_odds))


def race_lead(mover: Side, waiter: Side, lying: bool) -> float:
    """Positive when the mover, who is half a turn ahead, would finish first."""
    return log(_turns_to_beat(waiter, mover, lying) / (_turns_to_beat(mover, waiter, lying) - 0.5))


def _turns_to_beat(attacker: Side, target: Side, lying: bool) -> int:
    attack = Action.CEO if lying or Character.CEO in attacker.hand else Action.OVERTHROW
    earner = Action.BANKER if lying or Character.BANKER in attacker.hand else Action.COLLECT
    hits = target.hits_to_go_out
    return hits + ceil(max(0, hits * attack.cost - attacker.dollars) / earner.income)
