"""Ending the night. Its podium stands in place of the last result until the next deal or day."""

from collections.abc import Sequence

from webapp.games.phrases import say
from webapp.tables.identity import Phone
from webapp.tables.refusals import Refusal, Stale
from webapp.tables.seats import rights
from webapp.tables.standings import scores
from webapp.tables.standings.past import Finished
from webapp.tables.standings.podium import podium_of, tonights
from webapp.tables.table import Table

_NO_NIGHT = say("The night can be ended once two people have finished a game tonight.")


def may_end(table: Table, phone: Phone, now: float) -> bool:
    return _has_a_say(table, phone) and not table.playing and _has_a_night(table, now)


def may_play_on(table: Table, phone: Phone, now: float) -> bool:
    return _has_a_say(table, phone) and _has_a_night(_unended(table), now)


def _has_a_say(table: Table, phone: Phone) -> bool:
    return phone in table.phones and rights.is_regular(table, phone)


def _has_a_night(table: Table, now: float) -> bool:
    tonight = table.series.ahead_of.keys() | table.series.wins.keys()
    people = sum(person.id in tonight for person in table.people)
    return people > 1 and not table.practice and scores.is_tonight(table, now)


def require_a_say(table: Table, phone: Phone) -> None:
    rights.require_seated(table, phone)
    rights.require_regular(table, phone)


def end(table: Table, phone: Phone, number: int, seen: Table, games: Sequence[Finished]) -> Table:
    """After game `number`. `games` are as played, and were read when the table was as `seen`."""
    _require_after(table, phone, number)
    if table.next_game.podium:
        return table
    counting = any(game.waiting for game in tonights(table, games))
    if counting or (seen.games_over, seen.standings) != (table.games_over, table.standings):
        raise Stale(say("A game is still being counted. Try again in a moment."))
    if not (_has_a_night(table, table.changed_at) and (podium := podium_of(table, games))):
        raise Refusal(_NO_NIGHT)
    # Every phone comes back from the lobby to see it.
    return table.with_next_game(podium=podium, offer=None, in_lobby=frozenset())


def play_on(table: Table, phone: Phone, number: int) -> Table:
    """The night was not over after all. Nothing was lost by ending it."""
    _require_after(table, phone, number)
    return _unended(table)


def _unended(table: Table) -> Table:
    return table.with_next_game(podium=None) if table.next_game.podium else table


def _require_after(table: Table, phone: Phone, number: int) -> None:
    require_a_say(table, phone)
    if table.playing or number != table.games_dealt:
        raise Stale(say("A new game has started."))
