"""One person's record against each of the three opponents, in each game."""

from collections import Counter
from collections.abc import Iterable

from webapp.games.protocol import Level
from webapp.tables import names
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.seats.players import Bot
from webapp.tables.standings.past import Finished
from webapp.tables.standings.state import Duels
from webapp.tables.state import TableState

_GAMES_TO_SPOT_A_HABIT = 3
_WINS_TO_MOVE_UP = 2
_NEXT = {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.HARD}


def of_game(game: Finished) -> Duels | None:
    """Only if one person played it, and the rest were all the same opponent."""
    people = [who for who in game.lineup if not isinstance(who, str)]
    levels = {names.opponent_level(who) for who in game.lineup if isinstance(who, str)}
    if len(people) != 1 or len(levels) != 1 or not (level := levels.pop()):
        return None
    return Duels(
        person=people[0],
        game=game.game,
        level=level,
        played=1,
        won=int(people[0] in game.winners),
        by_bots={who: 1 for who in game.winners if isinstance(who, str)},
        last_at=game.result.at,
    )


def summed(duels: Iterable[Duels]) -> tuple[Duels, ...]:
    """One for each person, game and opponent."""
    sums: dict[tuple[PlayerId, str, Level], Duels] = {}
    for each in duels:
        known = sums.get(key := (each.person, each.game, each.level))
        sums[key] = _added(known, each) if known else each
    return tuple(sums.values())


def _added(one: Duels, other: Duels) -> Duels:
    return one.but(
        played=one.played + other.played,
        won=one.won + other.won,
        by_bots=dict(Counter(one.by_bots) + Counter(other.by_bots)),
        last_at=max(one.last_at, other.last_at),
    )


def _record_on(table: TableState, phone: Phone) -> PlayerId | None:
    """Of those who share a phone, the first is the one who plays the computer."""
    first = min((each.id for each in table.people if each.phone == phone), default=None)
    return None if first is None else table.standings.records().get(first, first)


def played_by(table: TableState, phone: Phone) -> list[Duels]:
    """At this table alone. One that has been joined to another is counted there."""
    person, standings = _record_on(table, phone), table.standings
    duels = () if standings.moved_to else standings.totals.duels
    return [each for each in duels if each.person == person]


def carried_in(table: TableState, phone: Phone, others: Iterable[TableState]) -> tuple[Duels, ...]:
    """The phone's games at its other tables, as those of who it is at this one."""
    person = _record_on(table, phone)
    return summed(each.but(person=person) for it in others for each in played_by(it, phone))


def of_person(table: TableState, player: PlayerId) -> tuple[Duels, ...]:
    standings = table.standings
    person = standings.records().get(player, player)
    duels = (*standings.totals.duels, *standings.duels_elsewhere)
    return summed(each for each in duels if each.person == person)


def now_playing(table: TableState) -> Duels | None:
    """The record that the table's game counts towards, if it is one person against one opponent."""
    people = [each for each in table.players if not isinstance(each, Bot)]
    levels = {names.opponent_level(each.name) for each in table.players if isinstance(each, Bot)}
    if table.practice or len(people) != 1 or len(levels) != 1 or not (level := levels.pop()):
        return None
    person, game = people[0].id, table.preferences.game
    known = (it for it in of_person(table, person) if (it.game, it.level) == (game, level))
    return next(known, Duels(person=person, game=game, level=level))


def has_shown_its_habit(duels: Duels) -> bool:
    return duels.level in _NEXT and duels.played >= _GAMES_TO_SPOT_A_HABIT


def one_to_try_next(duels: Duels) -> Level | None:
    winning = duels.won >= _WINS_TO_MOVE_UP and duels.won > max(duels.by_bots.values(), default=0)
    return _NEXT.get(duels.level) if winning else None
