"""A table on a big screen. It takes no phone, so it cannot be drawn from anyone's seat."""

from typing import Any

from msgspec.structs import replace

from webapp.games.protocol import Level
from webapp.presenters.parts import Model, Name, awaited, sharers
from webapp.presenters.podium import Podium, podium
from webapp.presenters.registry import PRESENTERS
from webapp.presenters.short_names import short_names
from webapp.presenters.staged import Staged, staged
from webapp.tables.codes import Code
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game import rematch
from webapp.tables.notes import Signal
from webapp.tables.table import Table
from webapp.tables.views.board import Board
from webapp.tables.views.players import PlayerView
from webapp.tables.views.screen import Outcome, Screen, Stage

# A real phone is a digest, so this one holds no seat.
_THE_ROOM = Phone("the room")
_EVENTS_TOLD = 4


class Guest(Model, frozen=True):
    id: PlayerId
    name: str
    wins: int
    bot: Level | None
    away: bool
    #: Nobody is ahead of them.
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
    #: Its code is then not shown.
    locked: bool
    title: str
    game: str
    revision: int
    prompt: str
    paused_by: str | None
    signals: tuple[Signal, ...]
    staged: Staged | None
    gathering: Gathering | None
    #: The game's own model, during it and after it.
    board: Model | None
    story: Story | None
    ending: Ending | None
    podium: Podium | None
    #: Who has yet to accept a rematch that is on offer.
    yet_to_accept: tuple[str, ...]
    turn_seconds_left: int | None


def tv(table: Table, now: float) -> Tv:
    screen = Screen(table, _THE_ROOM, now)
    # It stays on a result until the host leaves that to set up another game.
    stage = (
        Stage.LOBBY
        if not table.playing and rematch.is_in_lobby(table, table.host)
        else screen.stage
    )
    board = None if stage is Stage.LOBBY else _board(screen)
    game = board.game if board else table.preferences.game
    present, playing = PRESENTERS[game].tv, board if stage is Stage.PLAYING else None
    ended = screen.ended_night if stage is Stage.OVER else None
    return Tv(
        code=table.code,
        locked=screen.locked,
        title=table.preferences.title,
        game=game,
        revision=table.revision,
        prompt=playing.prompt if playing else stage,
        paused_by=screen.paused_by if not screen.skipping else None,
        signals=tuple(screen.signals),
        staged=staged(board, screen.number) if board else None,
        gathering=None if board else _gathering(screen),
        board=present(board) if board and present else None,
        story=_story(playing) if playing and not present else None,
        ending=_ending(screen, board) if board and not (playing or ended) else None,
        podium=podium(ended) if ended else None,
        yet_to_accept=() if playing else _yet_to_accept(screen),
        turn_seconds_left=screen.turn_seconds_left,
    )


def games_with_a_board() -> tuple[str, ...]:
    return tuple(game for game, presenter in PRESENTERS.items() if presenter.tv)


def _board(screen: Screen) -> Board:
    board = screen.board()
    return replace(board, names=short_names(board.names), on_tv=True)


def _gathering(screen: Screen) -> Gathering:
    people = [person for person in screen.people if not person.open]
    guests = _guests(people)
    host = next((guest.name for guest, each in zip(guests, people, strict=True) if each.host), None)
    return Gathering(guests, host, screen.next_game.enough)


def _yet_to_accept(screen: Screen) -> tuple[str, ...]:
    coming, names = screen.next_game, tuple(person.name for person in screen.people)
    short = dict(zip(names, short_names(names), strict=True))
    return tuple(short[name] for name in coming.awaited) if coming.invited_by else ()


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
        standings=_guests(sorted(screen.people, key=lambda person: person.place)),
        tonight=screen.is_tonight,
    )


def _guests(people: list[PlayerView]) -> tuple[Guest, ...]:
    names = short_names(tuple(person.name for person in people))
    return tuple(
        Guest(each.id, name, each.wins, each.bot, each.away, each.wins > 0 and each.place == 1)
        for each, name in zip(people, names, strict=True)
    )
