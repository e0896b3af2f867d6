"""The same game as one seat has seen it, with the rivals' unseen cards chosen afresh.

A fair shuffle would almost never fit all that has been shown, flipped and called since the deal. So
this starts from the real cards and changes one or two at a time, by the Metropolis rule, keeping
only changes that the seat could not disprove.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import exp, log
from random import Random
from typing import NamedTuple

from webapp.games.coaching import Step, steps
from webapp.games.position import Position
from webapp.games.power.moves import Character, Deal, Draw, Redeal, Say, Swap, Word
from webapp.games.power.openness import is_call
from webapp.games.power.state import HAND_SIZE, Browse, Cards, Happened, Replace, State, copies
from webapp.games.protocol import Seat

#: Of a rival's later cards, only the last few can still be in their hand, or bear on it.
_LATEST = 6
_TRIES_FOR_EACH_CARD = 100
#: In facts checked, so that the longest game takes no longer than this many do.
_MOST_WORK = 400_000
_CHARACTERS = tuple(Character)


@dataclass(slots=True, eq=False)
class _Gets:
    """A card comes from the deck, in the record's move at `index`."""

    index: int
    seat: Seat
    card: Character
    #: For a Politician: which card of the hand goes back first. To keep it is to take it again.
    instead_of: int | None = None


class _Parts(NamedTuple):
    seat: Seat
    card: Character
    to_deck: bool


@dataclass(frozen=True, slots=True)
class _HandsIn:
    """The whole hand goes to the deck, as the seat changes hands."""

    index: int
    seat: Seat


class _Holds(NamedTuple):
    seat: Seat
    card: Character
    held: bool


class _DeckIs(NamedTuple):
    """The viewer looked."""

    cards: Cards


_Fact = _Gets | _Parts | _HandsIn | _Holds | _DeckIs


class _Run(NamedTuple):
    """The facts, played through."""

    log_likelihood: float
    #: What each Politician gave back, by the index of the move.
    given: dict[int, Character]


