"""What hangs on a game's last card, from what the whole room has seen."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from webapp.games.election.cards import Rank
from webapp.games.election.moves import Slot
from webapp.games.election.state import Contest, put
from webapp.games.election.view import View
from webapp.games.protocol import Seat


class Outcome(NamedTuple):
    """Who wins the game if the card is of any rank from `low` to `high`."""

    low: Rank
    high: Rank
    winners: tuple[Seat, ...]


class Stakes(NamedTuple):
    seat: Seat
    slot: Slot
    vote: Rank
    lowest_wins: bool
    #: Lowest ranks first. One that no card left in the deck can bring about is left out.
    outcomes: tuple[Outcome, ...]
    #: The weakest card that does as much for its player as any can, and whether no other does.
    needed: Rank
    exactly: bool
    #: Whose row it is now, if that card would only tie with theirs.
    denied: Seat | None


def of_next_card(view: View) -> Stakes | None:
    """None unless the card that has been drawn is the game's last, and decides who wins."""
    options, seat = view.options, view.turn
    if seat is None or view.round < options.rounds or options.face_down or view.joker or view.trick:
        return None
    if sum(row.laid.count(False) for row in view.contests) > 1:
        return None
    rows = [Contest(row.vote, row.money, row.markers) for row in view.contests]
    left = +replace(view, drawn=None).unseen_money(seat)
    return _stakes(rows, seat, view.totals, left)


def of_last_card(view: View) -> Stakes | None:
    """For a game that was played to its end: what `of_next_card` said before its last move."""
    if not view.scored or view.options.face_down:
        return None
    result, laid = view.results[-1], view.log[-2]
    seat, (slot,) = Seat(laid.seat or 0), laid.slots
    rows = put(result.contests, slot, result.contests[slot].with_money(seat, None))
    return _stakes(rows, seat, result.totals_before, {*+view.unseen_money(seat), laid.money})


def _stakes(
    rows: Sequence[Contest], seat: Seat, totals: Sequence[int], left: Collection[Rank | None]
) -> Stakes | None:
    slot = next(Slot(slot) for slot, row in enumerate(rows) if not row.money[seat])
    row = rows[slot]
    sure = list(totals)
    for each in rows:
        if each is not row and each.leader is not None:
            sure[each.leader] += each.worth

    def winners(card: Rank) -> tuple[Seat, ...]:
        taker = row.with_money(seat, card).leader
        final = [total + row.worth * (n == taker) for n, total in enumerate(sure)]
        return tuple(Seat(n) for n, total in enumerate(final) if total == max(final))

    runs = [(won, list(ranks)) for won, ranks in groupby(Rank, winners)]
    outcomes = tuple(
        Outcome(ranks[0], ranks[-1], won) for won, ranks in runs if set(ranks) & set(left)
    )
    if len(outcomes) < 2:
        return None
    lowest_wins = row.markers.lowest_wins
    best = outcomes[0] if lowest_wins else outcomes[-1]
    needed = best.high if lowest_wins else best.low
    denied = None if row.with_money(seat, needed).leader == seat else row.leader
    return Stakes(
        seat, slot, row.vote, lowest_wins, outcomes, needed, best.low == best.high, denied
    )
