"""The small edits that POWER's rules are made of. Each returns a new state."""

from dataclasses import replace
from typing import Any

from webapp.games.phrases import say
from webapp.games.power.moves import Character
from webapp.games.power.state import Cards, Event, State, Step
from webapp.games.protocol import Seat
from webapp.games.secrecy import SecretlyIllegal


def take(state: State, seat: Seat, card: Character) -> State:
    deck = without(state.deck, card, say("There is no %(given)s in the deck.", given=card))
    hand = tuple(sorted((*state.players[seat].hand, card)))
    return change(replace(state, deck=deck), seat, hand=hand)


def give_back(state: State, seat: Seat, card: Character) -> State:
    hand = without(state.players[seat].hand, card, say("You do not hold that card."))
    return change(replace(state, deck=tuple(sorted((*state.deck, card)))), seat, hand=hand)


def without(cards: Cards, card: Character, refusal: str) -> Cards:
    if card not in cards:
        raise SecretlyIllegal(refusal)
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def earn(state: State, seat: Seat, dollars: int) -> State:
    return change(state, seat, dollars=state.players[seat].dollars + dollars)


def change(state: State, seat: Seat, **changes: Any) -> State:
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))


def then(state: State, step: Step) -> State:
    """Make `step` the very next thing to happen."""
    return replace(state, steps=(step, *state.steps))


def step_done(state: State) -> State:
    return replace(state, steps=state.steps[1:])


def tell(state: State, event: Event) -> State:
    log = state.log + (event,)  # noqa: RUF005  Unpacking would copy a long log twice.
    return replace(state, log=log)