def redeal(position: Position, seat: Seat, rng: Random) -> list[str]:
    facts = _facts(position, seat)
    unseen = _unseen(facts, seat, position.seats)
    run = _run(facts, position.seats)
    assert run
    for _ in range(min(_TRIES_FOR_EACH_CARD * len(unseen), _MOST_WORK // (len(facts) + 1))):
        one, other = rng.choice(unseen), rng.choice(unseen)
        was = one.card, one.instead_of, other.card
        _vary(one, other, rng)
        tried = _run(facts, position.seats)
        if tried and rng.random() < exp(min(0, tried.log_likelihood - run.log_likelihood)):
            run = tried
        else:
            one.card, one.instead_of, other.card = was
    return _moves(position.moves, facts, run)


def _vary(one: _Gets, other: _Gets, rng: Random) -> None:
    if one.instead_of is not None:
        one.instead_of = rng.randrange(HAND_SIZE)
    if rng.random() < 0.5:
        one.card = rng.choice(_CHARACTERS)
    else:
        one.card, other.card = other.card, one.card


def _unseen(facts: Sequence[_Fact], seat: Seat, seats: int) -> list[_Gets]:
    """The rivals' cards, and those of anyone who held the viewer's seat before."""
    taken_at = max(
        (f.index for f in facts if isinstance(f, _HandsIn) and f.seat == seat), default=0
    )
    gets = [f for f in facts if isinstance(f, _Gets) and (f.seat != seat or f.index < taken_at)]
    unseen = []
    for owner in range(seats):
        theirs = [fact for fact in gets if fact.seat == owner]
        unseen += theirs[:HAND_SIZE] + theirs[HAND_SIZE:][-_LATEST:]
    return unseen


def _facts(position: Position, seat: Seat) -> list[_Fact]:
    facts: list[_Fact] = []
    hands: list[list[Character]] = [[] for _ in range(position.seats)]
    for step in steps(position):
        for fact in _facts_of(step, seat, hands):
            if isinstance(fact, _HandsIn) and fact.seat == seat:
                facts = [each for each in facts if not isinstance(each, _DeckIs)]
            facts.append(fact)
            _move_cards(fact, hands)
    if position.state.step == Browse(seat):
        facts.append(_DeckIs(position.state.deck))
    return facts


def _facts_of(step: Step, seat: Seat, hands: list[list[Character]]) -> Iterator[_Fact]:
    before: State = step.before
    index = step.number - 1
    match step.move, before.step:
        case Deal(cards), _:
            for place, card in enumerate(cards):
                yield _Gets(index, Seat(place // HAND_SIZE), card)
        case Redeal(owner, cards), _:
            yield _HandsIn(index, owner)
            for card in cards:
                yield _Gets(index, owner, card)
        case Draw(card), Replace(drawer):
            yield _Gets(index, drawer, card)
        case move, Browse(browser):
            if browser == seat:
                yield _DeckIs(before.deck)
            hand = hands[browser]
            give, take = (move.give, move.take) if isinstance(move, Swap) else (hand[0], hand[0])
            yield _Gets(index, browser, take, instead_of=hand.index(give))
    for event in step.after.log[len(before.log) :]:
        if event.character is None:
            continue
        shown = event.kind in (Happened.CALLED_TRUTH, Happened.SHOWED_LAWYER) or (
            event.kind is Happened.BLOCKED and not before.options.bluff_blocks
        )
        called = is_call(event)
        owner = event.other if called else event.seat
        if event.kind is Happened.FLIPPED or (shown and not before.options.keep_shown):
            yield _Parts(owner, event.character, to_deck=shown)
        elif shown or called:
            yield _Holds(owner, event.character, held=shown)


def _move_cards(fact: _Fact, hands: list[list[Character]]) -> Sequence[Character]:
    """Change the hands as a fact says. The answer is whatever goes to the deck."""
    if isinstance(fact, _Parts):
        hands[fact.seat].remove(fact.card)
        return (fact.card,) if fact.to_deck else ()
    if isinstance(fact, _HandsIn):
        old, hands[fact.seat] = hands[fact.seat], []
        return old
    if isinstance(fact, _Gets):
        hand = hands[fact.seat]
        given = () if fact.instead_of is None else (hand.pop(fact.instead_of % len(hand)),)
        hand.append(fact.card)
        return given
    return ()


def _run(facts: Sequence[_Fact], seats: int) -> _Run | None:
    """None if the facts contradict one another."""
    hands: list[list[Character]] = [[] for _ in range(seats)]
    deck = dict.fromkeys(_CHARACTERS, copies(seats))
    likelihood, given = 0.0, {}
    for fact in facts:
        if isinstance(fact, _DeckIs):
            if Counter(deck) != Counter(fact.cards):
                return None
        elif isinstance(fact, _Holds):
            if (fact.card in hands[fact.seat]) != fact.held:
                return None
        elif isinstance(fact, _Parts) and fact.card not in hands[fact.seat]:
            return None
        else:
            for returned in _move_cards(fact, hands):
                deck[returned] += 1
                if isinstance(fact, _Gets):
                    given[fact.index] = returned
        if isinstance(fact, _Gets):
            if not deck[fact.card]:
                return None
            likelihood += log(deck[fact.card])
            deck[fact.card] -= 1
    return _Run(likelihood, given)


def _moves(real: Sequence[str], facts: Sequence[_Fact], run: _Run) -> list[str]:
    moves = list(real)
    redeals = {fact.index for fact in facts if isinstance(fact, _HandsIn)}
    gets = (fact for fact in facts if isinstance(fact, _Gets))
    for index, group in groupby(gets, key=lambda fact: fact.index):
        got = list(group)
        seat, cards, given = got[0].seat, tuple(each.card for each in got), run.given.get(index)
        if index == 0:
            moves[index] = str(Deal(cards))
        elif index in redeals:
            moves[index] = str(Redeal(seat, cards))
        elif given is None:
            moves[index] = str(Draw(cards[0]))
        elif given is cards[0]:
            moves[index] = str(Say(seat, Word.KEEP))
        else:
            moves[index] = str(Swap(seat, given, cards[0]))
    return moves
