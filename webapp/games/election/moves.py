"""Election's moves and their notation."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NewType, TypeVar

from webapp.games.election.cards import VOTE_DECK, Card, MoneyCard, Trick, money_deck
from webapp.games.notation import number, quote
from webapp.games.phrases import say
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
    cards: tuple[MoneyCard, ...]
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
class UseTrick:
    seat: Seat
    trick: Trick
    #: One row, or for a pivot two, the lower first.
    slots: tuple[Slot, ...]

    def __str__(self) -> str:
        return f"{self.seat} {self.trick} {' '.join(map(str, self.slots))}"


@dataclass(frozen=True, slots=True)
class Keep:
    """Decline a joker's swap, or a trick."""

    seat: Seat

    def __str__(self) -> str:
        return f"{self.seat} keep"


Move = ShuffleVotes | ShuffleMoney | Place | Swap | UseTrick | Keep
_CardT = TypeVar("_CardT", bound=MoneyCard)
_TRICKS = frozenset(Trick)


def parse(seat: Seat | None, words: Sequence[str]) -> Move:
    if seat is None:
        return _parse_chance(words)
    match words:
        case ["place", slot]:
            return Place(seat, _slot(slot))
        case ["swap", low, high]:
            return Swap(seat, *_pair("swap", low, high))
        case ["swap", *_]:
            raise MalformedMove(say("Choose exactly two vote cards to swap."))
        case ["pivot", low, high]:
            return UseTrick(seat, Trick.PIVOT, _pair("pivot", low, high))
        case ["pivot", *_]:
            raise MalformedMove(say("Choose exactly two of your cards to exchange."))
        case [trick, slot] if trick in _TRICKS:
            return UseTrick(seat, Trick(trick), (_slot(slot),))
        case [trick, *_] if trick in _TRICKS:
            raise MalformedMove(
                say("Choose exactly one row for the %(trick)s.", trick=Trick(trick).said)
            )
        case ["keep"]:
            return Keep(seat)
    raise MalformedMove(
        say('That is not an Election move; try "place SLOT", "swap A B" or "keep".')
    )


def _parse_chance(words: Sequence[str]) -> Move:
    match words:
        case ["votes", *cards]:
            return ShuffleVotes(_deck(cards, VOTE_DECK))
        case ["money", owner, *cards]:
            full = money_deck(tricks=not _TRICKS.isdisjoint(cards))
            return ShuffleMoney(Seat(number(owner, "seat")), _deck(cards, full))
    raise MalformedMove(say('In Election chance moves only by "votes" and "money".'))


def _slot(word: str) -> Slot:
    slot = Slot(number(word, "slot"))
    if slot not in SLOTS:
        raise MalformedMove(
            say(
                "There is no slot %(slot)d; slots run from 0 to %(last)d.",
                slot=slot,
                last=SLOTS[-1],
            )
        )
    return slot


def _pair(move: str, low: str, high: str) -> tuple[Slot, Slot]:
    if _slot(low) >= _slot(high):
        # Translators: "move" is a word of the record's notation, which stays in English.
        raise MalformedMove(
            say("A %(move)s names two different slots, the lower one first.", move=move)
        )
    return _slot(low), _slot(high)


def _deck(words: Sequence[str], full: tuple[_CardT, ...]) -> tuple[_CardT, ...]:
    by_name = {str(card).lower(): card for card in full}
    for word in words:
        if word not in by_name:
            raise MalformedMove(
                say("%(given)s is not a card of this deck.", given=quote(word.upper()))
            )
    if len(words) != len(full):
        size, given = len(full), len(words)
        raise MalformedMove(
            say("This deck has %(size)d cards, not %(given)d.", size=size, given=given)
            if _TRICKS.isdisjoint(words)
            else say(
                "A deck with dirty tricks has %(size)d cards, not %(given)d.",
                size=size,
                given=given,
            )
        )
    cards = tuple(by_name[word] for word in words)
    if extra := Counter(cards) - Counter(full):
        raise MalformedMove(
            say("The deck holds %(given)s too many times.", given=str(next(iter(extra))))
        )
    return cards
