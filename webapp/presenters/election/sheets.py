"""Election beside the board: the cards still to come, and the lobby's options."""

from collections.abc import Mapping
from typing import Any

from webapp.games.election.cards import Rank
from webapp.games.election.state import SEATS
from webapp.games.election.view import View
from webapp.presenters.election.scores import ON_A_SCORE, told_apart
from webapp.presenters.parts import Model
from webapp.tables.board import Board


class Count(Model, frozen=True):
    rank: Rank
    #: By seat.
    money: tuple[int, ...]
    votes: int


class Counts(Model, frozen=True):
    names: tuple[str, ...]
    ranks: tuple[Count, ...]
    jokers: tuple[int, ...]


class Choices(Model, frozen=True):
    rounds: int
    face_down: bool


def cards(board: Board) -> Counts:
    view: View = board.view
    decks, votes = [view.unseen_money(seat) for seat in SEATS], view.unseen_votes()
    return Counts(
        told_apart(board.names, ON_A_SCORE),
        tuple(Count(rank, tuple(d[rank] for d in decks), votes[rank]) for rank in reversed(Rank)),
        tuple(map(view.jokers_left, SEATS)),
    )


def options(chosen: Mapping[str, Any]) -> Choices:
    return Choices(chosen["rounds"], chosen["face_down"])
