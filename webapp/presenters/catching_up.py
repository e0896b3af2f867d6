"""What a player who is playing apart has missed."""

from typing import Any

from webapp.presenters.parts import Model
from webapp.tables.board import Board
from webapp.tables.screen import Screen

_MOST_TOLD = 8


class Missed(Model, frozen=True):
    #: The number of a game that ended meanwhile.
    finished: int | None
    events: tuple[Any, ...]
    #: There were more, which the log has.
    cut_short: bool
    nudged_by: str | None
    view: Any
    names: tuple[str, ...]


def missed(screen: Screen, board: Board) -> Missed | None:
    if not (seen := screen.last_seen):
        return None
    (number, count), view = seen, board.common.view
    finished = number if number != screen.number else None
    events = tuple(view.log[count if number == screen.number else 0 :])
    nudged_by = screen.nudged_by if board.asked else None
    if len(events) < 2 and not (finished or nudged_by):  # The board itself tells of the latest.
        return None
    return Missed(
        finished, events[-_MOST_TOLD:], len(events) > _MOST_TOLD, nudged_by, view, board.names
    )
