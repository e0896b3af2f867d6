"""What each free slot is worth keeping, which is how the hard bot counts votes under house rules.

Matching each side's unseen ranks to its free slots gives each slot a price: what a later card could
be expected to earn there. A card belongs where its payoff most exceeds the price.
"""

from collections.abc import Sequence
from functools import cache
from math import exp, sqrt
from typing import NamedTuple

from webapp.games.election.bots import tricks
from webapp.games.election.bots.habits import Expected, hidden_cards
from webapp.games.election.bots.matching import ByRank, Matching, answered, shares, times
from webapp.games.election.bots.odds import cost_of_loss, odds, plain_edges
from webapp.games.election.bots.situation import Situation
from webapp.games.election.bots.spots import banked, mover
from webapp.games.election.cards import Rank
from webapp.games.election.moves import SLOTS, Keep, Move, Place, Slot, Swap
from webapp.games.election.view import SeenContest, View
from webapp.games.protocol import Seat

#: In votes. Cards come one at a time, so no side can match them to slots perfectly. The fewer it
#: has left to choose among, the softer the match: see `_softness`.
SOFTNESS = 1.8
SECRET_SOFTNESS = 4.0
#: A joker or a trick upsets everyone's plans, so whole rows are valued more softly still.
UPSET_SOFTNESS = 4.0
#: Laying before a rival at a slot gives them the last word there. That costs this much for each
#: vote at stake and each card still to come.
LAST_WORD_COST = 0.05
#: In votes. Laying first also saves their exposed cards to be answered later.
WAITING_BONUS = 0.8
#: In votes, with one round to play: a rival this far ahead of another is e times the threat.
THREAT_GAP = 15.0
#: Stands in for no choice at all, which would make a match infinitely soft.
_LEAST_CHOICE = 0.01


class _Caution(NamedTuple):
    """How warily to lay a card that rivals can still answer."""

    waiting_bonus: float
    last_word_cost: float
    #: For each vote, times the variance of a win: a card that may or may not hold invites a raise.
    doubt_cost: float
    #: How much more sharply the rivals answer between them than each does alone.
    sharpness: float


_AGAINST_ONE = _Caution(WAITING_BONUS, LAST_WORD_COST, doubt_cost=0, sharpness=1)
_AGAINST_SEVERAL = _Caution(1.1, 0.04, doubt_cost=0.5, sharpness=1.25)


class Outlook:
    """The table as the player to move expects it to fill up."""

    def __init__(self, view: View, chances: Sequence[ByRank]) -> None:
        self._view, self._me = view, mover(view)
        self._threats = _threats(view)
        self._caution = _AGAINST_ONE if len(self._threats) == 1 else _AGAINST_SEVERAL
        secret = view.options.face_down
        self._expected = hidden_cards(view, chances) if secret else _answers(view, chances)
        most_to_lay = max(len(_free(view, rival)) for rival in self._threats)
        self._rival_softness = _softness(view, most_to_lay) / self._caution.sharpness
        payoffs = {slot: self._payoffs(slot, row) for slot, row in _free(view, self._me)}
        undrawn = len(payoffs) - bool(view.drawn)
        softness = SECRET_SOFTNESS if secret else _softness(view, undrawn)
        self.mine = Matching.of(payoffs, chances[self._me], softness)

    def value(self, slot: Slot, row: SeenContest) -> float:
        """What this row would add to the player's lead, if it lay at that slot."""
        payoffs, card = self._payoffs(slot, row), row.money[self._me]
        return payoffs[card - Rank.TWO] if card else self.mine.price_of(payoffs)

    def surplus(self, slot: Slot, card: Rank) -> float:
        """By how many votes this card beats the price of a free slot."""
        surplus = self.mine.payoffs[slot][card - Rank.TWO] - self.mine.prices[slot]
        return surplus if self._view.options.face_down else surplus - self._last_word(slot, card)

    def _last_word(self, slot: Slot, card: Rank) -> float:
        """In votes: the price of showing this card to the rivals who have yet to lay there."""
        row = self._view.contests[slot]
        win = odds(row, self._me, self._expected(slot, row)).wins[card - Rank.TWO]
        bonus, last_word_cost, doubt_cost, _ = self._caution
        cost = last_word_cost * len(self.mine.prices) + doubt_cost * win * (1 - win)
        to_come = 1 - sum(row.laid) / len(self._threats)
        return to_come * (cost * row.worth - bonus)

    def _payoffs(self, slot: Slot, row: SeenContest) -> ByRank:
        chances = odds(row, self._me, self._expected(slot, row))
        loss = cost_of_loss(row, self._me, self._threats)
        if self._view.options.face_down:
            return times(row.worth, chances.edge(loss))
        return answered(*chances, row.worth, loss, self._rival_softness)


def appraise(now: Situation) -> dict[Move, float]:
    """In votes, what the prices make of each legal move. Only the differences mean anything."""
    view, me = now.view, now.turn
    outlook = Outlook(view, now.decks)
    if view.drawn:
        return {Place(me, slot): outlook.surplus(slot, view.drawn) for slot in now.free(me)}
    worths: dict[Move, float] = {Keep(me): 0}
    if view.trick:
        worths.update(tricks.gains(view, outlook.value).items())
        return worths
    value = cache(lambda slot, vote: outlook.value(slot, now.rows[slot]._replace(vote=vote)))
    for move in view.legal:
        if isinstance(move, Swap):
            low, high = now.rows[move.low].vote, now.rows[move.high].vote
            swapped = value(move.low, high) + value(move.high, low)
            worths[move] = swapped - value(move.low, low) - value(move.high, high)
    return worths


def _softness(view: View, cards: int) -> float:
    """For a side with so many cards still to draw. Its last card has no choice of slot."""
    choice = max(cards - 1, _LEAST_CHOICE)
    least = SOFTNESS if view.drawn else UPSET_SOFTNESS
    return least * (1 + 2 / (len(view.seats) - 1) / choice)


def _threats(view: View) -> dict[Seat, float]:
    """How much of a vote is lost when each rival takes one. The leader's hurt most."""
    rivals = [seat for seat in view.seats if seat != view.seat]
    gap = THREAT_GAP * sqrt(1 + view.options.rounds - view.round)
    totals = banked(view, view.contests)
    weights = shares([exp(totals[rival] / gap) for rival in rivals])
    return dict(zip(rivals, weights, strict=True))


def _answers(view: View, chances: Sequence[ByRank]) -> Expected:
    """The same for every row: how readily each rank is spent by rivals who can see the table."""
    supplies = list(chances)
    for rival in view.seats:
        if rival != view.seat:
            payoffs = {
                slot: times(row.worth, plain_edges(row, rival, chances))
                for slot, row in _free(view, rival)
            }
            softness = _softness(view, len(payoffs))
            supplies[rival] = Matching.of(payoffs, chances[rival], softness).supply
    return lambda slot, row: supplies


def _free(view: View, seat: Seat) -> list[tuple[Slot, SeenContest]]:
    return [(slot, view.contests[slot]) for slot in SLOTS if not view.contests[slot].laid[seat]]
