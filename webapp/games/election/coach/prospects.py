"""What there is to go on in a view: who is likely to take each row, and what is still to come."""

from collections.abc import Sequence
from math import tanh
from statistics import fmean
from typing import NamedTuple

from webapp.games.election.bots.habits import hidden_cards
from webapp.games.election.bots.matching import RANKS, ByRank, Matching, dot, times
from webapp.games.election.bots.odds import counted_chances, odds, plain_edges
from webapp.games.election.bots.spots import MIDDLE_RANK
from webapp.games.election.cards import VOTE_DECK, Rank
from webapp.games.election.moves import SLOTS
from webapp.games.election.view import SeenContest, View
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
    joker_in_hand: float
    trick_in_hand: float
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
    #: To be drawn this round, or in hand.
    jokers: float
    tricks: float


class Prospects(NamedTuple):
    #: By seat: its total, and the full rows that it leads.
    banked: Sequence[float]
    assets: Sequence[Assets]
    doubts: Doubts


def prospects(view: View, after_move: Sequence[SeenContest] | None = None) -> Prospects:
    """Of the view as it is, or with the rows as the viewer's move would leave them."""
    rows, holder = (after_move, None) if after_move else (view.contests, view.turn)
    seats, decks = view.seats, counted_chances(view)
    expected = _expected(view, rows, decks)
    banked = [float(total) for total in view.totals]
    aimed, blind = [0.0] * len(seats), [0.0] * len(seats)
    variance = 0.0
    for row, cards in zip(rows, expected, strict=True):
        if all(row.money):
            if row.leader is not None:
                banked[row.leader] += row.worth
            continue
        for seat, chance, by_luck in zip(
            seats, takers(row, cards), takers(row, decks), strict=True
        ):
            aimed[seat] += row.worth * chance
            blind[seat] += row.worth * by_luck
            variance += row.worth**2 * chance * (1 - chance) / len(seats)

    later, rivals = view.options.rounds - view.round, len(seats) - 1
    later_votes = later * len(SLOTS) * fmean(each.votes for each in view.unseen_votes().elements())
    empty = sum(row.worth for row in rows if not any(row.laid))
    likely = [banked[seat] + aimed[seat] for seat in seats]
    rounds_to_play = later + fmean([not laid for row in rows for laid in row.laid])
    jokers, tricks, assets = 0.0, 0.0, []
    for seat in seats:
        free = [row for row in rows if not row.laid[seat]]
        joker_rate, trick_rate = upset_rates(view, seat)
        joker, trick = seat == holder and view.joker, seat == holder and bool(view.trick)
        draws = len(free) + later * len(SLOTS)
        jokers += joker + joker_rate * len(free)
        tricks += trick + trick_rate * len(free)
        ahead = sum(tanh((likely[seat] - other) / CLEAR_LEAD) for other in likely) / rivals
        assets.append(
            Assets(
                aimed=aimed[seat],
                blind=blind[seat],
                answers=sum(row.worth * sum(row.laid) for row in free) / rivals,
                last_word=empty * view.order.index(seat) / rivals,
                joker_in_hand=joker,
                trick_in_hand=trick,
                jokers_to_come=joker_rate * draws,
                tricks_to_come=trick_rate * draws,
                deck=(dot(decks[seat], RANKS) - MIDDLE_RANK) * later_votes / len(RANKS),
                draws_first_next=ahead if later else 0,
                exposed=(likely[seat] - fmean(likely)) * min(rounds_to_play, 2),
            )
        )
    left_over = 1 - later * len(SLOTS) / (len(VOTE_DECK) - view.round * len(SLOTS))
    later_tricks = later * fmean(upset_rates(view, seat)[1] for seat in seats) * len(SLOTS)
    doubts = Doubts(variance, later, later * left_over, later_tricks, jokers, tricks)
    return Prospects(banked, assets, doubts)


def takers(row: SeenContest, cards: Sequence[ByRank]) -> list[float]:
    """By seat, the chance of taking a row whose unknown cards fall by `cards`."""
    chances = []
    for seat, card in enumerate(row.money):
        wins = odds(row, Seat(seat), cards).wins
        chances.append(wins[card - Rank.TWO] if card else dot(wins, cards[seat]))
    return chances


def upset_rates(view: View, seat: Seat) -> tuple[float, float]:
    """How many jokers, and how many tricks, a seat can expect to draw for each card it lays."""
    cards = view.unseen_money(seat).total() + 1
    return view.jokers_left(seat) / cards, len(view.tricks_left(seat)) / cards


def _expected(
    view: View, rows: Sequence[SeenContest], decks: Sequence[ByRank]
) -> list[list[ByRank]]:
    """By slot and then seat: the chance of each rank lying there at the count."""
    secret = view.options.face_down
    expected = hidden_cards(view, decks) if secret else [list(decks) for _ in SLOTS]
    for seat in view.seats:
        if secret and seat != view.seat:
            continue
        payoffs = {
            slot: times(row.worth, plain_edges(row, seat, expected[slot] if secret else decks))
            for slot, row in zip(SLOTS, rows, strict=True)
            if not row.laid[seat]
        }
        matching = Matching.of(payoffs, decks[seat], SOFTNESS)
        for slot in payoffs:
            expected[slot][seat] = matching.spent_at(slot)
    return expected
