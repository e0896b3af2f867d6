"""Between games: the lobby, and the result of the last one."""

from enum import StrEnum, auto
from typing import Any

from webapp.games.registry import GAMES
from webapp.presenters import shown
from webapp.presenters.parts import Model, sharers
from webapp.presenters.registry import PRESENTERS
from webapp.tables.codes import Code
from webapp.tables.names import is_placeholder
from webapp.tables.notes import Noted
from webapp.tables.screen import NextGame, Outcome, Person, Screen
from webapp.tables.table import Pace, PlayerId

_LEADERS_SHOWN = 3


class SitDown(Model, frozen=True):
    code: Code
    full: bool
    for_next_game: bool


class Tag(StrEnum):
    HOST = auto()
    THIS_PHONE = auto()
    LEVEL = auto()
    AWAY = auto()
    WINS = auto()
    WAITS = auto()
    OPEN = auto()


class Guest(Model, frozen=True):
    person: Person
    may_rename: bool
    #: Their name is only a default, so typing should replace it.
    unnamed: bool
    may_set_level: bool
    may_move: bool
    may_remove: bool
    #: Their name is on another phone, and is mended from a sheet.
    may_mend: bool
    tags: tuple[Tag, ...]


class TableChoices(Model, frozen=True):
    """Those that can be changed during a game too. Each is None where it would do nothing."""

    pace: Pace | None
    show_claims: bool | None


class Setup(Model, frozen=True):
    #: The game's own model.
    options: Model
    #: None where there is nothing for a countdown to do.
    countdown: int | None
    lineup: tuple[Person, ...]
    first: PlayerId | None
    hints: bool
    shown: str
    #: None where there is no such choice.
    everyone_plays: bool | None
    #: The most that the game seats, if there are more than that at the table.
    too_many_for: int | None
    choices: TableChoices
    apart: bool


class HeadStarts(Model, frozen=True):
    #: Each name that has one, and its size.
    given: tuple[tuple[str, int], ...]
    by_seat: tuple[int, ...]


class Offer(Model, frozen=True):
    """Another game, which someone has asked for."""

    code: Code
    game: str
    number: int
    invited_by: tuple[str, ...]
    #: Who has yet to accept, once this phone has.
    awaited: tuple[str, ...]
    may_start_anyway: bool
    head_starts: HeadStarts | None
    #: What this phone may ask for instead: the head start that a run of wins suggests, or none.
    instead: HeadStarts | None
    on_a_run: str
    #: It is not the game that was played last.
    is_a_change: bool = False


class Lobby(Model, frozen=True):
    code: Code
    game: str
    #: How many games have been dealt.
    number: int
    may_host: bool
    host: str | None
    sit_down: SitDown | None
    inviting: bool
    other_games: tuple[str, ...]
    guests: tuple[Guest, ...]
    may_add: bool
    settings: Setup | None
    enough: bool
    offer: Offer
    #: The host has no need to: they can deal.
    may_accept: bool
    score: tuple[Person, ...]
    #: Who plays next, when that is not everyone.
    next_up: tuple[str, ...]
    title: str
    may_start_alone: bool
    #: Someone would sit out, though the game has room for them.
    room_for_all: bool


class Result(Model, frozen=True):
    code: Code
    game: str
    number: int
    names: tuple[str, ...]
    outcome: Outcome
    winner: str | None
    #: Those who share first place, unless everyone does.
    sharers: tuple[str, ...]
    view: Any
    final: Model
    tally: tuple[Person, ...]
    sit_down: SitDown | None
    score: tuple[Person, ...]
    ended_by: str | None
    enough: bool
    offer: Offer
    next_up: tuple[str, ...]
    same_players: bool
    apart: bool
    practice: bool
    #: Every person's seat is on this phone, so a lost cookie would be the end of the table.
    only_phone: bool


def sit_down(screen: Screen, for_next_game: bool) -> SitDown | None:
    later = for_next_game and not screen.has_open_seat
    return None if screen.seated else SitDown(screen.code, screen.full, later)


def lobby(screen: Screen) -> Lobby:
    people, coming, may_host = screen.people, screen.next_game, screen.may_host
    return Lobby(
        code=screen.code,
        game=coming.game,
        number=screen.number,
        may_host=may_host,
        host=next((person.name for person in people if person.host), None),
        sit_down=sit_down(screen, for_next_game=False),
        inviting=may_host and (not coming.enough or screen.phones > 1 or screen.apart),
        other_games=tuple(game for game in GAMES if may_host and game != coming.game),
        guests=tuple(_guest(screen, each, len(people), each in coming.lineup) for each in people),
        may_add=screen.seated and not screen.full,
        settings=_setup(screen) if screen.seated else None,
        enough=coming.enough,
        offer=_offer(screen),
        may_accept=screen.seated and not may_host and coming.enough and bool(coming.invited_by),
        score=() if screen.apart else _score(people),
        next_up=_next_up(people, coming.lineup),
        title=screen.title,
        may_start_alone=screen.apart and len(people) == 1,
        room_for_all=coming.everyone_plays is False and len(people) in GAMES[coming.game].seats,
    )


