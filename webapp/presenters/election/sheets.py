"""Beside the board: the cards still to come."""

from webapp.games.election.cards import Rank, Trick
from webapp.games.election.stakes import of_next_card
from webapp.games.election.view import View
from webapp.presenters.election.scores import ON_A_SCORE, told_apart
from webapp.presenters.parts import Model
from webapp.tables.views.board import Board


class Count(Model, frozen=True):
    rank: Rank
    #: By seat.
    money: tuple[int, ...]
    votes: int


class TrickCount(Model, frozen=True):
    trick: Trick
    left: tuple[int, ...]


class Counts(Model, frozen=True):
    names: tuple[str, ...]
    ranks: tuple[Count, ...]
    jokers: tuple[int, ...]
    tricks: tuple[TrickCount, ...]
    #: The vote cards that a census has put under the deck.
    buried: tuple[Rank, ...]


def cards(board: Board) -> Counts:
    # A card that is face down for its own player must not be missing from their counts.
    view: View = board.public_view if of_next_card(board.view) else board.view
    decks, votes = [view.unseen_money(seat) for seat in view.seats], view.unseen_votes()
    return Counts(
        told_apart(board.names, ON_A_SCORE),
        tuple(Count(rank, tuple(d[rank] for d in decks), votes[rank]) for rank in reversed(Rank)),
        tuple(map(view.jokers_left, view.seats)),
        tuple(
            TrickCount(trick, tuple(int(trick in view.tricks_left(seat)) for seat in view.seats))
            for trick in Trick
            if view.options.tricks
        ),
        view.buried_votes,
    )
