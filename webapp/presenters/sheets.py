"""What opens beside the game: the menu, the seats, the log and the like."""

from collections import defaultdict
from typing import Any

from webapp.games.protocol import Seat
from webapp.presenters import shown
from webapp.presenters.between import SitDown, TableChoices, Tag, sit_down, table_choices
from webapp.presenters.parts import Forms, Model, Name, named
from webapp.presenters.registry import PRESENTERS
from webapp.settings import Settings
from webapp.tables.board import Board
from webapp.tables.names import is_placeholder
from webapp.tables.notes import Note
from webapp.tables.screen import Person, Screen, Stage

# About 3,000 events with ordinary names.
_LOG_BYTES, _BYTES_IN_ANY_LINE = 200_000, 60


class Menu(Model, frozen=True):
    game: str
    has_log: bool
    may_pause: bool
    may_resume: bool
    may_end: bool
    may_leave: bool
    may_delete: bool
    preferences: tuple[str, ...]
    kept_days: int
    title: str
    seated: bool
    has_standings: bool
    dealt: bool
    number: int


class Sitter(Model, frozen=True):
    person: Person
    tags: tuple[Tag, ...]
    may_take_back: bool
    may_call_bot: bool
    may_ask: bool
    #: Their seat cannot be asked for yet, or nobody is here who could approve.
    ask_later: bool
    nobody_to_ask: bool

    @property
    def unnamed(self) -> bool:
        return is_placeholder(self.person.name)


class People(Model, frozen=True):
    game: str
    sit_down: SitDown | None
    sitters: tuple[Sitter, ...]
    #: None unless this phone may change them now.
    hints: bool | None
    countdown: int | None
    shown: str
    #: Players are added and removed in the lobby, which is not on the screen.
    offer_lobby: bool
    choices: TableChoices | None = None

    @property
    def nobody_to_ask(self) -> bool:
        return any(sitter.nobody_to_ask for sitter in self.sitters)

    @property
    def changes_with_time(self) -> bool:
        return any(sitter.ask_later for sitter in self.sitters)


class Ending(Model, frozen=True):
    number: int
    needs_a_second: bool
    may_concede: tuple[Name, ...]
    #: In a bigger game, who may leave it to a bot.
    may_leave: tuple[Person, ...]


class Line(Model, frozen=True):
    event: Any
    #: The notes that came after it, latest first.
    notes: tuple[Note, ...]


class Log(Model, frozen=True):
    game: str
    names: tuple[str, ...]
    view: Any
    #: Latest first.
    lines: tuple[Line, ...]
    #: The game's start is left out.
    cut_short: bool


class Check(Model, frozen=True):
    forms: Forms
    who: Name


def menu(screen: Screen, kept_days: int) -> Menu:
    playing, paused = screen.stage is Stage.PLAYING, screen.paused_by is not None
    board = screen.board() if playing else None
    return Menu(
        game=screen.game,
        has_log=screen.stage is not Stage.LOBBY,
        may_pause=playing and screen.is_regular and not paused,
        may_resume=playing and screen.is_regular and paused,
        may_end=playing and screen.has_a_say,
        may_leave=bool(board and _who_may_leave(screen, board)),
        may_delete=screen.is_host and not playing,
        preferences=PRESENTERS[screen.game].preferences(board) if board else (),
        kept_days=kept_days,
        title=screen.title,
        seated=screen.seated,
        has_standings=screen.number > 0 and not screen.practice,
        dealt=screen.number > 0,
        number=screen.number,
    )


def people(screen: Screen, settings: Settings) -> People:
    coming = screen.next_game
    may_set = screen.stage is Stage.PLAYING and screen.may_host
    timed = PRESENTERS[screen.game].timed and not screen.apart
    return People(
        game=screen.game,
        sit_down=sit_down(screen, for_next_game=screen.stage is not Stage.LOBBY),
        sitters=tuple(_sitter(screen, person, settings.ask_after) for person in screen.people),
        hints=coming.hints if may_set else None,
        countdown=coming.countdown if may_set and timed else None,
        shown=shown.marks(screen),
        offer_lobby=screen.stage is Stage.OVER and screen.may_host,
        choices=table_choices(screen) if may_set else None,
    )


def _sitter(screen: Screen, person: Person, patience: float) -> Sitter:
    absent = person.away and not person.mine
    askable = absent and not screen.asking and screen.could_be_approved(person)
    may_ask = askable and screen.may_ask_for(person, patience)
    may_replace = person.mine or (absent and screen.is_regular)
    tags = {
        Tag.THIS_PHONE: person.mine,
        Tag.LEVEL: person.bot,
        Tag.HOST: person.host,
        Tag.AWAY: person.away,
        Tag.WINS: person.wins,
        Tag.OPEN: person.open,
    }
    return Sitter(
        person=person,
        tags=tuple(tag for tag, applies in tags.items() if applies),
        may_take_back=person.mine and bool(person.bot),
        may_call_bot=screen.stage is Stage.PLAYING and may_replace and not person.bot,
        may_ask=may_ask,
        ask_later=askable and not may_ask,
        nobody_to_ask=absent and not screen.could_be_approved(person),
    )


def ending(screen: Screen) -> Ending | None:
    """None between games, when what can be ended is the table itself."""
    if screen.stage is not Stage.PLAYING:
        return None
    board = screen.board()
    seats = board.held if len(board.names) == 2 else ()
    return Ending(
        number=screen.number,
        needs_a_second=screen.needs_a_second,
        may_concede=tuple(named(board, seat) for seat in seats),
        may_leave=_who_may_leave(screen, board),
    )


def _who_may_leave(screen: Screen, board: Board) -> tuple[Person, ...]:
    if len(board.names) == 2:
        return ()
    playing_here = {board.names[seat] for seat in board.held}
    return tuple(each for each in screen.people if each.mine and each.name in playing_here)


def log(screen: Screen) -> Log:
    board = screen.board()
    view, notes = board.common.view, defaultdict(list)
    for note in reversed(screen.notes):
        notes[note.after].append(note)
    longest_line = _BYTES_IN_ANY_LINE + 2 * max(len(name.encode()) for name in board.names)
    first = max(0, len(view.log) - _LOG_BYTES // longest_line)
    events = enumerate(view.log[first:], first + 1)
    lines = [Line(event, tuple(notes[count])) for count, event in events]
    return Log(board.game, board.names, view, tuple(reversed(lines)), first > 0)


def cards(screen: Screen, uncovered: Seat | None = None) -> Model:
    board = screen.board(uncovered)
    return PRESENTERS[board.game].cards(board)


def check(screen: Screen, seat: Seat) -> Check:
    board = screen.board()
    return Check(Forms(board.game, screen.code, board.prompt), named(board, seat))
