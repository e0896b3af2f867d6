"""The last cards of a game played face up, solved: every draw, and the best answer to each.

Each place still to be filled is an axis of one array, with an entry for each rank that could land
there. The array starts as the result of every ending. Draws are then taken back one at a time: the
player picks the best place for each card, and the cards are averaged by their chances.

The first joker to come is solved too, as a choice among layouts of the vote cards. A second joker
and any trick to come are left out, and `Solved.sure` says how likely it is that none turns up.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import combinations, product
from math import prod
from typing import NamedTuple

import numpy as np

from webapp.games.election.bots.matching import RANKS
from webapp.games.election.bots.network import Array
from webapp.games.election.bots.situation import Situation
from webapp.games.election.cards import Rank
from webapp.games.election.markers import Markers
from webapp.games.election.moves import SLOTS, Keep, Move, Swap
from webapp.games.election.state import next_in, put
from webapp.games.protocol import Seat

#: Cards still to be drawn.
MOST_CARDS = 6
#: In numbers to be worked through. Time is bounded by work, so that every machine moves alike.
MOST_WORK = 2_500_000
#: What it costs to take one draw back, however small the array.
_STEP_WORK = 4_000
#: A choice must be better by more than rounding.
_ROUNDING = 1e-6
_NOBODY = -1
_PAIRS = list(combinations(SLOTS, 2))
#: The rows as they are, and then in each order that one swap can give.
_LAYOUTS = np.array([SLOTS, *(put(put(SLOTS, low, high), high, low) for low, high in _PAIRS)])


class Solved(NamedTuple):
    #: For each situation, each seat's share of the win.
    shares: list[list[float]]
    #: The chance that nothing is drawn which the solution leaves out.
    sure: float


class _Row(NamedTuple):
    money: tuple[Rank | None, ...]
    markers: Markers


def in_reach(situation: Situation) -> bool:
    view = situation.view
    if view.round < view.options.rounds or view.options.face_down:
        return False
    return sum(row.laid.count(False) for row in situation.rows) <= MOST_CARDS


def useful_swaps(situation: Situation) -> list[Move]:
    """The answers to a joker that no other matches however the rows fall."""
    results = _results(situation, _places_of(situation), _LAYOUTS)[:, situation.turn]
    answers: list[Move] = [Keep(situation.turn), *(Swap(situation.turn, *pair) for pair in _PAIRS)]
    return [answers[layout] for layout in _unbeaten(results)]


def solve(situations: Sequence[Situation]) -> Solved | None:
    """For what the moves of one decision could leave. None if that is too much work."""
    first = situations[0]
    if not in_reach(first):
        return None
    to_come = tuple(count * bool(first.free(Seat(n))) for n, count in enumerate(first.jokers))
    solved = _solve(situations, to_come) if any(to_come) else None
    return solved or _solve(situations, (0,) * len(to_come))


def _solve(situations: Sequence[Situation], jokers: tuple[int, ...]) -> Solved | None:
    first = _Ending(situations[0], jokers)
    # Many moves come to the same ending, but finding out which is work as well.
    if len(situations) * (2 * first.setting_up + first.work / 10) > MOST_WORK:
        return None
    endings = [first, *(_Ending(each, jokers) for each in situations[1:])]
    different = {each.key: each for each in endings}
    if len(endings) * first.setting_up + sum(each.work for each in different.values()) > MOST_WORK:
        return None
    shares = {key: each.solve() for key, each in different.items()}
    return Solved([shares[each.key] for each in endings], _sure(situations[0], any(jokers)))


def _sure(situation: Situation, with_a_joker: bool) -> float:
    calm, one_joker = 1.0, 0.0
    for seat in situation.view.seats:
        drawn = len(situation.free(seat)) / (sum(situation.unseen[seat]) + 1)
        calm *= (1 - drawn) ** (situation.jokers[seat] + situation.tricks[seat])
        one_joker += situation.jokers[seat] * drawn / (1 - drawn)
    return round(calm * (1 + with_a_joker * one_joker), 9)


class _Places:
    """The rows still open, and the ways in which they can fall. No vote card comes into it."""

    def __init__(self, rows: tuple[_Row, ...], unseen: tuple[tuple[int, ...], ...]) -> None:
        self.rows = rows
        #: An axis for each: the seat, and the number of its row.
        self.places = [
            (Seat(seat), number)
            for number, row in enumerate(rows)
            for seat, card in enumerate(row.money)
            if not card
        ]
        #: By seat: how many cards there are of each rank, or of the ranks that it stands for.
        self.decks = [self._alike(Seat(seat), deck) for seat, deck in enumerate(unseen)]
        takers = list(map(self._taker, range(len(rows))))
        possible = [sorted(set(each.ravel().tolist())) for each in takers]
        #: By seat, row and outcome: whether that seat takes that row.
        self.outcomes = (
            np.arange(len(unseen))[:, None, None] == np.array(list(product(*possible))).T
        )
        steps = [prod(map(len, possible[number + 1 :])) for number in range(len(rows))]
        #: By row, for the cards that could land in it. Their sum is the number of an outcome.
        self.parts = [
            step * np.searchsorted(seats, taker)
            for step, seats, taker in zip(steps, possible, takers, strict=True)
        ]

    @property
    def size(self) -> int:
        """Of the biggest array, which has every place but one."""
        return prod(sorted(len(self.decks[seat]) for seat, _ in self.places)[1:])

    def chances(self, axis: int, filled: frozenset[int]) -> tuple[Array, int]:
        """Of each rank's being drawn for a place, and how many cards it is drawn from."""
        seat, _ = self.places[axis]
        counts = list(self.decks[seat].values())
        drawn = [other for other in filled if self.places[other][0] == seat]
        ranks, left = range(len(counts)), self.along(axis, counts)
        for other in drawn:
            left = left - (self.along(other, ranks) == self.along(axis, ranks))
        cards = sum(counts) - len(drawn)
        return (left / cards).astype(np.float32), cards

    def along(self, axis: int, values: Sequence[int]) -> Array:
        return np.array(values).reshape(put((1,) * len(self.places), axis, -1))

    def _alike(self, seat: Seat, deck: tuple[int, ...]) -> dict[Rank, int]:
        """Where a seat only has known cards to answer, most ranks do just what another does."""
        free = [row for row in self.rows if not row.money[seat]]
        known = all(row.money.count(None) == 1 for row in free)
        groups: dict[object, list[Rank]] = {}
        for rank, count in zip(RANKS, deck, strict=True):
            does = known and tuple(row.markers.leader(put(row.money, seat, rank)) for row in free)
            groups.setdefault(does or rank, []).extend([rank] * count)
        return {ranks[0]: len(ranks) for ranks in groups.values() if ranks}

    def _taker(self, number: int) -> Array:
        money, markers = self.rows[number]
        cards = []
        for seat, card in zip(map(Seat, range(len(money))), money, strict=True):
            rank = card or self.along(self.places.index((seat, number)), list(self.decks[seat]))
            cards.append((rank + markers.boost(seat)) * (-1 if markers.lowest_wins else 1))
        stacked = np.stack(np.broadcast_arrays(*cards))
        return np.where((stacked == stacked.max(0)).sum(0) == 1, stacked.argmax(0), _NOBODY)


