"""What opens beside the game: the menu, the seats, the log and the like."""

from collections import defaultdict
from typing import Any

from webapp.games.protocol import Seat
from webapp.presenters import shown
from webapp.presenters.lobby import TableChoices, Tag, countdown, table_choices
from webapp.presenters.next_game import SitDown, sit_down
from webapp.presenters.parts import Forms, Model, Name, named
from webapp.presenters.registry import PRESENTERS
from webapp.settings import Settings
from webapp.tables.identity import PlayerId
from webapp.tables.names import is_made_up
from webapp.tables.notes import Note
from webapp.tables.views.board import Board
from webapp.tables.views.players import PlayerView
from webapp.tables.views.screen import Screen, Stage

# About 3,000 events with ordinary names.
_LOG_BYTES, _BYTES_IN_ANY_LINE = 200_000, 60


class Menu(Model, frozen=True):
    game: str
    has_log: bool
    may_pause: bool
    may_resume: bool
    may_end_the_night: bool
    may_end: bool
    may_leave: bool
    may_delete: bool
    kept_days: int | None
    title: str
    has_standings: bool
    dealt: bool
    number: int


class PhoneSettings(Model, frozen=True):
    game: str
    #: Those of the game's that would do something here.
    preferences: tuple[str, ...]
    seated: bool


class Sitter(Model, frozen=True):
    person: PlayerView
    tags: tuple[Tag, ...]
    may_take_back: bool
    may_call_bot: bool
    may_propose_bot: bool
    may_ask: bool
    #: Their seat cannot be asked for yet, or nobody is here who could approve.
    ask_later: bool
    nobody_to_ask: bool

    @property
    def unnamed(self) -> bool:
        return is_made_up(self.person.name)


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
    choices: TableChoices | None
    #: Those who have left their seats, and whom this phone could remove.
    unseated: tuple[tuple[PlayerId, str], ...]
    may_be_forgotten: bool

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
    may_leave: tuple[PlayerView, ...]


class Invitation(Model, frozen=True):
    playing: bool
    locked: bool
    may_lock: bool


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
    #: The look is for a hint.
    hint: bool


def menu(screen: Screen, kept_days: int | None) -> Menu:
    playing, paused = screen.stage is Stage.PLAYING, screen.paused_by is not None
    board = screen.board() if playing else None
    return Menu(
        game=screen.game,
        has_log=screen.stage is not Stage.LOBBY,
        may_pause=playing and screen.was_there_for_the_deal and not paused,
        may_resume=playing and screen.was_there_for_the_deal and paused,
        may_end_the_night=screen.may_end_the_night,
        may_end=playing and screen.has_a_say,
        may_leave=bool(board and _who_may_leave(screen, board)),
        may_delete=screen.may_delete and not playing,
        kept_days=kept_days,
        title=screen.title,
        has_standings=screen.number > 0 and not screen.practice,
        dealt=screen.number > 0,
        number=screen.number,
    )


def phone_settings(screen: Screen) -> PhoneSettings:
    playing = screen.stage is Stage.PLAYING
    preferences = PRESENTERS[screen.game].preferences(screen.board()) if playing else ()
    return PhoneSettings(screen.game, preferences, screen.seated)


def people(screen: Screen, settings: Settings) -> People:
    coming = screen.next_game
    may_set = screen.stage is Stage.PLAYING and screen.may_host
    return People(
        game=screen.game,
        sit_down=sit_down(screen, for_next_game=screen.stage is not Stage.LOBBY),
        sitters=tuple(_sitter(screen, person, settings.ask_after) for person in screen.people),
        hints=coming.hints if may_set else None,
        countdown=countdown(screen) if may_set else None,
        shown=shown.marks(screen),
        offer_lobby=screen.stage is Stage.OVER and screen.may_host,
        choices=table_choices(screen) if may_set else None,
        unseated=tuple(screen.removable_unseated),
        may_be_forgotten=screen.belongs and not screen.seated,
    )


def _sitter(screen: Screen, person: PlayerView, patience: float) -> Sitter:
    absent = person.away and not person.mine
    asked = any(each.by_me and each.player.id == person.id for each in screen.requests)
    # A phone with a seat has no use for that of someone who is here.
    askable = (absent or not screen.seated) and not asked and screen.could_be_approved(person)
    may_ask = askable and screen.may_ask_for(person, patience)
    has_a_say = screen.was_there_for_the_deal and screen.may_speak_for(person)
    may_replace = person.mine or (absent and has_a_say)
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
        may_take_back=person.mine
        and bool(person.bot)
        and not (person.changing_hands or person.benched),
        may_call_bot=may_replace and not person.bot and screen.is_still_in(person),
        may_propose_bot=not person.away and screen.may_propose_benching(person),
        may_ask=may_ask,
        ask_later=absent and askable and not may_ask,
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


def _who_may_leave(screen: Screen, board: Board) -> tuple[PlayerView, ...]:
    if len(board.names) == 2:
        return ()
    playing_here = {board.names[seat] for seat in board.held}
    return tuple(each for each in screen.people if each.mine and each.name in playing_here)


def invitation(screen: Screen) -> Invitation:
    may_lock = screen.may_host and screen.is_regular
    return Invitation(screen.stage is Stage.PLAYING, screen.locked, may_lock)


def log(screen: Screen) -> Log:
    board = screen.board()
    view, notes = board.public_view, defaultdict(list)
    after = len(view.log)
    for note in reversed(screen.notes):
        after = min(after, note.after)  # The event that it followed may have been taken back.
        notes[after].append(note)
    longest_line = _BYTES_IN_ANY_LINE + 2 * max(len(name.encode()) for name in board.names)
    first = max(0, len(view.log) - _LOG_BYTES // longest_line)
    events = enumerate(view.log[first:], first + 1)
    lines = [Line(event, tuple(notes[count])) for count, event in events]
    return Log(board.game, board.names, view, tuple(reversed(lines)), first > 0)


def cards(screen: Screen, uncovered: Seat | None = None) -> Model:
    board = screen.board(uncovered)
    return PRESENTERS[board.game].cards(board)


def check(screen: Screen, seat: Seat, hint: bool) -> Check:
    board = screen.board()
    hint = hint and board.hints and seat in board.asked
    return Check(Forms(board.game, screen.code, board.prompt), named(board, seat), hint)
