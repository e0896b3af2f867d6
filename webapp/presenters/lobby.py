"""The lobby: who is at the table, and the next game's options."""

from enum import StrEnum, auto

from webapp.games.registry import GAMES
from webapp.presenters import shown
from webapp.presenters.next_game import (
    Offer,
    RunningScore,
    SitDown,
    next_up,
    offer,
    running_score,
    sit_down,
)
from webapp.presenters.opponent import Opponent, with_a_known_habit
from webapp.presenters.parts import Model
from webapp.presenters.registry import PRESENTERS
from webapp.tables.codes import Code
from webapp.tables.identity import PlayerId
from webapp.tables.names import is_placeholder
from webapp.tables.next_game.state import Pace
from webapp.tables.views.players import PlayerView
from webapp.tables.views.questions import Retyped
from webapp.tables.views.screen import Screen


class Tag(StrEnum):
    HOST = auto()
    THIS_PHONE = auto()
    LEVEL = auto()
    AWAY = auto()
    WINS = auto()
    WAITS = auto()
    OPEN = auto()


class Guest(Model, frozen=True):
    person: PlayerView
    may_rename: bool
    #: Their name is only a default, so typing should replace it.
    unnamed: bool
    may_set_level: bool
    may_move: bool
    may_remove: bool
    #: Removal lasts, so it is confirmed for someone who may have games here.
    confirm_removal: bool
    #: Their name is on another phone, and is mended from a sheet.
    may_mend: bool
    tags: tuple[Tag, ...]


class TableChoices(Model, frozen=True):
    """Those that can be changed during a game too. Each is None where it would do nothing."""

    pace: Pace | None
    show_claims: bool | None
    turn_clock: int | None


class Setup(Model, frozen=True):
    #: The game's own model.
    options: Model
    countdown: int | None
    #: Who could start: nobody, until there is a choice.
    starters: tuple[PlayerView, ...]
    first: PlayerId | None
    hints: bool
    shown: str
    #: None where there is no such choice.
    everyone_plays: bool | None
    #: The most that the game seats, if there are more than that at the table.
    too_many_for: int | None
    choices: TableChoices
    #: None while everyone is on one phone.
    apart: bool | None


class Lobby(Model, frozen=True):
    code: Code
    game: str
    #: How many games have been dealt.
    number: int
    may_host: bool
    host: str | None
    sit_down: SitDown | None
    #: The QR code is on the screen, and not behind a button.
    inviting: bool
    other_games: tuple[str, ...]
    guests: tuple[Guest, ...]
    habit: Opponent | None
    may_add: bool
    settings: Setup | None
    enough: bool
    offer: Offer
    #: The host has no need to: they can deal.
    may_accept: bool
    score: RunningScore
    #: Who plays next, when that is not everyone.
    next_up: tuple[str, ...]
    title: str
    may_start_alone: bool
    #: Someone would sit out, though the game has room for them.
    room_for_all: bool
    #: Names that may be new ones, or other people's. Nothing is dealt until this phone has said.
    retyped: tuple[Retyped, ...]


def lobby(screen: Screen) -> Lobby:
    people, coming, may_host = screen.people, screen.next_game, screen.may_host
    settled = bool(screen.number and coming.enough)
    on_own_phones = settled and screen.phones > 1 and not screen.wants_more_phones
    may_change_game = may_host or (screen.seated and settled)
    return Lobby(
        code=screen.code,
        game=coming.game,
        number=screen.number,
        may_host=may_host,
        host=next((person.name for person in people if person.host), None),
        sit_down=sit_down(screen, for_next_game=False),
        inviting=may_host and _expects_other_phones(screen) and not on_own_phones,
        other_games=tuple(game for game in GAMES if may_change_game and game != coming.game),
        guests=tuple(_guest(screen, each, len(people), each in coming.lineup) for each in people),
        habit=with_a_known_habit(screen),
        may_add=screen.seated and not screen.full,
        settings=_setup(screen) if screen.seated else None,
        enough=coming.enough,
        offer=offer(screen),
        may_accept=screen.seated and not may_host and coming.enough and bool(coming.invited_by),
        score=running_score(screen),
        next_up=next_up(people, coming.lineup),
        title=screen.title,
        may_start_alone=screen.apart and len(people) == 1,
        room_for_all=coming.room_for_all,
        retyped=screen.retyped,
    )


def _expects_other_phones(screen: Screen) -> bool:
    alone = not screen.next_game.enough
    return alone or screen.phones > 1 or screen.apart or screen.wants_more_phones


def _guest(screen: Screen, person: PlayerView, guests: int, plays: bool) -> Guest:
    may_host, several_phones = screen.may_host, screen.phones > 1
    tags = {
        Tag.HOST: person.host and several_phones,
        Tag.THIS_PHONE: person.mine and several_phones,
        Tag.LEVEL: person.bot and not may_host,
        Tag.AWAY: person.away,
        Tag.WINS: person.wins,
        Tag.WAITS: not plays,
        Tag.OPEN: person.open,
    }
    return Guest(
        person=person,
        may_rename=person.mine and not person.bot,
        may_mend=person.editable and not (person.mine or person.bot),
        unnamed=is_placeholder(person.name),
        may_set_level=bool(person.bot) and may_host and person.editable,
        confirm_removal=bool(screen.number and not (person.mine or person.bot or person.open)),
        may_move=may_host and screen.is_trusted and guests > 2,
        may_remove=person.editable and guests > 1,
        tags=tuple(tag for tag, applies in tags.items() if applies),
    )


def _setup(screen: Screen) -> Setup:
    coming = screen.next_game
    presenter, most = PRESENTERS[coming.game], GAMES[coming.game].seats[-1]
    return Setup(
        options=presenter.for_lineup(presenter.options(coming.options), coming),
        countdown=countdown(screen),
        starters=tuple(coming.lineup) if coming.enough else (),
        first=coming.first,
        hints=coming.hints,
        shown=shown.marks(screen),
        everyone_plays=coming.everyone_plays,
        too_many_for=most if len(screen.people) > most else None,
        choices=table_choices(screen),
        apart=screen.apart if _expects_other_phones(screen) else None,
    )


def countdown(screen: Screen) -> int | None:
    """None where there is nothing for one to do."""
    runs = PRESENTERS[screen.game].timed and screen.phones > 1 and not screen.apart
    return screen.next_game.countdown if runs else None


def table_choices(screen: Screen) -> TableChoices:
    wants_a_clock = screen.turn_clock or sum(not person.bot for person in screen.people) > 1
    return TableChoices(
        pace=screen.pace if any(person.bot for person in screen.people) else None,
        show_claims=screen.show_claims if PRESENTERS[screen.game].timed else None,
        turn_clock=screen.turn_clock if wants_a_clock and not screen.apart else None,
    )
