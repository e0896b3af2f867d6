"""Whatever stands between a phone and simply playing."""

from webapp.presenters.parts import Model
from webapp.tables.board import Board
from webapp.tables.codes import Code
from webapp.tables.screen import Asking, Person, Screen


class WishToEnd(Model, frozen=True):
    by: str
    number: int
    may_agree: bool
    may_refuse: bool


class Pause(Model, frozen=True):
    by: str
    may_resume: bool


class Watching(Model, frozen=True):
    seated: bool
    full: bool


class Notices(Model, frozen=True):
    code: Code
    lost_seats: tuple[Person, ...]
    asking: Asking | None
    wish_to_end: WishToEnd | None
    pause: Pause | None
    minded_seats: tuple[Person, ...]
    may_skip: bool
    watching: Watching | None


def notices(screen: Screen, board: Board | None) -> Notices | None:
    if not (screen.interrupted or (board and (board.bots or not board.held))):
        return None
    lost, minded, may_skip = tuple(screen.lost_seats), tuple(screen.minded_seats), screen.may_skip
    watching = board and not (board.held or may_skip or lost or minded)
    return Notices(
        code=screen.code,
        lost_seats=lost,
        asking=screen.asking,
        wish_to_end=_wish_to_end(screen),
        pause=None if screen.paused_by is None else Pause(screen.paused_by, screen.is_regular),
        minded_seats=minded,
        may_skip=may_skip,
        watching=Watching(screen.seated, screen.full) if watching else None,
    )


def _wish_to_end(screen: Screen) -> WishToEnd | None:
    if not (by := screen.wants_to_end):
        return None
    may_agree = screen.has_a_say and not screen.asked_to_end
    return WishToEnd(by, screen.number, may_agree, screen.has_a_say)
