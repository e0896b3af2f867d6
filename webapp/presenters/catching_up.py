"""What a player who is playing apart has missed."""

from typing import Any

from webapp.presenters.parts import Model
from webapp.presenters.registry import PRESENTERS
from webapp.tables.notes import Note
from webapp.tables.views.board import Board
from webapp.tables.views.screen import Screen

_MOST_TOLD = 8


class Missed(Model, frozen=True):
    #: What happened round the game, and what was said.
    notes: tuple[Note, ...]
    #: The number of a game that ended meanwhile.
    finished: int | None = None
    winner: str | None = None
    events: tuple[Any, ...] = ()
    #: There were more, which the log has.
    cut_short: bool = False
    view: Any = None
    names: tuple[str, ...] = ()


def missed(screen: Screen, board: Board | None) -> Missed | None:
    notes = screen.unseen
    if not (board and (seen := screen.last_seen)):
        return Missed(notes) if notes else None
    (number, count), view = seen, board.public_view
    finished = number if number != screen.number else None
    since = view.log[count if number == screen.number else 0 :]
    events = tuple(filter(PRESENTERS[board.game].is_news, since))
    # The board itself tells of the latest.
    if not (finished or notes or (events and len(since) > 1)):
        return None
    winner = screen.last_winner if finished == screen.number - 1 else None
    cut_short = len(events) > _MOST_TOLD
    return Missed(notes, finished, winner, events[-_MOST_TOLD:], cut_short, view, board.names)
