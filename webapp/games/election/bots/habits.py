"""Reading a secret ballot: what a rival's choice of row says about the card laid there.

A choice is known by its span: where the row stood among those that its player had free, from 0 (the
smallest) to 1 (the biggest). Counted rounds show which ranks a rival sends to which spans.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp, log
from operator import mul, sub
from typing import NamedTuple

from webapp.games.election.bots.matching import RANKS, ByRank, Matching, shares
from webapp.games.election.bots.spots import full_deck_edge, pull
from webapp.games.election.cards import Rank, Trick
from webapp.games.election.markers import Markers
from webapp.games.election.moves import SLOTS, Slot
from webapp.games.election.state import Contest, Event, Happened, RoundResult
from webapp.games.election.view import SeenContest, View
from webapp.games.protocol import Seat

#: How strongly a typical player puts high cards on big blocs, for each tenth of a span (0 is not at
#: all), and how many cards of this player's own count for as much as that assumption.
USUAL_LEAN = 0.25
USUAL_LEAN_WEIGHT = 10
#: In ranks: where a rival sent one card says something of where they send those near it.
LIKENESS = 1.5

_PARTS = 10

#: For a row at a slot, real or imagined. By seat, the chance of each rank lying there at the count.
Expected = Callable[[Slot, SeenContest], list[ByRank]]


class Span(NamedTuple):
    low: float
    high: float


class Habit:
    def __init__(self, below: Sequence[ByRank]) -> None:
        #: For each tenth from 0 to 1, the chance that each rank is sent to a span below it.
        self.below = below
        self._sent: dict[Span, ByRank] = {}

    def sends_to(self, span: Span) -> ByRank:
        """The chance that each rank, once drawn, is sent there."""
        if span not in self._sent:
            self._sent[span] = list(map(sub, self._below(span.high), self._below(span.low)))
        return self._sent[span]

    def _below(self, point: float) -> ByRank:
        part = min(int(point * _PARTS), _PARTS - 1)
        past = point * _PARTS - part
        pairs = zip(self.below[part], self.below[part + 1], strict=True)
        return [low + past * (high - low) for low, high in pairs]


class _Rival:
    """What one rival has laid in this round, and will lay, going by their habit."""

    def __init__(self, view: View, seat: Seat, habit: Habit, deck: ByRank, start: int) -> None:
        self._habit = habit
        free = {slot: pull(row) for slot, row in _by_slot(view.contests) if not row.laid[seat]}
        self._sizes = list(free.values())
        self.laid = {
            slot: shares(list(map(mul, deck, habit.sends_to(span))))
            for slot, span in _choices(view.contests, view.log[start:], seat, free)
        }
        self._likings: dict[int, ByRank] = {}
        # Ranks compete for the rows still free: not every high card can have the biggest.
        likings = {slot: self._liking(size) for slot, size in free.items()}
        self._matching = Matching.of(likings, deck, softness=1)

    def will_lay(self, size: int) -> ByRank:
        return self._matching.spent_on(self._liking(size))

    def _liking(self, size: int) -> ByRank:
        if size not in self._likings:
            among = self._sizes if size in self._sizes else [*self._sizes, size]
            self._likings[size] = list(map(log, self._habit.sends_to(_span(size, among))))
        return self._likings[size]


def hidden_cards(view: View, chances: Sequence[ByRank]) -> Expected:
    """A card already laid stays at its slot. One still to come goes by what the row is worth."""
    start = next(index for index, event in enumerate(view.log) if event.round == view.round)
    habits = _habits(view.results, view.log[:start], view.seats)
    rivals = {
        seat: _Rival(view, seat, habits[seat], chances[seat], start)
        for seat in view.seats
        if seat != view.seat
    }

    def expected(slot: Slot, row: SeenContest) -> list[ByRank]:
        cards = list(chances)
        for seat, rival in rivals.items():
            cards[seat] = rival.laid[slot] if row.laid[seat] else rival.will_lay(pull(row))
        return cards

    return expected


@lru_cache(maxsize=256)
def _habits(
    results: tuple[RoundResult, ...], events: tuple[Event, ...], seats: tuple[Seat, ...]
) -> list[Habit]:
    seen: list[list[tuple[Rank, Span]]] = [[] for _ in seats]
    for number, result in enumerate(results, 1):
        of_round = [event for event in events if event.round == number]
        for seat in seats:
            for slot, span in _choices(result.contests, of_round, seat, ()):
                if card := result.contests[slot].money[seat]:
                    seen[seat].append((card, span))
    return list(map(_habit, seen))


def _habit(seen: list[tuple[Rank, Span]]) -> Habit:
    """The usual lean, bent towards the choices that this player has been seen to make."""
    by_rank = []
    spreads = [(card, _spread(span)) for card, span in seen]
    for rank in RANKS:
        usual = shares([exp(USUAL_LEAN * full_deck_edge(rank) * part) for part in range(_PARTS)])
        counts = [share * USUAL_LEAN_WEIGHT / len(RANKS) for share in usual]
        for card, spread in spreads:
            if abs(card - rank) <= 2 * LIKENESS:
                alike = exp(-(((card - rank) / LIKENESS) ** 2) / 2)
                counts = [count + alike * more for count, more in zip(counts, spread, strict=True)]
        by_rank.append([0.0, *accumulate(shares(counts))])
    return Habit(list(zip(*by_rank, strict=True)))


def _spread(span: Span) -> list[float]:
    """A choice over the tenths. The wider its span, the less of a choice it was."""
    width = span.high - span.low
    overlaps = (
        min(span.high, (part + 1) / _PARTS) - max(span.low, part / _PARTS) for part in range(_PARTS)
    )
    return [max(overlap, 0) * (1 - width) / width for overlap in overlaps]


def _choices(
    rows: Sequence[Contest | SeenContest], events: Sequence[Event], seat: Seat, free: Iterable[Slot]
) -> Iterator[tuple[Slot, Span]]:
    """Where each of a seat's cards lies now, and the span it was sent to: a round played back."""
    then = list(rows)
    sizes = [pull(row) for row in rows]
    lies_at, open_slots = list(SLOTS), list(free)
    for event in reversed(events):
        if event.kind is Happened.LAID:
            if event.seat == seat:
                slot = event.slots[0]
                open_slots.append(slot)
                yield lies_at[slot], _span(sizes[slot], [sizes[each] for each in open_slots])
        elif event.trick is Trick.PIVOT:
            if event.slots and event.seat == seat:
                low, high = event.slots
                lies_at[low], lies_at[high] = lies_at[high], lies_at[low]
        else:
            for slot, vote in zip(event.slots, event.votes, strict=True):
                markers = Markers(event.markers[:-1]) if event.markers else then[slot].markers
                then[slot] = Contest(vote, (), markers)
                sizes[slot] = pull(then[slot])


def _span(size: int, among: Iterable[int]) -> Span:
    sizes = sorted(among)
    smaller = sizes.index(size)
    return Span(smaller / len(sizes), (smaller + sizes.count(size)) / len(sizes))


def _by_slot(rows: Sequence[SeenContest]) -> Iterable[tuple[Slot, SeenContest]]:
    return zip(SLOTS, rows, strict=True)
