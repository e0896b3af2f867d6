"""Mending the standings. Only a regular can, the others are told, and any regular can undo it."""

from webapp.games.phrases import say
from webapp.tables.codes import Code
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.refusals import Refusal, Stale
from webapp.tables.seats import access, rights
from webapp.tables.standings import scores
from webapp.tables.standings.past import Finished, Past, as_played, have_met
from webapp.tables.standings.places import ahead_of
from webapp.tables.standings.podium import podium_of
from webapp.tables.standings.state import Change, Correction, JoinedRecords, LeftOut, News
from webapp.tables.state import TableState
from webapp.tables.table import Table

MOST_CORRECTIONS = 200
_CHANGED = say("The standings have changed since. Look again.")


def may_correct(table: TableState, phone: Phone) -> bool:
    if table.practice or table.standings.moved_to or access.shuts_out(table, phone):
        return False
    return rights.is_regular(table, phone)


def join_records(table: Table, phone: Phone, past: Past, one: PlayerId, other: PlayerId) -> Table:
    records = table.standings.records()
    into, extra = sorted(records.get(who, who) for who in (one, other))
    names = {person.id: person.name for person in table.people}
    if into not in names or extra not in names:
        raise Stale(_CHANGED)
    if into == extra:
        raise Refusal(say("Choose two different records."))
    if have_met(as_played(table, past), into, extra):
        raise Refusal(
            say(
                "%(name)s and %(other)s have played each other, so they are two people.",
                name=names[into],
                other=names[extra],
            )
        )
    return made(table, phone, JoinedRecords(extra=extra, into=into))


def leave_out(table: Table, phone: Phone, past: Past, code: Code, number: int) -> Table:
    games = as_played(table, past)
    if not any((each.code, each.number) == (code, number) and each.counts for each in games):
        raise Stale(_CHANGED)
    return made(table, phone, LeftOut(code=code, number=number))


def made(table: Table, phone: Phone, change: Change) -> Table:
    standings = table.standings
    if sum(each.by is not None for each in standings.corrections) >= MOST_CORRECTIONS:
        raise Refusal(say("This table has all the corrections that it can keep."))
    by = _corrector(table, phone)
    correction = Correction(number=standings.corrections_made + 1, change=change, by=by)
    return _with(table, phone, (*standings.corrections, correction))


def find(table: Table, number: int) -> Correction:
    if found := [each for each in table.standings.corrections if each.number == number]:
        return found[0]
    raise Stale(_CHANGED)


def undo(table: Table, phone: Phone, number: int) -> Table:
    gone = find(table, number)
    return _with(table, phone, tuple(c for c in table.standings.corrections if c is not gone))


def recounted(was: Table, table: Table, past: Past) -> Table:
    """After any correction. Tonight's score too loses a game that is left out, and regains it."""
    before, after = as_played(was, past), as_played(table, past)
    was_out = {each[:2] for each in before if each.left_out}
    for game in after:
        step = (game[:2] in was_out) - game.left_out
        if step and game.code == table.code and game.number > table.series.games_before:
            table = _counted_tonight(table, game, step)
    if table.next_game.podium:
        table = table.with_next_game(podium=podium_of(table, after))
    return table.but(standings=table.standings.but(totals=scores.totalled(after)))


def _counted_tonight(table: Table, game: Finished, times: int) -> Table:
    wins, ahead = dict(table.series.wins), dict(table.series.ahead_of)
    for seat, who in enumerate(game.lineup):
        # A bot is known by its name, which no other seat has.
        player = next((each.id for each in table.players if each.name == who), who)
        if not isinstance(player, str):
            if who in game.winners:
                wins[player] = wins.get(player, 0) + times
            ahead[player] = ahead.get(player, 0) + times * ahead_of(game.result.places, seat)
    return table.with_series(wins=wins, ahead_of=ahead)


def _corrector(table: Table, phone: Phone) -> PlayerId:
    rights.require_regular(table, phone)
    if not may_correct(table, phone):
        raise Refusal(say("These standings cannot be corrected here."))
    return min(person.id for person in table.people if person.phone == phone)


def _with(table: Table, phone: Phone, corrections: tuple[Correction, ...]) -> Table:
    others = (each.id for each in table.people if each.phone not in (None, phone))
    standings = table.standings.but(
        corrections=corrections,
        corrections_made=table.standings.corrections_made + 1,
        news=News(by=_corrector(table, phone), untold=frozenset(others)),
    )
    return table.but(standings=standings)


def corrected_by(table: Table, phone: Phone) -> str | None:
    """For a phone that has yet to hear of it."""
    news = table.standings.news
    return table.name_beside(news.by) if news and news.untold & table.ids_on(phone) else None


def heard(table: Table, phone: Phone) -> Table:
    rights.require_seated(table, phone)
    if not (news := table.standings.news):
        return table
    untold = news.untold - {person.id for person in table.people if person.phone == phone}
    return table.but(
        standings=table.standings.but(news=news.but(untold=untold) if untold else None)
    )
