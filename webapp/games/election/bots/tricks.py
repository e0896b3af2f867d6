"""What each use of a dirty trick would gain, for a bot with its own idea of a row's value."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from webapp.games.election.bots.spots import mover
from webapp.games.election.cards import Rank
from webapp.games.election.moves import Keep, Move, Slot, UseTrick
from webapp.games.election.view import Change, SeenContest, View

#: In votes: what a row, real or imagined, is worth to the player to move.
Value = Callable[[Slot, SeenContest], float]


def gains(view: View, value: Value) -> dict[UseTrick, float]:
    value = cache(value)  # The 45 pivots share their rows.
    turned_up = next_vote(view)

    def gain(change: Change) -> float:
        slot, before, after = change
        if after:
            return value(slot, after) - value(slot, before)
        more = before.markers.multiplier * (turned_up - before.vote.votes)
        return more * _per_vote(value, slot, before)

    uses = (move for move in view.legal if isinstance(move, UseTrick))
    return {move: sum(map(gain, view.preview(move))) for move in uses}


def best_use(view: View, value: Value, least_gain: float) -> Move:
    good = {move: gain for move, gain in gains(view, value).items() if gain > least_gain}
    return max(good, key=good.__getitem__) if good else Keep(mover(view))


def _per_vote(value: Value, slot: Slot, row: SeenContest) -> float:
    """What each further vote in a row would add to its value."""
    small, big = row._replace(vote=Rank.TWO), row._replace(vote=Rank.TEN)
    return (value(slot, big) - value(slot, small)) / (big.worth - small.worth)


def next_votes(view: View) -> dict[Rank, float]:
    """The chances for the card that a census turns up. A ten stands for the face cards too."""
    buried = view.buried_votes
    possible = list((view.unseen_votes() - Counter(buried)).elements()) or buried[:1]
    counts = Counter(Rank.TEN if card.votes == Rank.TEN else card for card in possible)
    return {card: count / len(possible) for card, count in counts.items()}


def next_vote(view: View) -> float:
    """What that card is worth, on average."""
    return sum(card.votes * chance for card, chance in next_votes(view).items())
