"""A table's own page: its standings, records, habits and past games."""

from collections.abc import Iterator, Mapping

from webapp.games.registry import GAMES
from webapp.presenters.home import Score
from webapp.presenters.lead_chart import LeadChart, lead_chart
from webapp.presenters.parts import Model
from webapp.presenters.past import PastGame, finished_game
from webapp.tables import names
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.seats import rights
from webapp.tables.standings import corrections, scores
from webapp.tables.standings.ledger import Best, History, Ledger, Rival
from webapp.tables.standings.past import Who
from webapp.tables.table import Table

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
    code: Code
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


class PageOfGames(Model, frozen=True):
    #: Latest first.
    games: tuple[PastGame, ...]
    #: The place of the latest game on each neighbouring page, if there is one.
    newer: int | None
    older: int | None


class Rivalry(Model, frozen=True):
    code: Code
    title: str
    longest_title: int
    names: tuple[str, ...]
    may_name: bool
    practice: bool
    days_kept: int | None
    games_over: int
    uncounted: int
    may_correct: bool
    corrections: int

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
    #: Empty too at a table that has had no other games, where they are the standings.
    against_bots: tuple[Standings, ...]

    past: PageOfGames


def page_of_games(table: Table, history: History, latest: int | None) -> PageOfGames:
    over = len(history.games)
    last = over if latest is None else min(max(latest, 1), over)
    before = max(last - GAMES_ON_A_PAGE, 0)
    return PageOfGames(
        games=tuple(finished_game(each, table.practice) for each in history.games[before:last])[
            ::-1
        ],
        newer=min(last + GAMES_ON_A_PAGE, over) if last < over else None,
        older=before or None,
    )


def rivalry_page(
    table: Table,
    phone: Phone,
    now: float,
    history: History,
    latest: int | None,
    days_kept: int | None,
) -> Rivalry:
    people, bots = history.among_people, history.against_bots
    ledger, named = people if people.games else bots, names_of(table, history)
    rivals, streak = ledger.rivals, ledger.streak
    pairs = _pairs(ledger, named) if len(rivals) > 2 else ()
    return Rivalry(
        code=table.code,
        title=table.preferences.title,
        longest_title=names.LONGEST,
        names=tuple(player.name for player in table.players),
        may_name=phone in table.phones and rights.is_trusted(table, phone),
        practice=table.practice,
        days_kept=days_kept,
        games_over=len(history.games),
        uncounted=history.waiting,
        may_correct=bool(history.games) and corrections.may_correct(table, phone),
        corrections=len(table.standings.corrections),
        all_time=tuple(Score(named[each.who], each.won) for each in rivals),
        tonight=_tonight(table, now),
        streak=Score(named[streak.who], streak.wins) if streak and streak.who in named else None,
        chart=lead_chart(ledger, *(named[it.who] for it in rivals[:2]))
        if ledger.games > 1
        else None,
        standings=tuple(_standings(ledger, named)),
        pairs=pairs[:_PAIRS_UNFOLDED],
        more_pairs=pairs[_PAIRS_UNFOLDED:],
        records=_records(ledger, named),
        habits=tuple(_habit(each, named) for each in rivals if any(each.habits)),
        against_bots=tuple(_standings(bots, named)) if people.games else (),
        past=page_of_games(table, history, latest),
    )


def names_of(table: Table, history: History) -> dict[Who, str]:
    """Each record's. Whoever is seated keeps their name, and a namesake is numbered."""
    records = table.standings.records()
    rivals = {each.who for it in (history.among_people, history.against_bots) for each in it.rivals}
    named: dict[Who, str] = {}
    # A joined record goes by whoever has a seat, or else by the one that it was joined to.
    for each in (*table.players, *sorted(table.unseated, key=lambda it: it.id in records)):
        if (who := records.get(each.id, each.id)) in rivals:
            named.setdefault(who, each.name)
    named |= {bot: bot for bot in sorted(who for who in rivals if isinstance(who, str))}
    return dict(zip(named, names.seat_names(named.values()), strict=True))


def _tonight(table: Table, now: float) -> tuple[Score, ...]:
    wins = scores.tonight(table) if scores.is_tonight(table, now) else {}
    shown = table.players if any(wins.values()) else ()
    return tuple(Score(player.name, wins[player.id]) for player in shown)


def _standings(ledger: Ledger, named: Mapping[Who, str]) -> Iterator[Standings]:
    for game in GAMES:
        rows = [
            Standing(named[each.who], *each.by_game[game])
            for each in ledger.rivals
            if game in each.by_game
        ]
        if rows:
            rows.sort(key=lambda row: (-row.won, row.played))
            yield Standings(game, tuple(rows), any(row.drawn for row in rows))


def _pairs(ledger: Ledger, named: Mapping[Who, str]) -> tuple[Pair, ...]:
    pairs = []
    for (one, other), played, wins in ledger.pairs:
        in_all = sum(each[0] for each in wins.values()), sum(each[1] for each in wins.values())
        by_game = tuple(PairAtGame(game, wins[game]) for game in GAMES if game in wins)
        pairs.append(Pair((named[one], named[other]), in_all, played, by_game))
    return tuple(pairs)


def _records(ledger: Ledger, named: Mapping[Who, str]) -> tuple[Record, ...]:
    feats = {(each.game, each.kind): each for each in ledger.feats if each.who in named}
    return tuple(
        Record(kind, game, it.code, it.number, named[it.who], it.margin, it.card, it.all_in)
        for game in GAMES
        for kind in Best
        if (it := feats.get((game, kind)))
    )


def _habit(rival: Rival, named: Mapping[Who, str]) -> Habit:
    claims, bluffs, calls, right_calls = rival.habits
    return Habit(named[rival.who], Share(bluffs, claims), Share(right_calls, calls))
