"""What those who are out, and watchers, can do: guess whether a claim is true."""

from webapp.presenters.parts import Model
from webapp.tables.views.board import Board


class Guessing(Model, frozen=True):
    #: None until this phone has guessed.
    bluff: bool | None


def guessing(board: Board) -> Guessing | None:
    return Guessing(board.guessed_bluff) if board.may_guess else None
