"""A table on a big screen. It takes no phone, so it cannot be drawn from anyone's seat."""

from typing import Any

from msgspec.structs import replace

from webapp.presenters.parts import Model, Name, awaited, sharers
from webapp.presenters.registry import PRESENTERS
from webapp.presenters.short_names import short_names
from webapp.tables.board import Board
from webapp.tables.codes import Code
from webapp.tables.notes import Signal
from webapp.tables.screen import Outcome, Person, Screen, Stage
from webapp.tables.table import Phone, PlayerId, Table

# A real phone is a digest, so this one holds no seat.
_THE_ROOM = Phone("the room")
_EVENTS_TOLD = 4


class Guest(Model, frozen=True):
    id: PlayerId
    name: str
    wins: int
    bot: bool
    away: bool
    #: Nobody has won more.
    leads: bool


class Gathering(Model, frozen=True):
    guests: tuple[Guest, ...]
    host: str | None
    enough: bool


class Story(Model, frozen=True):
    """The board of a game that has none of its own for a TV."""

    names: tuple[str, ...]
    view: Any
    events: tuple[object, ...]
    awaited: tuple[Name, ...]


class Ending(Model, frozen=True):
    number: int
    names: tuple[str, ...]
    view: Any
    outcome: Outcome
    #: Their whole name, since there is room for it.
    winner: str | None
    sharers: tuple[str, ...]
    standings: tuple[Guest, ...]
    #: They are one evening's, and not those of a table that is played through the day.
    tonight: bool


class Tv(Model, frozen=True):
    code: Code
    title: str
    game: str
    revision: int
    prompt: str
    paused_by: str | None
    signals: tuple[Signal, ...]
    gathering: Gathering | None
    #: The game's own model, during it and after it.
    board: Model | None
    story: Story | None
    ending: Ending | None


def tv(table: Table, now: float) -> Tv:
    screen = Screen(table, _THE_ROOM, now)
    # It stays on a result until the host leaves that to set up another game.
    stage = Stage.LOBBY if not table.playing and table.host in table.in_lobby else screen.stage
    board = None if stage is Stage.LOBBY else _board(screen)
    game = board.game if board else table.game
    present, playing = PRESENTERS[game].tv, board if stage is Stage.PLAYING else None
    return Tv(
        code=table.code,
        title=table.title,
        game=game,
        revision=table.revision,
        prompt=playing.prompt if playing else stage,
        paused_by=table.paused_by if playing and not table.skipping else None,
        signals=tuple(screen.signals),
        gathering=None if board else _gathering(screen),
        board=present(board) if board and present else None,
        story=_story(playing) if playing and not present else None,
        ending=_ending(screen, board) if board and not playing else None,
    )


def games_with_a_board() -> tuple[str, ...]:
    return tuple(game for game, presenter in PRESENTERS.items() if presenter.tv)


def _board(screen: Screen) -> Board:
    board = screen.board()
    return replace(board, names=short_names(board.names))


def _gathering(screen: Screen) -> Gathering:
    people = [person for person in screen.people if not person.open]
    guests = _guests(people)
    host = next((guest.name for guest, each in zip(guests, people, strict=True) if each.host), None)
    return Gathering(guests, host, screen.next_game.enough)


def _story(board: Board) -> Story:
    return Story(board.names, board.view, tuple(board.view.log[-_EVENTS_TOLD:]), awaited(board))


def _ending(screen: Screen, board: Board) -> Ending:
    winners = screen.outcome.winners
    return Ending(
        number=screen.number,
        names=board.names,
        view=board.view,
        outcome=screen.outcome,
        winner=screen.board().names[winners[0]] if len(winners) == 1 else None,
        sharers=sharers(board.names, winners),
        standings=tuple(sorted(_guests(screen.people), key=lambda guest: -guest.wins)),
        tonight=not screen.apart,
    )


def _guests(people: list[Person]) -> tuple[Guest, ...]:
    names = short_names(tuple(person.name for person in people))
    most = max((person.wins for person in people), default=0)
    return tuple(
        Guest(each.id, name, each.wins, bool(each.bot), each.away, 0 < each.wins == most)
        for each, name in zip(people, names, strict=True)
    )
