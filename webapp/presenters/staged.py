"""What a game plays out over the old screen, before a phone or a TV shows the new one."""

from webapp.presenters.parts import Model
from webapp.presenters.registry import PRESENTERS
from webapp.tables.views.board import Board


class Staged(Model, frozen=True):
    game: str
    #: Which of the table's games it is, so that no two moments have one id.
    number: int
    scene: Model


def staged(board: Board, number: int) -> Staged | None:
    scene = PRESENTERS[board.game].staged(board)
    return None if scene is None else Staged(board.game, number, scene)
