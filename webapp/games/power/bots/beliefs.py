"""What a rival probably holds, and how they probably play, by Bayes' rule over the clues."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from operator import mul
from typing import Self

from webapp.games.power.bots import certainties
from webapp.games.power.bots.clues import Answered, Change, Evidence, Flipped, ways_to_draw
from webapp.games.power.bots.memory import clues_about
from webapp.games.power.bots.styles import STYLES, Question
from webapp.games.power.moves import Character
from webapp.games.power.state import HAND_SIZE, Cards
from webapp.games.power.view import View
from webapp.games.protocol import Seat

#: Older clues are forgotten, which keeps a long game cheap and lets a player change their ways.
MOST_CLUES = 60
_HANDS = [
    hand
    for size in range(1, HAND_SIZE + 1)
    for hand in combinations_with_replacement(sorted(Character), size)
]

#: For each hand, a number for each of `STYLES`.
Grid = dict[Cards, list[float]]


@dataclass(frozen=True, slots=True)
class Belief:
    #: The chance of each hand that is still possible.
    hands: dict[Cards, float]
    _weights: Grid

    @classmethod
    def about(cls, view: View, rival: Seat) -> Self:
        # The clues are weighed as if the deck were endless, and the cards are counted afterwards.
        weights, unseen = _weigh_clues(view, rival), tuple(certainties.unseen(view).elements())
        odds = {hand: sum(row) * ways_to_draw(hand, unseen) for hand, row in weights.items()}
        total = sum(odds.values())
        return cls({hand: each / total for hand, each in odds.items() if each}, weights)

    def holds(self, card: Character) -> float:
        return sum(chance for hand, chance in self.hands.items() if card in hand)

    def call_chances(self, question: Question) -> dict[Cards, float]:
        """How likely the rival is to call, for each hand that they might hold."""
        calls = _likelihoods(Answered(question, called=True))
        return {
            hand: sum(map(mul, self._weights[hand], calls[hand])) / sum(self._weights[hand])
            for hand in self.hands
        }


def _weigh_clues(view: View, rival: Seat) -> Grid:
    clues = clues_about(view, rival)[-MOST_CLUES:]
    size = view.players[rival].live + sum(isinstance(clue, Flipped) for clue in clues)
    priors = [style.prior for style in STYLES]
    # Two different cards can be dealt in either order.
    weights = {
        hand: [prior * len(set(hand)) for prior in priors] for hand in _HANDS if len(hand) == size
    }
    for clue in clues:
        if isinstance(clue, Change):
            weights = _after(clue, weights)
        else:
            fits = _likelihoods(clue)
            weights = {hand: list(map(mul, row, fits[hand])) for hand, row in weights.items()}
    return weights


def _after(change: Change, weights: Grid) -> Grid:
    changed: Grid = {}
    nothing = [0.0] * len(STYLES)
    for hand, row in weights.items():
        for new, chance in _outcomes(change, hand):
            so_far = changed.get(new, nothing)
            changed[new] = [old + chance * each for old, each in zip(so_far, row, strict=True)]
    return changed


@lru_cache(maxsize=256)
def _likelihoods(evidence: Evidence) -> Grid:
    return {hand: [evidence.likelihood(hand, style) for style in STYLES] for hand in _HANDS}


@lru_cache(maxsize=256)
def _outcomes(change: Change, hand: Cards) -> list[tuple[Cards, float]]:
    return [(tuple(sorted(new)), chance) for new, chance in change.outcomes(hand)]
