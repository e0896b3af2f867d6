"""A table's finished games, by who really played them. All standings are counted from these."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from typing import NamedTuple

from webapp.games.giving_way import giving_way
from webapp.tables.codes import Code
from webapp.tables.identity import PlayerId
from webapp.tables.standings.results import Result
from webapp.tables.standings.state import JoinedTable, LeftOut
from webapp.tables.state import TableState

#: A person's record, or a bot's name: a bot is the same bot whenever it is added.
Who = PlayerId | str
#: Who played a seat that had a stand-in from the deal to the end.
STAND_IN = "Bot"


class Finished(NamedTuple):
    code: Code
    number: int
    game: str
    #: By seat. As it is stored, `lineup` has ids; `as_played` says whose games they were.
    lineup: tuple[Who, ...]
    names: tuple[str, ...]
    result: Result
    #: It has yet to be counted, so `result` has only a time and the winners.
    waiting: bool = False
    left_out: bool = False

    @property
    def players(self) -> frozenset[Who]:
        return frozenset(self.lineup)

    @property
    def first(self) -> frozenset[Who]:
        return frozenset(self.lineup[seat] for seat in self.result.winners)

    @property
    def winners(self) -> frozenset[Who]:
        """Those who came first, unless everyone did: a draw is a win for nobody."""
        return frozenset() if self.first == self.players else self.first

    @property
    def counts(self) -> bool:
        return bool(self.result.winners) and not self.left_out and len(self.players) > 1

    @property
    def among_people(self) -> bool:
        """Otherwise it is a game against bots: they were the only rivals, or one of them won."""
        return sum(map(is_person, self.players)) > 1 and any(map(is_person, self.first))


class Past(NamedTuple):
    """Earliest first: a table's games as they are stored, and those of each that was joined."""

    own: Sequence[Finished]
    elsewhere: Sequence[tuple[JoinedTable, Sequence[Finished]]] = ()


def is_person(who: Who) -> bool:
    return not isinstance(who, str)


def as_played(table: TableState, past: Past) -> list[Finished]:
    """Earliest first, with the games of the tables that were joined, and every correction made."""
    records = table.standings.records()
    changes = (each.change for each in table.standings.corrections)
    left_out = {(each.code, each.number) for each in changes if isinstance(each, LeftOut)}
    games = merge(
        _with_bots_named(table, past.own),
        *(_brought(*each) for each in past.elsewhere if each[0] in table.standings.joined_tables),
        key=lambda game: game.result.at,
    )
    return [
        game._replace(
            lineup=tuple(_as(records, who) for who in game.lineup),
            left_out=game.left_out or (game.code, game.number) in left_out,
        )
        if records or left_out
        else game
        for game in giving_way(games)
    ]


def _with_bots_named(table: TableState, stored: Iterable[Finished]) -> Iterator[Finished]:
    """Whoever has played stays one of the table's people, so any other id was a bot's."""
    people = {each.id for each in table.people} | {each.id for each in table.players if each.open}
    for game in stored:
        lineup = (
            STAND_IN if seat in game.result.bots else who if who in people else game.names[seat]
            for seat, who in enumerate(game.lineup)
        )
        yield game._replace(lineup=tuple(lineup))


def _brought(joined: JoinedTable, games: Iterable[Finished]) -> Iterator[Finished]:
    for game in games:
        if game.number <= joined.games:
            yield game._replace(lineup=tuple(_as(joined.people, who) for who in game.lineup))


def _as(others: dict[PlayerId, PlayerId], who: Who) -> Who:
    return who if isinstance(who, str) else others.get(who, who)


def have_met(games: Iterable[Finished], one: Who, other: Who) -> bool:
    return any(game.counts and one in game.lineup and other in game.lineup for game in games)
