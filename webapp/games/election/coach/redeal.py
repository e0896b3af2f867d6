"""The same game as one seat has seen it, from decks that are otherwise shuffled afresh."""

from collections.abc import Collection, Sequence
from random import Random
from typing import TypeVar

from webapp.games.election import moves
from webapp.games.election.cards import Card, MoneyCard, Rank
from webapp.games.election.state import State
from webapp.games.notation import split_move
from webapp.games.position import Position
from webapp.games.protocol import Seat

_CardT = TypeVar("_CardT", bound=MoneyCard)


def redeal(position: Position, seat: Seat, rng: Random) -> list[str]:
    state: State = position.state
    if not state.contests:
        return []
    redealt = []
    for text in position.moves:
        match moves.parse(*split_move(text)):
            case moves.ShuffleVotes(cards):
                censuses = sum(event.new_vote is not None for event in state.log)
                turned_up = len(moves.SLOTS) * state.round + censuses
                text = str(moves.ShuffleVotes(_shuffled(cards, turned_up, (), rng)))
            case moves.ShuffleMoney(owner, money):
                drawn = len(money) - len(state.money[owner])
                ranked = [index for index in range(drawn) if isinstance(money[index], Card)]
                hidden = ranked[len(ranked) - _hidden(state, owner) :] if owner != seat else []
                text = str(moves.ShuffleMoney(owner, _shuffled(money, drawn, hidden, rng)))
        redealt.append(text)
    return redealt


def _hidden(state: State, owner: Seat) -> int:
    """How many of the last money cards that `owner` drew are in hand or face down."""
    secret = state.options.face_down and not state.finished
    face_down = sum(bool(row.money[owner]) for row in state.contests) if secret else 0
    return face_down + (state.turn == owner and isinstance(state.drawn, Rank))


def _shuffled(
    deck: Sequence[_CardT], drawn: int, hidden: Collection[int], rng: Random
) -> tuple[_CardT, ...]:
    """The cards drawn stay, but for the `hidden`. A joker or a trick would have been shown."""
    unseen = sorted([*(deck[index] for index in hidden), *deck[drawn:]], key=str)
    top = list(deck[:drawn])
    for index in hidden:
        top[index] = rng.choice([card for card in unseen if isinstance(card, Card)])
        unseen.remove(top[index])
    return (*top, *rng.sample(unseen, len(unseen)))
