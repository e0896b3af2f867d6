"""What there is to go on: who is likely to take each row, and what is still to come."""

from collections.abc import Sequence
from math import tanh
from statistics import fmean
from typing import NamedTuple

from webapp.games.election.bots import classic
from webapp.games.election.bots.habits import hidden_cards
from webapp.games.election.bots.matching import RANKS, ByRank, Matching, dot, times
from webapp.games.election.bots.odds import plain_edges, takers, variance
from webapp.games.election.bots.situation import Situation
from webapp.games.election.bots.spots import MIDDLE_RANK, banked
from webapp.games.election.cards import VOTE_DECK
from webapp.games.election.moves import SLOTS
from webapp.games.protocol import Seat

#: In votes: how loosely good players are expected to match their ranks to their free slots.
SOFTNESS = 3.0
#: In votes: a lead of this much will probably last the round, and so mean drawing first next.
CLEAR_LEAD = 10


class Assets(NamedTuple):
    """What could add to one seat's total. `weights` says how many votes each is worth."""

    #: The votes to expect from open rows, if cards go where they are needed or go blindly.
    aimed: float
    blind: float
    #: The votes at stake where rivals have laid and this seat has not.
    answers: float
    #: The votes at stake in empty rows, the more so the later this seat draws.
    last_word: float
    jokers_to_come: float
    tricks_to_come: float
    #: How far above the middle its unseen ranks are, for each vote of the later rounds.
    deck: float
    draws_first_next: float
    #: Its likely lead, by how much of the game is left: a leader is played against.
    exposed: float


class Doubts(NamedTuple):
    """What could still upset the totals. `weights` says how much variance each brings."""

    open_rows: float
    later_rounds: float
    #: No deck is reshuffled, so the more of one is still to be drawn, the more its luck evens out.
    later_draws: float
    later_tricks: float
    #: To be drawn this round.
    jokers: float
    tricks: float
    #: Always 1. Late in a game, several rivals' choices upset more than the rows' odds say.
    anything: float


class Prospects(NamedTuple):
    #: By seat: its total, and the full rows that it leads.
    banked: Sequence[float]
    assets: Sequence[Assets]
    doubts: Doubts


class _OpenRows(NamedTuple):
    """By seat, the votes to expect as in `Assets`; and their variance."""

    aimed: Sequence[float]
    blind: Sequence[float]
    variance: float


def prospects(now: Situation) -> Prospects:
    view, rows, decks = now.view, now.rows, now.decks
    seats, sure = view.seats, banked(view, rows)
    aimed, blind, in_doubt = _by_network(now, sure) if now.classic else _by_odds(now, decks)
    # The network has allowed for all else in this round.
    to_read = () if now.classic else rows

    later, rivals = view.options.rounds - view.round, len(seats) - 1
    votes = view.unseen_votes().elements() if later else ()
    later_votes = later and later * len(SLOTS) * fmean([each.votes for each in votes])
    empty = sum(row.worth for row in to_read if not any(row.laid))
    likely = [sure[seat] + aimed[seat] for seat in seats]
    rounds_to_play = later + sum(row.laid.count(False) for row in to_read) / len(rows) / len(seats)
    jokers, tricks, assets = 0.0, 0.0, []
    for seat in seats:
        free = [row for row in to_read if not row.laid[seat]]
        joker_rate, trick_rate = now.upset_rates(seat)
        draws = len(free) + later * len(SLOTS)
        jokers += joker_rate * len(free)
        tricks += trick_rate * len(free)
        ahead = sum(tanh((likely[seat] - other) / CLEAR_LEAD) for other in likely) / rivals
        assets.append(
            Assets(
                aimed=aimed[seat],
                blind=blind[seat],
                answers=sum(row.worth * sum(row.laid) for row in free) / rivals,
                last_word=empty * view.order.index(seat) / rivals,
                jokers_to_come=joker_rate * draws,
                tricks_to_come=trick_rate * draws,
                deck=(dot(decks[seat], RANKS) - MIDDLE_RANK) * later_votes / len(RANKS),
                draws_first_next=ahead if later else 0,
                exposed=(likely[seat] - fmean(likely)) * min(rounds_to_play, 2),
            )
        )
    left_over = 1 - later * len(SLOTS) / (len(VOTE_DECK) - view.round * len(SLOTS))
    later_tricks = later * fmean([now.upset_rates(seat)[1] for seat in seats]) * len(SLOTS)
    doubts = Doubts(in_doubt, later, later * left_over, later_tricks, jokers, tricks, 1)
    return Prospects(sure, assets, doubts)


def _by_network(now: Situation, sure: Sequence[int]) -> _OpenRows:
    (lead,) = classic.leads([now], Seat(0))
    first, second = (won - total for won, total in zip(sure, now.view.totals, strict=True))
    to_come = lead.votes - (first - second)
    return _OpenRows((to_come / 2, -to_come / 2), (0, 0), lead.variance / 2)


def _by_odds(now: Situation, decks: Sequence[ByRank]) -> _OpenRows:
    aimed, blind, in_doubt = [0.0] * len(decks), [0.0] * len(decks), 0.0
    for row, cards in zip(now.rows, _expected(now, decks), strict=True):
        if not all(row.money):
            chances = takers(row, cards)
            in_doubt += variance(row.worth, chances)
            for seat, by_luck in enumerate(takers(row, decks)):
                aimed[seat] += row.worth * chances[seat]
                blind[seat] += row.worth * by_luck
    return _OpenRows(aimed, blind, in_doubt)


def _expected(now: Situation, decks: Sequence[ByRank]) -> list[list[ByRank]]:
    """By slot and then seat: the chance of each rank lying there at the count."""
    view, rows = now.view, now.rows
    secret = view.options.face_down
    expected = (
        list(map(hidden_cards(view, decks), SLOTS, rows)) if secret else [list(decks) for _ in rows]
    )
    for seat in view.seats:
        if secret and seat != view.seat:
            continue
        payoffs = {
            slot: times(
                rows[slot].worth, plain_edges(rows[slot], seat, expected[slot] if secret else decks)
            )
            for slot in now.free(seat)
        }
        matching = Matching.of(payoffs, decks[seat], SOFTNESS)
        for slot, payoff in payoffs.items():
            expected[slot][seat] = matching.spent_on(payoff)
    return expected
