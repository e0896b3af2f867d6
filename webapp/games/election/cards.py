"""Playing cards as Election uses them."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from functools import cached_property

from webapp.games.phrases import Phrase, say


class Rank(IntEnum):
    """In poker order, which is how money cards compare."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def symbol(self) -> str:
        return "23456789TJQKA"[self - Rank.TWO]

    @cached_property
    def votes(self) -> int:
        """What a vote card of this rank is worth."""
        return 1 if self is Rank.ACE else min(int(self), 10)


@dataclass(frozen=True, slots=True)
class Card:
    """Suits never matter to play; they only let a record spell out a whole deck."""

    rank: Rank
    suit: str

    def __str__(self) -> str:
        return self.rank.symbol + self.suit


@dataclass(frozen=True, slots=True)
class Joker:
    def __str__(self) -> str:
        return "X"


class Trick(StrEnum):
    RALLY = auto()
    SCANDAL = auto()
    ENDORSEMENT = auto()
    PIVOT = auto()
    CENSUS = auto()

    @property
    def said(self) -> Phrase:
        return _TRICKS_SAID[self]


_TRICKS_SAID = {
    # Translators: a trick's name in its dictionary form, for refusals: "You drew the rally".
    Trick.RALLY: say("rally"),
    Trick.SCANDAL: say("scandal"),
    Trick.ENDORSEMENT: say("endorsement"),
    Trick.PIVOT: say("pivot"),
    Trick.CENSUS: say("census"),
}

MoneyCard = Card | Joker | Trick

SUITS = "CDHS"
JOKERS = 2
VOTE_DECK = tuple(Card(rank, suit) for rank in Rank for suit in SUITS)
MONEY_DECK: tuple[Card | Joker, ...] = VOTE_DECK + (Joker(),) * JOKERS


def money_deck(tricks: bool) -> tuple[MoneyCard, ...]:
    return (*MONEY_DECK, *Trick) if tricks else MONEY_DECK
