"""Whatever stands between a phone and simply playing."""

from webapp.presenters.next_game import SitDown, sit_down
from webapp.presenters.parts import Model
from webapp.tables.codes import Code
from webapp.tables.next_game.state import Missed
from webapp.tables.this_game.aids import Asked
from webapp.tables.views.board import Board
from webapp.tables.views.players import PlayerView
from webapp.tables.views.questions import Asking, BenchingView, KnockView
from webapp.tables.views.screen import Screen, Stage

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


class WhileAway(Model, frozen=True):
    missed: Missed
    #: The number of the game before this one, if its result is news too; and who won it.
    last_game: int | None
    winner: str | None


class Notices(Model, frozen=True):
    code: Code
    #: The game that the buttons are about.
    number: int
    knock: KnockView | None
    benching: BenchingView | None
    lost_seats: tuple[PlayerView, ...]
    requests: tuple[Asking, ...]
    wish_to_end: WishToEnd | None
    asked_to_switch: tuple[Asked, ...]
    pause: Pause | None
    minded_seats: tuple[PlayerView, ...]
    may_skip: bool
    #: Nobody who could play on is answering, so this phone may end the game alone.
    deserted: bool
    ignored: bool
    watching: Watching | None
    while_away: WhileAway | None
    #: For a phone with no seat, when one is waiting for it.
    open_seat: SitDown | None = None
    #: Someone has yet to be sent the link.
    invite: bool = False
    #: This phone is waiting for someone who may take hours.
    may_offer_notifications: bool = False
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
    while_away = _while_away(screen)
    requests = tuple(screen.requests)
    has_a_seat_coming = lost or minded or any(each.by_me for each in requests)
    watching = board and not (board.held or may_skip or has_a_seat_coming or deserted or while_away)
    unfilled = bool(board and board.open_seats)
    idle = bool(board and board.held and not board.asked)
    return Notices(
        code=screen.code,
        number=screen.number,
        knock=screen.knock,
        benching=screen.benching,
        lost_seats=lost,
        requests=requests,
        wish_to_end=_wish_to_end(screen),
        asked_to_switch=tuple(screen.asked_to_switch),
        pause=_pause(screen),
        minded_seats=minded,
        may_skip=may_skip,
        deserted=deserted,
        ignored=screen.was_ignored and not screen.wants_to_end,
        watching=Watching(screen.seated, screen.full, screen.phones == 1 and screen.deserted)
        if watching and not screen.day  # The deal of the day has no seat to offer.
        else None,
        while_away=while_away,
        open_seat=sit_down(screen, for_next_game=False) if unfilled else None,
        invite=unfilled and idle,
        may_offer_notifications=idle and screen.apart,
        offer_notifications=idle and _is_a_time_to_offer(screen, board),
    )


def _while_away(screen: Screen) -> WhileAway | None:
    if not (missed := screen.missed_deal) or screen.stage is Stage.LOBBY:
        return None
    is_news = screen.stage is Stage.PLAYING and screen.number > 1 and not screen.apart
    return WhileAway(missed, screen.number - 1 if is_news else None, screen.last_winner)


def _is_a_time_to_offer(screen: Screen, board: Board | None) -> bool:
    """Only early in a game, and not beside other news: it cannot be dismissed."""
    if not (screen.apart and board and board.company) or screen.last_seen:
        return False
    return len(board.public_view.log) <= _OPENING_EVENTS


def _pause(screen: Screen) -> Pause | None:
    if screen.paused_by is None:
        return None
    return Pause(screen.paused_by, screen.was_there_for_the_deal, screen.skipping)


def _wish_to_end(screen: Screen) -> WishToEnd | None:
    if not (by := screen.wants_to_end):
        return None
    may_agree = screen.has_a_say and not (screen.asked_to_end and screen.needs_a_second)
    return WishToEnd(by, screen.asked_to_end, may_agree, screen.has_a_say)
