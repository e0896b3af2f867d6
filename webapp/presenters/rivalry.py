"""A table's own page: its standings, records, habits and past games."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from webapp.games.registry import GAMES
from webapp.presenters.home import Score
from webapp.presenters.lead_chart import LeadChart, lead_chart
from webapp.presenters.parts import Model
from webapp.presenters.past import PastGame, past_game
from webapp.tables import names
from webapp.tables.codes import Code
from webapp.tables.evening import NEW_EVENING_AFTER
from webapp.tables.ledger import Best, Ledger, Rival, as_seated
from webapp.tables.listing import History
from webapp.tables.rivalry import games_over
from webapp.tables.table import Phone, PlayerId, Table

GAMES_ON_A_PAGE = 10
_PAIRS_UNFOLDED = 3


class Standing(Model, frozen=True):
    name: str
    played: int
    won: int
    drawn: int


class Standings(Model, frozen=True):
    game: str
    rows: tuple[Standing, ...]
    has_draws: bool


class PairAtGame(Model, frozen=True):
    game: str
    wins: tuple[int, int]


class Pair(Model, frozen=True):
    names: tuple[str, str]
    wins: tuple[int, int]
    played: int
    by_game: tuple[PairAtGame, ...]


class Record(Model, frozen=True):
    kind: Best
    game: str
    number: int
    name: str
    margin: int
    card: str
    all_in: bool


class Share(Model, frozen=True):
    part: int
    whole: int

    @property
    def fraction(self) -> float:
        return self.part / self.whole


class Habit(Model, frozen=True):
    name: str
    bluffs: Share
    right_calls: Share


class Rivalry(Model, frozen=True):
    code: Code
    title: str
    longest_title: int
    names: tuple[str, ...]
    may_name: bool
    practice: bool
    days_kept: int
    games_over: int
    uncounted: int

    #: Most wins first.
    all_time: tuple[Score, ...]
    tonight: tuple[Score, ...]
    streak: Score | None
    chart: LeadChart | None
    standings: tuple[Standings, ...]
    pairs: tuple[Pair, ...]
    more_pairs: tuple[Pair, ...]
    records: tuple[Record, ...]
    habits: tuple[Habit, ...]

    games: tuple[PastGame, ...]
    #: The latest game on each neighbouring page, if there is one.
    newer: int | None
    older: int | None


def page_of_games(table: Table, latest: int | None) -> range:
    last = games_over(table) if latest is None else min(max(latest, 1), games_over(table))
    return range(max(last - GAMES_ON_A_PAGE, 0) + 1, last + 1)


def rivalry_page(
    table: Table, phone: Phone, now: float, history: History, numbers: range, days_kept: int
) -> Rivalry:
    ledger, over = as_seated(history.ledger, table), games_over(table)
    rivals = sorted(_named_apart(ledger, table), key=lambda each: (-each.won, -each.played))
    named = {each.id: each.name for each in rivals}
    streak, pairs = ledger.streak, _pairs(ledger, named) if len(rivals) > 2 else ()
    return Rivalry(
        code=table.code,
        title=table.title,
        longest_title=names.LONGEST,
        names=tuple(player.name for player in table.players),
        may_name=phone in table.phones,
        practice=table.practice,
        days_kept=days_kept,
        games_over=over,
        uncounted=history.uncounted,
        all_time=tuple(Score(each.name, each.won) for each in rivals),
        tonight=_tonight(table, now),
        streak=Score(named[streak.who], streak.wins) if streak else None,
        chart=lead_chart(ledger, *rivals[:2]) if ledger.games > 1 else None,
        standings=tuple(_standings(ledger, named)),
        pairs=pairs[:_PAIRS_UNFOLDED],
        more_pairs=pairs[_PAIRS_UNFOLDED:],
        records=_records(ledger, named),
        habits=tuple(_habit(each) for each in rivals if any(each.habits)),
        games=tuple(map(past_game, history.games)),
        newer=min(numbers.stop - 1 + GAMES_ON_A_PAGE, over) if numbers.stop <= over else None,
        older=numbers.start - 1 or None,
    )


def _named_apart(ledger: Ledger, table: Table) -> list[Rival]:
    """Someone at the table may have taken the name of a rival who has left."""
    if len({each.name for each in ledger.rivals}) == len(ledger.rivals):
        return list(ledger.rivals)
    rivals = sorted(ledger.rivals, key=lambda each: not table.find(each.player))
    distinct = names.seat_names(each.name for each in rivals)
    return [each.but(name=name) for each, name in zip(rivals, distinct, strict=True)]


def _tonight(table: Table, now: float) -> tuple[Score, ...]:
    over = now - max(table.ended_at, table.moved_at) >= NEW_EVENING_AFTER
    if table.apart or over or not any(player.wins for player in table.players):
        return ()
    return tuple(Score(player.name, player.wins) for player in table.players)


def _standings(ledger: Ledger, named: Mapping[PlayerId, str]) -> Iterator[Standings]:
    for game in GAMES:
        rows = [
            Standing(named[each.who], each.played, each.won, each.drawn)
            for each in ledger.tallies
            if each.game == game and each.against is None
        ]
        if rows:
            rows.sort(key=lambda row: (-row.won, row.played))
            yield Standings(game, tuple(rows), any(row.drawn for row in rows))


def _pairs(ledger: Ledger, named: Mapping[PlayerId, str]) -> tuple[Pair, ...]:
    """Those who have met most often come first."""
    tallies = {(each.game, each.who, each.against): each for each in ledger.tallies}
    pairs = []
    for one, other in combinations(named, 2):
        met = [
            (tallies[game, one, other], tallies[game, other, one])
            for game in GAMES
            if (game, one, other) in tallies
        ]
        if met:
            wins = sum(mine.won for mine, _ in met), sum(theirs.won for _, theirs in met)
            by_game = (PairAtGame(mine.game, (mine.won, theirs.won)) for mine, theirs in met)
            played = sum(mine.played for mine, _ in met)
            pairs.append(Pair((named[one], named[other]), wins, played, tuple(by_game)))
    return tuple(sorted(pairs, key=lambda each: -each.played))


def _records(ledger: Ledger, named: Mapping[PlayerId, str]) -> tuple[Record, ...]:
    feats = {(each.game, each.kind): each for each in ledger.feats}
    return tuple(
        Record(kind, game, it.number, named.get(it.who, it.name), it.margin, it.card, it.all_in)
        for game in GAMES
        for kind in Best
        if (it := feats.get((game, kind)))
    )


def _habit(rival: Rival) -> Habit:
    claims, bluffs, calls, right_calls = rival.habits
    return Habit(rival.name, Share(bluffs, claims), Share(right_calls, calls))
