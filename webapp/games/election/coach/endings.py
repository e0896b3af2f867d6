"""The last few cards of a game played face up, where every ending can be counted."""

from collections.abc import Sequence
from itertools import product
from math import prod

from webapp.games.election.bots.matching import RANKS, ByRank, shares
from webapp.games.election.bots.odds import counted_chances
from webapp.games.election.cards import Rank
from webapp.games.election.coach.prospects import takers, upset_rates
from webapp.games.election.state import next_in, put
from webapp.games.election.view import SeenContest, View
from webapp.games.protocol import Seat

Rows = Sequence[SeenContest]


def result(totals: Sequence[int]) -> Sequence[float]:
    """A draw is shared."""
    best = max(totals)
    return shares([total == best for total in totals])


def in_reach(view: View, rows: Rows) -> bool:
    """At most one more card will have a choice of slot."""
    to_lay = sum(not laid for row in rows for laid in row.laid)
    last_round = view.round == view.options.rounds
    return last_round and not view.options.face_down and to_lay <= len(view.seats) + 1


def calm(view: View, rows: Rows) -> float:
    """The chance that nobody draws another joker or trick, which `solve` takes for granted."""
    return prod(
        (1 + sum(upset_rates(view, seat))) ** -len(_free(rows, seat)) for seat in view.seats
    )


def solve(view: View, rows: Rows, turn: Seat) -> Sequence[float]:
    """Each seat's share of the win, when `turn` draws next and lays where it does best."""
    decks = counted_chances(view)
    if len(free := _free(rows, turn)) < 2:
        return _count(view, rows, decks)
    expected = [0.0] * len(decks)
    unseen = view.unseen_money(turn)
    for card, chance in zip(RANKS, decks[turn], strict=True):
        if chance:
            rest = put(tuple(decks), turn, shares([unseen[n] - (n is card) for n in RANKS]))
            ways = (_count(view, laid(rows, slot, turn, card), rest) for slot in free)
            best = max(ways, key=lambda way: way[turn])
            expected = [so_far + chance * more for so_far, more in zip(expected, best, strict=True)]
    return expected


def next_to_draw(view: View, seat: Seat) -> Seat:
    """After this seat's move. A joker or a trick is followed by another draw."""
    return next_in(view.order, seat) if view.drawn else seat


def laid(rows: Rows, slot: int, seat: Seat, card: Rank) -> Rows:
    row = rows[slot]
    money = put(row.money, seat, card)
    row = row._replace(laid=put(row.laid, seat, True), money=money)
    return put(tuple(rows), slot, row._replace(leader=row.markers.leader(money)))


def _free(rows: Rows, seat: Seat) -> list[int]:
    return [slot for slot, row in enumerate(rows) if not row.laid[seat]]


def _count(view: View, rows: Rows, decks: Sequence[ByRank]) -> Sequence[float]:
    """Nobody has a choice left, so each open row falls by the draw, apart from the others."""
    banked, falls = list(view.totals), []
    for row in rows:
        if not all(row.laid):
            chances = takers(row, decks)
            tie = (0, 0, max(0.0, 1 - sum(chances)))
            falls.append([tie, *((n, row.worth, each) for n, each in enumerate(chances) if each)])
        elif row.leader is not None:
            banked[row.leader] += row.worth
    expected = [0.0] * len(banked)
    for ending in product(*falls):
        totals, chance = banked.copy(), 1.0
        for seat, votes, likelihood in ending:
            totals[seat] += votes
            chance *= likelihood
        for seat, share in enumerate(result(totals)):
            expected[seat] += chance * share
    return shares(expected)
