"""The things that give away something of a rival's cards or style, and how much."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import perm, prod

from webapp.games.power.bots.script import LEAST_USEFUL_FIRST
from webapp.games.power.bots.styles import Question, Style
from webapp.games.power.moves import Action, Character
from webapp.games.power.state import Cards

GIVES_UP_THE_WORSE_CARD = 0.8
#: What a Politician tends to take, and how much less a second copy appeals.
WISHES = dict(zip(LEAST_USEFUL_FIRST, (1, 4, 8, 20, 50), strict=True))
SECOND_COPY_APPEAL = 0.15


# Evidence makes some hands and styles likelier than others. Only a certainty may give a zero.


@dataclass(frozen=True, slots=True)
class Chose:
    action: Action
    dollars: int

    def likelihood(self, hand: Cards, style: Style) -> float:
        return style.action_chance(hand, self.dollars, self.action)


@dataclass(frozen=True, slots=True)
class ClaimedBlock:
    def likelihood(self, hand: Cards, style: Style) -> float:
        chance = style.claim_chance(hand, Character.BUSINESSMAN)
        # On the last card there is nothing to lose by trying.
        return max(chance, style.suspicion.with_nothing_to_lose) if len(hand) == 1 else chance


@dataclass(frozen=True, slots=True)
class Answered:
    question: Question
    called: bool

    def likelihood(self, hand: Cards, style: Style) -> float:
        chance = style.call_chance(hand, self.question)
        return chance if self.called else 1 - chance


@dataclass(frozen=True, slots=True)
class Sign:
    card: Character
    if_held: float
    if_not: float

    def likelihood(self, hand: Cards, style: Style) -> float:
        return self.if_held if self.card in hand else self.if_not


@dataclass(frozen=True, slots=True)
class Glimpse:
    """The viewer looked through the deck, so the rivals hold whatever was missing from it."""

    missing: Cards
    deck: Cards

    def likelihood(self, hand: Cards, style: Style) -> float:
        fits = ways_to_draw(hand, self.missing)
        return fits and fits / ways_to_draw(hand, self.missing + self.deck)


def ways_to_draw(hand: Cards, pool: Cards) -> int:
    return prod(perm(pool.count(card), hand.count(card)) for card in set(hand))


# A change turns each hand into others.

Outcomes = Iterator[tuple[Cards, float]]


@dataclass(frozen=True, slots=True)
class Flipped:
    card: Character

    def outcomes(self, hand: Cards) -> Outcomes:
        for given, kept, chance in _partings(hand):
            if given is self.card:
                yield kept, chance


@dataclass(frozen=True, slots=True)
class Replaced:
    shown: Character

    def outcomes(self, hand: Cards) -> Outcomes:
        if self.shown in hand:
            index = hand.index(self.shown)
            for card in Character:
                yield (*hand[:index], card, *hand[index + 1 :]), 1 / len(Character)


@dataclass(frozen=True, slots=True)
class Browsed:
    def outcomes(self, hand: Cards) -> Outcomes:
        for _, kept, chance in _partings(hand):
            appeals = {
                card: wish * (SECOND_COPY_APPEAL if card in kept else 1)
                for card, wish in WISHES.items()
            }
            for card, appeal in appeals.items():
                yield (*kept, card), chance * appeal / sum(appeals.values())


def _partings(hand: Cards) -> list[tuple[Character, Cards, float]]:
    """Each card that a player might part with, what would be left, and the chance."""
    if len(hand) == 1:
        return [(hand[0], (), 1)]
    worse, better = sorted(hand, key=LEAST_USEFUL_FIRST.index)
    return [
        (worse, (better,), GIVES_UP_THE_WORSE_CARD),
        (better, (worse,), 1 - GIVES_UP_THE_WORSE_CARD),
    ]


Evidence = Chose | ClaimedBlock | Answered | Sign | Glimpse
Change = Flipped | Replaced | Browsed
Clue = Evidence | Change
