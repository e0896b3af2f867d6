"""The running score that a table shows between games: tonight's, or else the all-time one."""

from collections import Counter
from collections.abc import Iterable

from webapp.tables.identity import PlayerId
from webapp.tables.seats.players import Bot
from webapp.tables.standings import opponents
from webapp.tables.standings.past import Finished, Past, as_played
from webapp.tables.standings.places import ahead_of, places_in, ranked
from webapp.tables.standings.results import Result
from webapp.tables.standings.state import Totals
from webapp.tables.state import TableState
from webapp.tables.table import Match, Table
from webapp.tables.this_game import stand_ins

#: Seconds between two games, after which tonight's score starts again.
NEW_EVENING_AFTER = 12 * 3600
#: A bot can be given any name, so only the best are kept at hand.
_MOST_BOTS = 20


def is_tonight(table: TableState, now: float) -> bool:
    """A table that plays apart has no evenings, and a practice table nothing else."""
    if table.practice:
        return True
    if table.next_game.podium:
        return False
    last_played = max(table.series.ended_at, table.this_game.moved_at)
    return not table.preferences.apart and (
        not last_played or now - last_played < NEW_EVENING_AFTER
    )


def shows_tonight(table: TableState, now: float) -> bool:
    """Against the computer there is one record, whatever the evening."""
    return is_tonight(table, now) and not opponents.now_playing(table)


def shown(table: TableState, now: float) -> dict[PlayerId, int]:
    return tonight(table) if shows_tonight(table, now) else all_time(table)


def places(table: TableState, now: float) -> dict[PlayerId, int]:
    """For each seat, by the wins that are shown. Tonight, finishing places break a tie."""
    ahead = _by_seat(table, table.series.ahead_of if shows_tonight(table, now) else {})
    merits = {each: (wins, ahead[each]) for each, wins in shown(table, now).items()}
    return dict(zip(merits, ranked(list(merits.values())), strict=True))


def tonight(table: TableState) -> dict[PlayerId, int]:
    return _by_seat(table, table.series.wins)


def _by_seat(table: TableState, counts: dict[PlayerId, int]) -> dict[PlayerId, int]:
    records, summed = table.standings.records(), Counter[PlayerId]()
    for who, count in counts.items():
        summed[records.get(who, who)] += count
    return {each.id: summed[records.get(each.id, each.id)] for each in table.players}


def all_time(table: TableState) -> dict[PlayerId, int]:
    """For each seat: in the games against bots if they are the only company, else among people."""
    totals, records = table.standings.totals, table.standings.records()
    bots = {each.id: each.name for each in table.players if isinstance(each, Bot)}
    if duels := opponents.now_playing(table):
        return {
            each.id: duels.by_bots.get(each.name, 0) if each.id in bots else duels.won
            for each in table.players
        }
    alone = bool(bots) and len(table.players) - len(bots) < 2
    people, by_bots = (totals.against_bots, totals.by_bots) if alone else (totals.among_people, {})
    return {
        each.id: by_bots.get(each.name, 0)
        if each.id in bots
        else people.get(records.get(each.id, each.id), 0)
        for each in table.players
    }


def scored(table: Table, match: Match) -> Table:
    """As a game ends."""
    record, bots = match.record, stand_ins.played_throughout(match)
    if len(record.winners) < len(match.lineup):
        winners = (match.lineup[seat] for seat in record.winners if seat not in bots)
        wins = {each: table.series.wins_of(each) + 1 for each in winners}
        table = table.with_series(wins=table.series.wins | wins)
    finishes = places_in(record)
    ahead = {
        each: table.series.ahead_of.get(each, 0) + ahead_of(finishes, seat)
        for seat, each in enumerate(match.lineup)
        if finishes and seat not in bots
    }
    table = table.with_series(ahead_of=table.series.ahead_of | ahead)
    if table.practice:
        return table
    result = Result(at=table.changed_at, winners=record.winners, bots=bots)
    name = match.position.game.name
    game = Finished(table.code, match.number, name, match.lineup, record.players, result)
    totals = totalled(as_played(table, Past([game])), table.standings.totals)
    return table.but(standings=table.standings.but(totals=totals))


def totalled(games: Iterable[Finished], start: Totals | None = None) -> Totals:
    start = start or Totals()
    among_people, against_bots = Counter(start.among_people), Counter(start.against_bots)
    by_bots, duels = Counter(start.by_bots), list(start.duels)
    for game in games:
        if game.counts and (duel := opponents.of_game(game)):
            duels.append(duel)
        if not (game.counts and game.winners):
            continue
        for who in game.first:
            if not isinstance(who, str):
                (among_people if game.among_people else against_bots)[who] += 1
            elif not game.among_people:
                by_bots[who] += 1
    return Totals(
        among_people=dict(among_people),
        against_bots=dict(against_bots),
        by_bots=dict(by_bots.most_common(_MOST_BOTS)),
        duels=opponents.summed(duels),
    )
