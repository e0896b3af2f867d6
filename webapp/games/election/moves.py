"""Election's moves and their notation."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NewType, TypeVar

from webapp.games.election.cards import MONEY_DECK, VOTE_DECK, Card, Joker
from webapp.games.notation import number, quote
from webapp.games.protocol import MalformedMove, Seat

Slot = NewType("Slot", int)
SLOTS = tuple(Slot(index) for index in range(10))


@dataclass(frozen=True, slots=True)
class ShuffleVotes:
    cards: tuple[Card, ...]
    seat: None = None

    def __str__(self) -> str:
        return f"* votes {' '.join(map(str, self.cards))}"


@dataclass(frozen=True, slots=True)
class ShuffleMoney:
    owner: Seat
    cards: tuple[Card | Joker, ...]
    seat: None = None

    def __str__(self) -> str:
        return f"* money {self.owner} {' '.join(map(str, self.cards))}"


@dataclass(frozen=True, slots=True)
class Place:
    seat: Seat
    slot: Slot

    def __str__(self) -> str:
        return f"{self.seat} place {self.slot}"


@dataclass(frozen=True, slots=True)
class Swap:
    seat: Seat
    low: Slot
    high: Slot

    def __str__(self) -> str:
        return f"{self.seat} swap {self.low} {self.high}"


@dataclass(frozen=True, slots=True)
class Keep:
    seat: Seat

    def __str__(self) -> str:
        return f"{self.seat} keep"


Move = ShuffleVotes | ShuffleMoney | Place | Swap | Keep
_CardT = TypeVar("_CardT", bound=Card | Joker)


def parse(seat: Seat | None, words: Sequence[str]) -> Move:
    if seat is None:
        return _parse_chance(words)
    match words:
        case ["place", slot]:
            return Place(seat, _slot(slot))
        case ["swap", low, high]:
            if _slot(low) >= _slot(high):
                raise MalformedMove("A swap names two different slots, the lower one first.")
            return Swap(seat, _slot(low), _slot(high))
        case ["swap", *_]:
            raise MalformedMove("Choose exactly two vote cards to swap.")
        case ["keep"]:
            return Keep(seat)
    raise MalformedMove('That is not an Election move; try "place SLOT", "swap A B" or "keep".')


def _parse_chance(words: Sequence[str]) -> Move:
    match words:
        case ["votes", *cards]:
            return ShuffleVotes(_deck(cards, VOTE_DECK))
        case ["money", owner, *cards]:
            return ShuffleMoney(Seat(number(owner, "seat")), _deck(cards, MONEY_DECK))
    raise MalformedMove('In Election chance moves only by "votes" and "money".')


def _slot(word: str) -> Slot:
    slot = Slot(number(word, "slot"))
    if slot not in SLOTS:
        raise MalformedMove(f"There is no slot {slot}; slots run from 0 to {SLOTS[-1]}.")
    return slot


def _deck(words: Sequence[str], full: tuple[_CardT, ...]) -> tuple[_CardT, ...]:
    by_name = {str(card).lower(): card for card in full}
    for word in words:
        if word not in by_name:
            raise MalformedMove(f"{quote(word.upper())} is not a card of this deck.")
    if len(words) != len(full):
        raise MalformedMove(f"This deck has {len(full)} cards, not {len(words)}.")
    cards = tuple(by_name[word] for word in words)
    if extra := Counter(cards) - Counter(full):
        raise MalformedMove(f"The deck holds {next(iter(extra))} too many times.")
    return cards
