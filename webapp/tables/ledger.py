"""All of a table's results, summed. It is no larger after a thousand games than after fifty."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import StrEnum, auto
from itertools import permutations
from operator import add

from webapp.games.protocol import Habits
from webapp.tables.results import Result
from webapp.tables.table import Match, Player, PlayerId, Seating
from webapp.tables.value import Value

MOST_RIVALS = 30
#: A rival's curve is thinned to half when it reaches this many points.
MOST_POINTS = 48


class Rival(Value, frozen=True, kw_only=True):
    """Someone who has played here. They can have had several names, and sat down several times."""

    #: The id that they first played under, and their latest.
    id: PlayerId
    player: PlayerId
    name: str
    played: int = 0
    won: int = 0
    #: How many they had won after each `Ledger.stride` games.
    curve: tuple[int, ...] = ()
    habits: Habits = Habits()


class Tally(Value, frozen=True, kw_only=True):
    """How a rival has done at one game: in all, or in the games shared with one other."""

    game: str
    who: PlayerId
    against: PlayerId | None = None
    played: int = 0
    won: int = 0
    drawn: int = 0


class Best(StrEnum):
    BIGGEST_WIN = auto()
    CLOSEST_GAME = auto()
    BOLDEST_BLUFF = auto()


class Feat(Value, frozen=True, kw_only=True):
    kind: Best
    game: str
    number: int
    who: PlayerId
    #: Their name at the time, in case they are later forgotten.
    name: str
    #: What another has to exceed.
    rank: tuple[int, ...]
    margin: int = 0
    card: str = ""
    all_in: bool = False


class Run(Value, frozen=True, kw_only=True):
    who: PlayerId
    wins: int


class Ledger(Value, frozen=True, kw_only=True):
    """Stored as JSON, so a new field needs a default."""

    #: How many games have counted.
    games: int = 0
    stride: int = 1
    rivals: tuple[Rival, ...] = ()
    tallies: tuple[Tally, ...] = ()
    feats: tuple[Feat, ...] = ()
    streak: Run | None = None

    def rival(self, player: PlayerId) -> Rival | None:
        return next((each for each in self.rivals if each.player == player), None)

    def wins(self, player: Player) -> int:
        return rival.won if (rival := self.rival(player.id)) else 0


def counted(ledger: Ledger, table: Seating, match: Match, result: Result) -> Ledger:
    """With one more game. Games have to be counted in the order that they were played."""
    if table.practice or not result.winners:
        return ledger
    names = dict(zip(match.lineup, match.record.players, strict=True))
    ledger = _recognising(ledger, names, {*names, *(player.id for player in table.players)})
    blank = (0,) * (ledger.games // ledger.stride)
    lineup = [
        ledger.rival(player) or Rival(id=player, player=player, name=name, curve=blank)
        for player, name in names.items()
    ]
    ids, game = [rival.id for rival in lineup], match.position.game.name
    first = {ids[seat] for seat in result.winners}
    others = [rival for rival in ledger.rivals if rival.id not in ids]
    ledger = ledger.but(
        games=ledger.games + 1,
        rivals=(*_having_played(lineup, result), *others),
        tallies=_summed((*ledger.tallies, *_tallies(game, ids, first))),
        feats=_best((*ledger.feats, *_feats(game, match.number, lineup, result))),
        streak=_streak(ledger.streak, first),
    )
    return _plotted(_within_bounds(ledger, ids))


def as_seated(ledger: Ledger, table: Seating) -> Ledger:
    """With those who are at the table now known by their present seats and names."""
    names = {player.id: player.name for player in table.players}
    return _recognising(ledger, names, names.keys())


# Who is who


def _recognising(
    ledger: Ledger, names: Mapping[PlayerId, str], here: Collection[PlayerId]
) -> Ledger:
    """A seat keeps its record through a new name, and a name through a new seat."""
    for player, name in names.items():
        known = ledger.rival(player)
        gone = (each for each in ledger.rivals if each.player not in here)
        namesake = next((each for each in gone if each.name.casefold() == name.casefold()), None)
        if known and namesake and not _have_met(ledger, known, namesake):
            ledger, known = _merged(ledger, known, into=namesake), namesake
        if rival := known or namesake:
            rivals = (
                each.but(player=player, name=name) if each.id == rival.id else each
                for each in ledger.rivals
            )
            ledger = ledger.but(rivals=tuple(rivals))
    return ledger


def _have_met(ledger: Ledger, one: Rival, other: Rival) -> bool:
    return any((each.who, each.against) == (one.id, other.id) for each in ledger.tallies)


def _merged(ledger: Ledger, extra: Rival, into: Rival) -> Ledger:
    """For someone who came back, and played before they typed their old name."""

    def same(who: PlayerId) -> PlayerId:
        return into.id if who == extra.id else who

    whole = into.but(
        played=into.played + extra.played,
        won=into.won + extra.won,
        curve=tuple(map(add, into.curve, extra.curve)),
        habits=Habits(*map(add, into.habits, extra.habits)),
    )
    return ledger.but(
        rivals=tuple(whole if each is into else each for each in ledger.rivals if each != extra),
        tallies=_summed(
            each.but(
                who=same(each.who), against=into.id if each.against == extra.id else each.against
            )
            for each in ledger.tallies
        ),
        feats=tuple(each.but(who=same(each.who)) for each in ledger.feats),
        streak=ledger.streak and ledger.streak.but(who=same(ledger.streak.who)),
    )


# One game


def _having_played(lineup: list[Rival], result: Result) -> Iterator[Rival]:
    drawn = len(result.winners) == len(lineup)
    for seat, rival in enumerate(lineup):
        habits = result.bluffing.habits[seat] if result.bluffing else Habits()
        yield rival.but(
            played=rival.played + 1,
            won=rival.won + (seat in result.winners and not drawn),
            habits=Habits(*map(add, rival.habits, habits)),
        )


def _tallies(game: str, ids: list[PlayerId], first: set[PlayerId]) -> Iterator[Tally]:
    """Sharing first place is a win over the rest, and a draw between those who share it."""
    for who, against in (*((each, None) for each in ids), *permutations(ids, 2)):
        drawn = who in first and (len(first) == len(ids) or against in first)
        won = who in first and not drawn
        yield Tally(game=game, who=who, against=against, played=1, won=int(won), drawn=int(drawn))


def _summed(tallies: Iterable[Tally]) -> tuple[Tally, ...]:
    sums: dict[tuple[str, PlayerId, PlayerId | None], Tally] = {}
    for each in tallies:
        key = each.game, each.who, each.against
        if had := sums.get(key):
            played, won, drawn = (
                had.played + each.played,
                had.won + each.won,
                had.drawn + each.drawn,
            )
            each = each.but(played=played, won=won, drawn=drawn)
        sums[key] = each
    return tuple(sums.values())


def _feats(game: str, number: int, lineup: list[Rival], result: Result) -> Iterator[Feat]:
    def feat(kind: Best, rival: Rival, *rank: int) -> Feat:
        return Feat(kind=kind, game=game, number=number, who=rival.id, name=rival.name, rank=rank)

    if (margin := result.margin) is not None:
        winner = lineup[result.winners[0]]
        yield feat(Best.BIGGEST_WIN, winner, margin, -result.moves).but(margin=margin)
        yield feat(Best.CLOSEST_GAME, winner, -margin, result.moves).but(margin=margin)
    if bluff := result.bluffing and result.bluffing.boldest:
        boldest = feat(Best.BOLDEST_BLUFF, lineup[bluff.seat], bluff.nerve)
        yield boldest.but(card=bluff.card, all_in=bluff.all_in)


def _best(feats: Iterable[Feat]) -> tuple[Feat, ...]:
    """A record stands until it is beaten."""
    best: dict[tuple[str, Best], Feat] = {}
    for each in feats:
        if each.rank > best.setdefault((each.game, each.kind), each).rank:
            best[each.game, each.kind] = each
    return tuple(best.values())


def _streak(streak: Run | None, first: set[PlayerId]) -> Run | None:
    if len(first) > 1:
        return None
    (who,) = first
    return Run(who=who, wins=streak.wins + 1 if streak and streak.who == who else 1)


# Staying small


def _within_bounds(ledger: Ledger, playing: Collection[PlayerId]) -> Ledger:
    """Those with the fewest games are forgotten, and of equals whoever has been away longest."""
    if len(ledger.rivals) <= MOST_RIVALS:
        return ledger
    ranked = sorted(ledger.rivals, key=lambda each: (each.id not in playing, -each.played))
    lost = {each.id for each in ranked[MOST_RIVALS:]}
    return ledger.but(
        rivals=tuple(each for each in ledger.rivals if each.id not in lost),
        tallies=tuple(each for each in ledger.tallies if not lost & {each.who, each.against}),
    )


def _plotted(ledger: Ledger) -> Ledger:
    if ledger.games % ledger.stride:
        return ledger
    thinning = 2 if ledger.games // ledger.stride == MOST_POINTS else 1
    rivals = (
        each.but(curve=(*each.curve, each.won)[thinning - 1 :: thinning]) for each in ledger.rivals
    )
    return ledger.but(rivals=tuple(rivals), stride=ledger.stride * thinning)
