"""What each free slot is worth keeping, which is how the hard bot decides.

Matching each side's unseen ranks to its free slots gives each slot a price: what a later card could
be expected to earn there. A card belongs where its payoff most exceeds the price.
"""

from statistics import fmean, linear_regression, pvariance

from webapp.games.election.bots.matching import (
    RANKS,
    ByRank,
    Matching,
    dot,
    draw_chances,
    edge_over,
    surely,
    times,
)
from webapp.games.election.bots.spots import Spot, full_deck_edge, mover, outcome, spots
from webapp.games.election.cards import Rank
from webapp.games.election.moves import Slot
from webapp.games.election.state import Happened, other
from webapp.games.election.view import View

_FULL_DECK_EDGE = [full_deck_edge(rank) for rank in RANKS]
_EDGE_VARIANCE = pvariance(_FULL_DECK_EDGE)

#: In votes. Cards come one at a time, so neither side can match them to slots perfectly.
SOFTNESS = 7.0
#: Laying first at a slot gives the other side the last word there. That costs this much for each
#: vote at stake and each card still to come.
LAST_WORD_COST = 0.06
#: In votes. Laying first also saves their exposed cards to be answered later.
WAITING_BONUS = 1.3

#: In a secret ballot: how strongly a typical player puts high cards on big blocs (0 is not at all),
#: and how many cards of this player's own count for as much as that assumption.
USUAL_LEAN = 0.25
USUAL_LEAN_WEIGHT = 10
SECRET_SOFTNESS = 4.0


def surpluses(view: View, card: Rank) -> dict[Slot, float]:
    """For each free slot, by how many votes this card beats the price."""
    table = spots(view)
    mine, _ = _matchings(view, table)
    surplus = {
        slot: mine.payoffs[slot][RANKS.index(card)] - price for slot, price in mine.prices.items()
    }
    for slot in surplus:
        if not (table[slot].contested or view.options.face_down):
            surplus[slot] += WAITING_BONUS - LAST_WORD_COST * table[slot].votes * len(surplus)
    return surplus


def edges(view: View) -> dict[Slot, float]:
    """The outcome to expect at each slot, from -1 for a sure loss to 1 for a sure win."""
    table = spots(view)
    mine, theirs = _matchings(view, table)
    return {
        spot.slot: dot(
            surely(spot.mine) if spot.mine else mine.spent_at(spot.slot),
            edge_over(surely(spot.theirs) if spot.theirs else theirs.spent_at(spot.slot)),
        )
        for spot in table
    }


def _matchings(view: View, table: list[Spot]) -> tuple[Matching, Matching]:
    """Mine and theirs."""
    my_chances = draw_chances(view.unseen_money(mover(view)))
    their_chances = draw_chances(view.unseen_money(other(mover(view))))
    free = [spot for spot in table if not spot.mine]
    if view.options.face_down:
        theirs = _blind_matching(view, table, their_chances)
        payoffs = {
            spot.slot: times(spot.votes, edge_over(theirs.spent_at(spot.slot))) for spot in free
        }
        return Matching.of(payoffs, my_chances, SECRET_SOFTNESS), theirs
    theirs = _answering_matching(table, their_chances, edge_over(my_chances))
    payoffs = {spot.slot: _my_payoffs(spot, theirs) for spot in free}
    return Matching.of(payoffs, my_chances, SOFTNESS), theirs


def _answering_matching(table: list[Spot], chances: ByRank, blind_edge: ByRank) -> Matching:
    """Their cards to come, when they can see mine."""
    payoffs = {
        spot.slot: times(spot.votes, edge_over(surely(spot.mine)) if spot.mine else blind_edge)
        for spot in table
        if not spot.theirs
    }
    return Matching.of(payoffs, chances, SOFTNESS)


def _blind_matching(view: View, table: list[Spot], chances: ByRank) -> Matching:
    """All their cards of a secret ballot, each chosen for the bloc that lay there at the time."""
    votes = {spot.slot: spot.votes for spot in table}
    for event in view.log:
        if event.round == view.round and event.kind is Happened.LAID and event.seat != view.seat:
            votes[event.slots[0]] = event.votes[0].votes
    preference = times(_lean(view), _FULL_DECK_EDGE)
    return Matching.of({slot: times(votes[slot], preference) for slot in votes}, chances, 1)


def _lean(view: View) -> float:
    """How strongly they put high cards on big blocs, going by the rounds already counted."""
    laid = [
        (contest.vote.votes, full_deck_edge(card))
        for result in view.results
        for contest in result.contests
        if (card := contest.money[other(mover(view))])
    ]
    if len({votes for votes, _ in laid}) < 2:
        return USUAL_LEAN
    slope, _ = linear_regression(*zip(*laid, strict=True))
    seen = slope / _EDGE_VARIANCE
    return fmean((USUAL_LEAN, seen), weights=(USUAL_LEAN_WEIGHT, len(laid)))


def _my_payoffs(spot: Spot, theirs: Matching) -> ByRank:
    if spot.theirs:
        return [spot.votes * outcome(rank, spot.theirs) for rank in RANKS]
    return theirs.payoff_for_opening(spot.votes)
