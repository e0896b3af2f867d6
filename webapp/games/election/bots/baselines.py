"""Fixed ways to play Election, for the arena to measure the bots against."""

from collections.abc import Sequence
from random import Random

from webapp.games.election.bots.matching import ByRank, dot
from webapp.games.election.bots.odds import counted_chances, plain_edge, plain_edges
from webapp.games.election.bots.quirks import FEARED, first_choices
from webapp.games.election.bots.spots import best_swap, by_pull, free_spots, mover, settled_outcome
from webapp.games.election.bots.tricks import best_use
from webapp.games.election.cards import Rank
from webapp.games.election.moves import SLOTS, Move, Place, Slot
from webapp.games.election.view import View

#: In votes. A smaller gain than this is only rounding.
NO_GAIN = 1e-9
_BIG_BLOC = 6


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.legal)


def greedy(view: View, rng: Random) -> Move:
    """Take the best win in sight; else open the biggest bloc with a 9 or better; else dump."""
    card, me = view.drawn, mover(view)
    if view.trick:
        return best_use(view, lambda _, row: row.worth * (settled_outcome(row, me) or 0), NO_GAIN)
    if card is None:
        return swap_settled(view)
    free = free_spots(view)
    if wins := [spot for spot in free if spot.beaten_by(card)]:
        choice = max(wins, key=lambda spot: (spot.votes, spot.theirs))
    elif card >= Rank.NINE and (empty := [spot for spot in free if not spot.contested]):
        choice = max(empty, key=lambda spot: spot.pull)
    else:
        choice = min(free, key=lambda spot: spot.pull)
    return Place(me, choice.slot)


def lookahead(view: View, rng: Random) -> Move:
    """Count the cards, and make whichever move leaves the best expected lead."""
    return look_ahead(view, counted_chances(view))


def sandbagger(view: View, rng: Random) -> Move:
    """Give up the biggest blocs with the lowest cards, and outbid the rest by size."""
    card = view.drawn
    if card is None:
        return lookahead(view, rng)
    free = by_pull(free_spots(view))
    place = (card - Rank.FIVE) % len(Rank)  # As if a 2, 3 or 4 came after the ace.
    return Place(mover(view), free[int((place + 0.5) / len(Rank) * len(free))].slot)


def sevens(view: View, rng: Random) -> Move:
    """Greedy, but it uses medium's habit: a 7 opens a big bloc."""
    return (view.drawn is FEARED and _open_a_big_bloc(view)) or greedy(view, rng)


def grabber(view: View, rng: Random) -> Move:
    """Greedy, but it uses easy's habit: a round's first card, from a 5 up, opens a big bloc."""
    grabs = view.drawn and view.drawn >= Rank.FIVE and mover(view) not in first_choices(view)
    return (grabs and _open_a_big_bloc(view)) or greedy(view, rng)


def _open_a_big_bloc(view: View) -> Move | None:
    big = [spot for spot in free_spots(view) if not spot.contested and spot.pull >= _BIG_BLOC]
    return Place(mover(view), by_pull(big)[-1].slot) if big else None


def look_ahead(view: View, chances: Sequence[ByRank], among: Sequence[Slot] = SLOTS) -> Move:
    """The best move by each row's chance of being won, if unknown cards fall by `chances`."""
    me, card, rows = mover(view), view.drawn, view.contests
    if view.trick:
        return best_use(view, lambda _, row: row.worth * plain_edge(row, me, chances), NO_GAIN)
    if card is None:
        edges = {slot: plain_edge(rows[slot], me, chances) for slot in SLOTS}
        return best_swap(view, edges, NO_GAIN)

    def gain(slot: Slot) -> float:
        edges = plain_edges(rows[slot], me, chances)
        return round(rows[slot].worth * (edges[card - Rank.TWO] - dot(edges, chances[me])), 9)

    return Place(me, max((slot for slot in among if not rows[slot].laid[me]), key=gain))


def swap_settled(view: View) -> Move:
    """The swap that gains most among the slots where every card is showing."""
    outcomes = {slot: settled_outcome(view.contests[slot], mover(view)) for slot in SLOTS}
    return best_swap(view, {slot: each for slot, each in outcomes.items() if each is not None})
