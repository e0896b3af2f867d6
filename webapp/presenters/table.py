"""One phone's screen of a table, whichever game is on it."""

from typing import Any

from webapp.games.protocol import Hint, Seat
from webapp.presenters.between import Lobby, Result, lobby, result
from webapp.presenters.catching_up import Missed, missed
from webapp.presenters.notices import Notices, notices
from webapp.presenters.parts import Forms, Model
from webapp.presenters.registry import PRESENTERS
from webapp.tables.board import Board
from webapp.tables.codes import Code
from webapp.tables.notes import Signal
from webapp.tables.screen import Screen, Stage

# Without JavaScript, a page reloads itself after this many seconds.
_RELOAD_UNCOVERED, _RELOAD_IN_PLAY, _RELOAD_BETWEEN_GAMES = 30, 3, 15


class Title(Model, frozen=True):
    game: str
    code: Code
    my_turn: bool = False
    #: Whose turn, on a phone that is shared.
    whose: str | None = None


class Bar(Model, frozen=True):
    game: str
    code: Code
    playing: bool
    may_react: bool
    practice: bool = False


class Playing(Model, frozen=True):
    forms: Forms
    held: tuple[Seat, ...]
    #: Someone on another phone is waiting for this one.
    wanted: bool
    board: Model
    missed: Missed | None = None


class TablePage(Model, frozen=True):
    game: str
    code: Code
    revision: int
    stage: Stage
    title: Title
    bar: Bar
    watching: bool
    away: bool
    notices: Notices | None
    signals: tuple[Signal, ...]
    # One of these three.
    playing: Playing | None
    lobby: Lobby | None
    result: Result | None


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
    return TablePage(
        game=screen.game,
        code=screen.code,
        revision=screen.revision,
        stage=stage,
        title=_title(screen, board),
        bar=Bar(
            screen.game,
            screen.code,
            bool(board),
            screen.seated and screen.phones > 1,
            screen.practice,
        ),
        watching=not (board.held if board else screen.seated),
        away=screen.away,
        notices=notices(screen, board),
        signals=tuple(screen.signals),
        playing=_playing(screen, board) if board else None,
        lobby=lobby(screen) if stage is Stage.LOBBY else None,
        result=result(screen) if stage is Stage.OVER else None,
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
    forms = Forms(board.game, screen.code, board.prompt)
    model = PRESENTERS[board.game].board(board, forms, None)
    return Playing(
        forms, board.held, board.company and _deciding(board), model, missed(screen, board)
    )


def _deciding(board: Board) -> bool:
    return bool(board.acting) or board.cover is not None


def _title(screen: Screen, board: Board | None) -> Title:
    if not board or not board.asked:
        return Title(screen.game, screen.code)
    anyone = len(board.held) == 1 or board.open_question
    return Title(screen.game, screen.code, True, None if anyone else board.names[board.asked[0]])
