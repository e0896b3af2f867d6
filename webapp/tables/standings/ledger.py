"""Some of a table's games, summed: those among its people, or those against bots."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import accumulate, combinations
from operator import add
from typing import NamedTuple

from webapp.games.giving_way import giving_way
from webapp.games.protocol import Habits
from webapp.tables.codes import Code
from webapp.tables.standings.past import Finished, Who, is_person

#: Of pairs, those that have met most; of bots, those that have played most. People have no limit.
MOST_PAIRS, _MOST_BOTS = 60, 20
MOST_POINTS = 48


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    drawn: int = 0


class Rival(NamedTuple):
    who: Who
    played: int
    won: int
    by_game: dict[str, Tally]
    habits: Habits


class Pair(NamedTuple):
    who: tuple[Who, Who]
    played: int
    #: For each game, how many each of the two won when they shared it.
    wins: dict[str, tuple[int, int]]


class Best(StrEnum):
    BIGGEST_WIN = auto()
    CLOSEST_GAME = auto()
    BOLDEST_BLUFF = auto()


class Feat(NamedTuple):
    kind: Best
    game: str
    code: Code
    number: int
    who: Who
    #: What another has to exceed.
    rank: tuple[int, ...]
    margin: int = 0
    card: str = ""
    all_in: bool = False


class Run(NamedTuple):
    who: Who
    wins: int


class Ledger(NamedTuple):
    games: int
    #: Most wins first.
    rivals: tuple[Rival, ...]
    pairs: tuple[Pair, ...]
    feats: tuple[Feat, ...]
    #: The last winner's, over the games that they played.
    streak: Run | None
    #: After so many games, the first rival's lead over the second.
    leads: tuple[tuple[int, int], ...]


class History(NamedTuple):
    #: Earliest first, whether or not they count.
    games: Sequence[Finished]
    among_people: Ledger
    against_bots: Ledger
    #: How many have yet to be replayed for their habits and records.
    waiting: int


def history_of(games: Sequence[Finished], practice: bool) -> History:
    counted = [each for each in giving_way(games) if each.counts and not practice]
    kinds: dict[bool, list[Finished]] = {True: [], False: []}
    for each in giving_way(counted):
        kinds[each.among_people].append(each)
    waiting = sum(each.waiting for each in counted)
    return History(games, _ledger(kinds[True], False), _ledger(kinds[False], True), waiting)


def _ledger(games: Sequence[Finished], with_bots: bool) -> Ledger:
    # Most of a rivalry's games are one of a few outcomes, and each of those is summed once.
    outcomes = Counter((each.game, each.players, each.first) for each in games)
    rivals = _rivals(games, outcomes, with_bots)
    return Ledger(
        games=len(games),
        rivals=rivals,
        pairs=_pairs(outcomes, [each.who for each in rivals]),
        feats=_best(games, with_bots),
        streak=_streak(games),
        leads=_leads(games, rivals[0].who, rivals[1].who) if rivals else (),
    )


_Outcomes = Counter[tuple[str, frozenset[Who], frozenset[Who]]]


def _rivals(games: Sequence[Finished], outcomes: _Outcomes, with_bots: bool) -> tuple[Rival, ...]:
    """Sharing first place is a win over the rest. When all share it, it is a draw."""
    tallies: dict[Who, dict[str, Tally]] = {who: {} for each in games for who in each.lineup}
    for (game, players, first), times in giving_way(outcomes.items()):
        drawn = first == players
        for who in players:
            more = times, times * (who in first and not drawn), times * drawn
            tallies[who][game] = Tally(*map(add, tallies[who].get(game, Tally()), more))
    habits = _habits(games)
    rivals = []
    for who, by_game in tallies.items():
        played, won, _ = map(sum, zip(*by_game.values(), strict=True))
        rivals.append(Rival(who, played, won, by_game, habits[who]))
    bots = sorted((each for each in rivals if not is_person(each.who)), key=lambda it: -it.played)
    hidden = {each.who for each in bots[_MOST_BOTS if with_bots else 0 :]}
    shown = (each for each in rivals if each.who not in hidden)
    return tuple(sorted(shown, key=lambda each: (-each.won, -each.played)))


def _habits(games: Sequence[Finished]) -> defaultdict[Who, Habits]:
    habits = defaultdict[Who, Habits](Habits)
    for game in giving_way(games):
        if bluffing := game.result.bluffing:
            for who, more in zip(game.lineup, bluffing.habits, strict=True):
                habits[who] = Habits(*map(add, habits[who], more))
    return habits


def _pairs(outcomes: _Outcomes, ranked: list[Who]) -> tuple[Pair, ...]:
    """Between two who share first place, it is a draw."""
    place = {who: index for index, who in enumerate(ranked)}
    met = Counter[tuple[Who, Who]]()
    for (_, players, _), times in giving_way(outcomes.items()):
        for pair in combinations(sorted(place.keys() & players, key=place.__getitem__), 2):
            met[pair] += times
    most = sorted(met, key=lambda pair: (-met[pair], place[pair[0]], place[pair[1]]))[:MOST_PAIRS]
    pairs = [Pair(who, met[who], {}) for who in most]
    for (game, players, first), times in giving_way(outcomes.items()):
        for (one, other), _, wins in pairs:
            if one in players and other in players:
                lead, had = (one in first) - (other in first), wins.get(game, (0, 0))
                wins[game] = had[0] + times * (lead > 0), had[1] + times * (lead < 0)
    return tuple(pairs)


def _best(games: Sequence[Finished], with_bots: bool) -> tuple[Feat, ...]:
    """A record stands until it is beaten."""
    best: dict[tuple[str, Best], Feat] = {}
    for feat in (each for game in giving_way(games) for each in _feats(game)):
        key = feat.game, feat.kind
        if (with_bots or is_person(feat.who)) and feat.rank > best.setdefault(key, feat).rank:
            best[key] = feat
    return tuple(best.values())


def _feats(game: Finished) -> Iterator[Feat]:
    result, where = game.result, (game.game, game.code, game.number)
    if (margin := result.margin) is not None:
        winner = game.lineup[result.winners[0]]
        yield Feat(Best.BIGGEST_WIN, *where, winner, (margin, -result.moves), margin)
        yield Feat(Best.CLOSEST_GAME, *where, winner, (-margin, result.moves), margin)
    if bluff := result.bluffing and result.bluffing.boldest:
        who = game.lineup[bluff.seat]
        yield Feat(Best.BOLDEST_BLUFF, *where, who, (bluff.nerve,), 0, bluff.card, bluff.all_in)


def _streak(games: Sequence[Finished]) -> Run | None:
    if not games or len(first := games[-1].first) > 1:
        return None
    (who,) = first
    theirs = [each.first == first for each in reversed(games) if who in each.lineup]
    return Run(who, [*theirs, False].index(False))


def _leads(games: Sequence[Finished], one: Who, other: Who) -> tuple[tuple[int, int], ...]:
    steps = ((one in each.first) - (other in each.first) for each in games)
    leads = list(enumerate(accumulate(steps, initial=0)))
    return (*leads[: -1 : len(games) // MOST_POINTS + 1], leads[-1])
