"""One phone's screen of a table, whichever game is on it."""

from typing import Any

from webapp.games.protocol import Hint, Seat
from webapp.presenters.catching_up import Missed, missed
from webapp.presenters.daily import DayOver, day_over
from webapp.presenters.lobby import Lobby, lobby
from webapp.presenters.notices import Notices, notices
from webapp.presenters.parts import Forms, Model
from webapp.presenters.podium import Night, night
from webapp.presenters.registry import PRESENTERS
from webapp.presenters.result import Result, result
from webapp.presenters.staged import Staged, staged
from webapp.tables.codes import Code
from webapp.tables.notes import Signal
from webapp.tables.views.board import Board
from webapp.tables.views.screen import Screen, Stage

# Without JavaScript, a page reloads itself after this many seconds.
_RELOAD_UNCOVERED, _RELOAD_IN_PLAY, _RELOAD_BETWEEN_GAMES = 30, 3, 15


class Title(Model, frozen=True):
    game: str
    code: Code
    my_turn: bool = False
    #: Whose turn, on a phone that is shared.
    whose: str | None = None


class TurnClock(Model, frozen=True):
    seconds: int
    #: This phone is the one that is waited for.
    chimes: bool


class Bar(Model, frozen=True):
    game: str
    code: Code
    playing: bool
    may_react: bool
    practice: bool = False
    #: The note for this phone's move, if it can send one now.
    draft: str | None = None
    turn_clock: TurnClock | None = None
    daily: bool = False


class Playing(Model, frozen=True):
    forms: Forms
    held: tuple[Seat, ...]
    #: Someone on another phone is waiting for this one.
    wanted: bool
    board: Model


class TablePage(Model, frozen=True):
    game: str
    code: Code
    revision: int
    latest_tap: int | None
    stage: Stage
    title: Title
    bar: Bar
    watching: bool
    away: bool
    notices: Notices | None
    missed: Missed | None
    signals: tuple[Signal, ...]
    staged: Staged | None
    # One of these four.
    playing: Playing | None
    lobby: Lobby | None
    result: Result | None
    night: Night | None
    #: With the result, at a table for the deal of the day.
    day_over: DayOver | None


class Frame(Model, frozen=True):
    """What a whole page has round the screen."""

    code: Code
    title: Title
    reload_after: int | None


class Uncovered(Model, frozen=True):
    """The board as one seat sees it, until its player is done."""

    forms: Forms
    seat: Seat
    names: tuple[str, ...]
    board: Model
    #: For wording a hint.
    view: Any


def table_page(screen: Screen) -> TablePage:
    stage = screen.stage
    board = screen.board() if stage is Stage.PLAYING else None
    ended = screen.ended_night if stage is Stage.OVER else None
    return TablePage(
        game=screen.game,
        code=screen.code,
        revision=screen.revision,
        latest_tap=screen.latest_tap,
        stage=stage,
        title=_title(screen, board),
        bar=Bar(
            screen.game,
            screen.code,
            bool(board),
            screen.seated and screen.phones > 1,
            screen.practice,
            draft=_draft(screen, board),
            turn_clock=_turn_clock(screen, board),
            daily=bool(screen.day),
        ),
        watching=not (board.held if board else screen.seated),
        away=screen.away,
        notices=notices(screen, board),
        missed=missed(screen, board) if screen.apart else None,
        signals=tuple(screen.signals),
        staged=None if stage is Stage.LOBBY else staged(board or screen.board(), screen.number),
        playing=_playing(screen, board) if board else None,
        lobby=lobby(screen) if stage is Stage.LOBBY else None,
        result=result(screen) if stage is Stage.OVER and not ended else None,
        night=night(screen, ended) if ended else None,
        day_over=day_over(screen),
    )


def frame(screen: Screen, uncovered: bool) -> Frame:
    """The page reloads to cover a hand, or while others decide; never under someone's choice."""
    board = screen.board() if screen.stage is Stage.PLAYING else None
    reload_after: int | None
    if uncovered:
        reload_after = _RELOAD_UNCOVERED
    elif board:
        reload_after = None if _deciding(board) else _RELOAD_IN_PLAY
    else:
        reload_after = None if screen.may_host or not screen.seated else _RELOAD_BETWEEN_GAMES
    return Frame(screen.code, _title(screen, board), reload_after)


def uncovered(screen: Screen, seat: Seat, hint: Hint[Any] | None) -> Uncovered:
    board = screen.board(seat)
    forms = Forms(
        board.game,
        screen.code,
        board.prompt,
        ids="secret-",
        keeper=seat if board.keeps_hand else None,
    )
    model = PRESENTERS[board.game].board(board, forms, hint)
    return Uncovered(forms, seat, board.names, model, board.view)


def _playing(screen: Screen, board: Board) -> Playing:
    forms = Forms(board.game, screen.code, board.prompt, covered=bool(board.covered))
    model = PRESENTERS[board.game].board(board, forms, None)
    return Playing(forms, board.held, board.company and _deciding(board), model)


def _draft(screen: Screen, board: Board | None) -> str | None:
    if not (screen.apart and board and _deciding(board)):
        return None
    return screen.draft if board.company or board.open_seats else None


def _turn_clock(screen: Screen, board: Board | None) -> TurnClock | None:
    seconds = screen.turn_seconds_left
    return TurnClock(seconds, bool(board.asked)) if board and seconds is not None else None


def _deciding(board: Board) -> bool:
    return bool(board.acting) or board.cover is not None


def _title(screen: Screen, board: Board | None) -> Title:
    if not board or not board.asked:
        return Title(screen.game, screen.code)
    anyone = len(board.held) == 1 or board.open_question
    return Title(screen.game, screen.code, True, None if anyone else board.names[board.asked[0]])
