"""Fixed ways to play Election, for the arena to measure the bots against."""

from random import Random

from webapp.games.election.bots.spots import best_swap, free_spots, mover, outcome, spots
from webapp.games.election.cards import Rank
from webapp.games.election.moves import Move, Place
from webapp.games.election.view import View


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.legal)


def greedy(view: View, rng: Random) -> Move:
    """Take the best win in sight; else open the biggest bloc with a 9 or better; else dump."""
    card = view.drawn
    if card is None:
        return swap_settled(view)
    free = free_spots(view)
    if wins := [spot for spot in free if spot.theirs and spot.theirs < card]:
        choice = max(wins, key=lambda spot: (spot.votes, spot.theirs))
    elif card >= Rank.NINE and (empty := [spot for spot in free if not spot.contested]):
        choice = max(empty, key=lambda spot: spot.votes)
    else:
        choice = min(free, key=lambda spot: spot.votes)
    return Place(mover(view), choice.slot)


def swap_settled(view: View) -> Move:
    """The swap that gains most among the slots where both cards are showing."""
    settled = {
        spot.slot: float(outcome(spot.mine, spot.theirs))
        for spot in spots(view)
        if spot.mine and spot.theirs
    }
    return best_swap(view, settled)
