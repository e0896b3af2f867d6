"""Whatever stands between a phone and simply playing."""

from webapp.presenters.between import SitDown, sit_down
from webapp.presenters.parts import Model
from webapp.tables.board import Board
from webapp.tables.codes import Code
from webapp.tables.screen import Asking, Person, Screen

_OPENING_EVENTS = 6


class WishToEnd(Model, frozen=True):
    by: str
    mine: bool
    may_agree: bool
    may_refuse: bool


class Pause(Model, frozen=True):
    by: str
    may_resume: bool
    skipping: bool


class Watching(Model, frozen=True):
    seated: bool
    full: bool
    #: Every seat is on one phone, which has gone: this may be its owner, in another browser.
    elsewhere: bool


class Notices(Model, frozen=True):
    code: Code
    #: The game that the buttons are about.
    number: int
    removed_by: str | None
    lost_seats: tuple[Person, ...]
    asking: Asking | None
    wish_to_end: WishToEnd | None
    pause: Pause | None
    minded_seats: tuple[Person, ...]
    may_skip: bool
    #: Nobody who could play on is answering, so this phone may end the game alone.
    deserted: bool
    ignored: bool
    watching: Watching | None
    #: For a phone with no seat, when one is waiting for it.
    open_seat: SitDown | None = None
    #: Someone has yet to be sent the link.
    invite: bool = False
    #: This phone is waiting for someone who may take hours.
    offer_notifications: bool = False


def notices(screen: Screen, board: Board | None) -> Notices | None:
    unusual = board and (
        board.bots or board.open_seats or not board.held or screen.was_ignored or screen.apart
    )
    if not (screen.interrupted or unusual):
        return None
    lost, minded, may_skip = tuple(screen.lost_seats), tuple(screen.minded_seats), screen.may_skip
    may_skip = may_skip and not screen.skipping
    deserted = screen.seated and screen.deserted and not screen.away and not may_skip
    watching = board and not (
        board.held or may_skip or lost or minded or deserted or screen.removed_by
    )
    unfilled = bool(board and board.open_seats)
    idle = bool(board and board.held and not board.asked)
    return Notices(
        code=screen.code,
        number=screen.number,
        removed_by=screen.removed_by,
        lost_seats=lost,
        asking=screen.asking,
        wish_to_end=_wish_to_end(screen),
        pause=_pause(screen),
        minded_seats=minded,
        may_skip=may_skip,
        deserted=deserted,
        ignored=screen.was_ignored and not screen.wants_to_end,
        watching=Watching(screen.seated, screen.full, screen.phones == 1 and screen.deserted)
        if watching
        else None,
        open_seat=sit_down(screen, for_next_game=False) if unfilled else None,
        invite=unfilled and idle,
        offer_notifications=idle and _is_a_time_to_offer(screen, board),
    )


def _is_a_time_to_offer(screen: Screen, board: Board | None) -> bool:
    """Only early in a game, and not beside other news: it cannot be dismissed."""
    if not (screen.apart and board and board.company) or screen.last_seen:
        return False
    return len(board.common.view.log) <= _OPENING_EVENTS


def _pause(screen: Screen) -> Pause | None:
    if screen.paused_by is None:
        return None
    return Pause(screen.paused_by, screen.is_regular, screen.skipping)


def _wish_to_end(screen: Screen) -> WishToEnd | None:
    if not (by := screen.wants_to_end):
        return None
    may_agree = screen.has_a_say and not (screen.asked_to_end and screen.needs_a_second)
    return WishToEnd(by, screen.asked_to_end, may_agree, screen.has_a_say)