def result(screen: Screen) -> Result:
    board, outcome, people, coming = screen.board(), screen.outcome, screen.people, screen.next_game
    winners = tuple(board.names[seat] for seat in outcome.winners)
    return Result(
        code=screen.code,
        game=board.game,
        number=screen.number,
        names=board.names,
        outcome=outcome,
        winner=winners[0] if len(winners) == 1 else None,
        sharers=sharers(board.names, outcome.winners),
        view=board.common.view,
        final=PRESENTERS[board.game].final(board),
        tally=tuple(sorted(people, key=lambda person: -person.wins)),
        sit_down=sit_down(screen, for_next_game=True),
        score=() if screen.apart else _score(people),
        ended_by=next((note.who for note in screen.notes[-1:] if note.kind is Noted.ENDED), None),
        enough=coming.enough,
        offer=_offer(screen),
        next_up=_next_up(people, coming.lineup),
        same_players=coming.same_players,
        apart=screen.apart,
        practice=screen.practice,
        only_phone=screen.seated and screen.phones == 1 and sum(p.mine for p in people) > 1,
    )


def _offer(screen: Screen) -> Offer:
    coming = screen.next_game
    awaited = tuple(coming.awaited) if coming.accepted else ()
    invited_by = tuple(coming.invited_by)
    overdue = bool(awaited) and coming.overdue
    agreed = _head_starts(coming, coming.head_starts) if any(coming.head_starts) else None
    instead = coming.head_starts_offered
    if agreed and (invited_by or not instead):
        instead = (0,) * len(coming.lineup)
    may_change = not awaited and any(person.mine for person in coming.lineup)
    return Offer(
        code=screen.code,
        game=coming.game,
        number=screen.number + 1,
        invited_by=invited_by,
        awaited=awaited,
        may_start_anyway=overdue,
        head_starts=agreed,
        instead=_head_starts(coming, instead) if instead and may_change else None,
        on_a_run=coming.on_a_run if instead and instead == coming.head_starts_offered else "",
        is_a_change=coming.is_a_change,
    )


def _head_starts(coming: NextGame, by_seat: tuple[int, ...]) -> HeadStarts:
    given = zip(coming.lineup, by_seat, strict=True)
    return HeadStarts(tuple((person.name, points) for person, points in given if points), by_seat)


def _score(people: list[Person]) -> tuple[Person, ...]:
    """The leaders, once anyone has won."""
    leaders = sorted(people, key=lambda person: -person.wins)[:_LEADERS_SHOWN]
    return tuple(leaders) if any(person.wins for person in leaders) else ()


def _next_up(people: list[Person], lineup: list[Person]) -> tuple[str, ...]:
    return tuple(person.name for person in lineup) if len(lineup) < len(people) else ()


def _guest(screen: Screen, person: Person, guests: int, plays: bool) -> Guest:
    may_host, apart = screen.may_host, screen.phones > 1
    tags = {
        Tag.HOST: person.host and apart,
        Tag.THIS_PHONE: person.mine and apart,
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
        may_set_level=bool(person.bot) and may_host,
        may_move=may_host and guests > 2,
        may_remove=(may_host or person.mine) and guests > 1,
        tags=tuple(tag for tag, applies in tags.items() if applies),
    )


def _setup(screen: Screen) -> Setup:
    coming = screen.next_game
    presenter, most = PRESENTERS[coming.game], GAMES[coming.game].seats[-1]
    return Setup(
        options=presenter.for_lineup(presenter.options(coming.options), coming),
        countdown=coming.countdown
        if presenter.timed and screen.phones > 1 and not screen.apart
        else None,
        lineup=tuple(coming.lineup),
        first=coming.first,
        hints=coming.hints,
        shown=shown.marks(screen),
        everyone_plays=coming.everyone_plays,
        too_many_for=most if len(screen.people) > most else None,
        choices=table_choices(screen),
        apart=screen.apart,
    )


def table_choices(screen: Screen) -> TableChoices:
    return TableChoices(
        pace=screen.pace if any(person.bot for person in screen.people) else None,
        show_claims=screen.show_claims if PRESENTERS[screen.game].timed else None,
    )