# The moves that answer a joker all leave the same places.
_places = lru_cache(maxsize=2)(_Places)


def _places_of(situation: Situation) -> _Places:
    rows = (_Row(row.money, row.markers) for row in situation.rows if not all(row.laid))
    return _places(tuple(rows), situation.unseen)


def _results(situation: Situation, places: _Places, layouts: Array) -> Array:
    """By layout, seat and outcome: the share of the win."""
    rows, view = situation.rows, situation.view
    votes = np.array([row.vote.votes for row in rows], float)
    worths = votes[layouts] * [row.markers.multiplier for row in rows]
    full = np.array([all(row.laid) for row in rows])
    leaders = np.array([_NOBODY if row.leader is None else row.leader for row in rows])
    banked = view.totals + worths[:, full] @ (leaders[full, None] == view.seats)
    totals = banked.T[..., None] + worths[:, ~full] @ places.outcomes
    highest = (totals == totals.max(0)).astype(np.float32)
    shares: Array = (highest / highest.sum(0)).swapaxes(0, 1)
    return shares


class _Ending:
    """Values are by layout, then seat, then place. The last seat's share is what the rest leave.

    The first layout is the present one with its joker still to come, and the others have had it.
    """

    def __init__(self, situation: Situation, jokers: tuple[int, ...]) -> None:
        self._situation, self._jokers = situation, jokers
        self._open = _places_of(situation)
        results = _results(situation, self._open, _LAYOUTS if any(jokers) else _LAYOUTS[:1])
        self.setting_up = 5 * results.size + _STEP_WORK
        layouts = [0]
        self._swaps: list[range] = []
        for seat, count in enumerate(jokers):
            best = _unbeaten(results[:, seat]) if count else []
            self._swaps.append(range(len(layouts), len(layouts) + len(best)))
            layouts += best
        self._kept = results[layouts]
        self._decided = bool((self._kept == results[:1, :, :1]).all())
        self._known: dict[frozenset[int], Array] = {}
        self.key = self._open.rows, self._kept.tobytes(), tuple(self._swaps)

    @property
    def work(self) -> int:
        layouts, seats, _ = self._kept.shape
        cards = len(self._open.places)
        numbers = cards * self._open.size * layouts * (seats - 1)
        return 0 if self._decided else numbers + _STEP_WORK * 2**cards

    def solve(self) -> list[float]:
        if self._decided:
            shares = self._kept[0, :-1, 0].tolist()
        else:
            shares = self._value(frozenset(), self._situation.turn)[0].ravel().tolist()
        return [max(round(each, 5), 0.0) for each in (*shares, 1 - sum(shares))]

    def _value(self, filled: frozenset[int], seat: Seat) -> Array:
        """When these places are filled, and this seat is to draw."""
        if filled in self._known:
            return self._known[filled]
        places, following = self._open.places, next_in(self._situation.view.order, seat)
        free = [n for n, (owner, _) in enumerate(places) if owner == seat and n not in filled]
        drawn = free[0]
        chances, cards = self._open.chances(drawn, filled)
        if len(filled) == len(places) - 1:
            value = self._last_card(drawn, chances)
        else:
            ways = [self._value(filled | {n}, following).swapaxes(2 + n, 2 + drawn) for n in free]
            value = (_best(ways, seat) * chances).sum(2 + drawn, keepdims=True)
        if jokers := self._jokers[seat]:
            swapped = _best([value[layout : layout + 1] for layout in self._swaps[seat]], seat)
            value[:1] += jokers / (jokers + cards) * (swapped - value[:1])
        self._known[filled] = value
        return value

    def _last_card(self, axis: int, chances: Array) -> Array:
        """Only who takes its row matters, which saves an axis."""
        _, row = self._open.places[axis]
        last = self._open.parts[row]
        others = [part for number, part in enumerate(self._open.parts) if number != row]
        outcome = sum(others, self._open.along(axis, [0]))
        ways = [
            self._kept[:, :-1].take(outcome + part, axis=-1)
            * (chances * (last == part)).sum(axis, keepdims=True)
            for part in sorted(set(last.ravel().tolist()))
        ]
        value: Array = reduce(np.add, ways)
        return value


def _best(ways: Sequence[Array], seat: Seat) -> Array:
    """Entry by entry, whichever is best for this seat. Of equals, the first."""

    def own(way: Array) -> Array:
        return way[:, seat : seat + 1] if seat < way.shape[1] else -way.sum(1, keepdims=True)

    return reduce(lambda one, other: np.where(own(other) > own(one) + _ROUNDING, other, one), ways)


def _unbeaten(results: Array) -> list[int]:
    """The layouts worth choosing: no other does as well however the rows fall."""
    firsts = {each.tobytes(): layout for layout, each in reversed(list(enumerate(results)))}
    layouts = sorted(firsts.values())
    matched = (results[layouts, None] <= results[layouts]).all(-1).sum(1)
    return [layout for layout, times in zip(layouts, matched, strict=True) if times == 1]
