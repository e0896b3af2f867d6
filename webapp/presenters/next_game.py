"""What the lobby and the result both show: the score, a rematch, and sitting down."""

from webapp.presenters.parts import Model
from webapp.tables.codes import Code
from webapp.tables.identity import PlayerId
from webapp.tables.views.next_game import NextGameView
from webapp.tables.views.players import PlayerView
from webapp.tables.views.screen import Screen

_LEADERS_SHOWN = 3
# Anyone else is recognised by the name that they type.
_NAMES_OFFERED = 6


class SitDown(Model, frozen=True):
    code: Code
    full: bool
    for_next_game: bool
    #: Who this phone was when it last had a seat here.
    returning_as: str | None
    #: The people whose new phone this might be.
    might_be: tuple[tuple[PlayerId, str], ...]


class RunningScore(Model, frozen=True):
    code: Code
    #: Empty until someone has won.
    leaders: tuple[PlayerView, ...]
    #: Otherwise it is the all-time score.
    tonight: bool
    corrected_by: str | None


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
    head_start_set_aside: bool = False


def sit_down(screen: Screen, for_next_game: bool) -> SitDown | None:
    later = for_next_game and not screen.has_open_seat
    if screen.seated:
        return None
    might_be = tuple(screen.might_be[:_NAMES_OFFERED])
    return SitDown(screen.code, screen.full, later, screen.returning_as, might_be)


def offer(screen: Screen) -> Offer:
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
        head_start_set_aside=coming.head_start_set_aside,
    )


def _head_starts(coming: NextGameView, by_seat: tuple[int, ...]) -> HeadStarts:
    given = zip(coming.lineup, by_seat, strict=True)
    return HeadStarts(tuple((person.name, points) for person, points in given if points), by_seat)


def running_score(screen: Screen) -> RunningScore:
    """The leaders, and whoever is level with the last of them."""
    ranked = sorted(screen.people, key=lambda person: person.place)
    leaders, rest = ranked[:_LEADERS_SHOWN], ranked[_LEADERS_SHOWN:]
    leaders += [person for person in rest if person.place == leaders[-1].place]
    shown = tuple(leaders) if any(person.wins for person in leaders) else ()
    return RunningScore(screen.code, shown, screen.is_tonight, screen.corrected_by)


def next_up(people: list[PlayerView], lineup: list[PlayerView]) -> tuple[str, ...]:
    return tuple(person.name for person in lineup) if len(lineup) < len(people) else ()
