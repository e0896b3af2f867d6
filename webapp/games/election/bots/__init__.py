"""Election's computer players. Each sees one seat's view and nothing else."""

from collections.abc import Callable
from math import ceil
from random import Random

from webapp.games.election.bots import baselines, prices
from webapp.games.election.bots.hints import explain
from webapp.games.election.bots.spots import (
    MIDDLE_RANK,
    Spot,
    best_swap,
    free_spots,
    full_deck_edge,
    mover,
    outcome,
)
from webapp.games.election.cards import Rank
from webapp.games.election.moves import Move, Place
from webapp.games.election.view import View
from webapp.games.protocol import Hint, Level

#: In votes. A smaller expected gain is not worth disturbing the table for.
LEAST_SWAP_GAIN = 0.25


def easy(view: View, rng: Random) -> Move:
    """Take a win if one is in sight. High cards go on some big bloc, and low on a small one."""
    card = view.drawn
    if card is None:
        return baselines.swap_settled(view)
    free = free_spots(view)
    wins = [spot for spot in free if spot.theirs and spot.theirs < card]
    unbeaten = [spot for spot in free if not spot.theirs or spot.theirs == card]
    high = card >= MIDDLE_RANK
    sensible = _smallest_first(wins or (unbeaten if high else []) or free)
    half = ceil(len(sensible) / 2)
    return Place(mover(view), rng.choice(sensible[-half:] if high else sensible[:half]).slot)


def medium(view: View, rng: Random) -> Move:
    """Play where this card gains most over an average one. It counts no cards."""
    card = view.drawn
    if card is None:
        return baselines.swap_settled(view)
    free = free_spots(view)
    if view.options.face_down:  # With no cards to answer, match the bloc's size to the rank.
        choice = _smallest_first(free)[int((card - Rank.TWO + 0.5) / len(Rank) * len(free))]
    else:
        choice = max(free, key=lambda spot: spot.votes * _above_average(card, spot))
    return Place(mover(view), choice.slot)


def _smallest_first(spots: list[Spot]) -> list[Spot]:
    return sorted(spots, key=lambda spot: spot.votes)


def _above_average(card: Rank, spot: Spot) -> float:
    if spot.theirs is None:
        return full_deck_edge(card)
    return outcome(card, spot.theirs) + full_deck_edge(spot.theirs)


def hard(view: View, rng: Random) -> Move:
    """Count both decks, and play where the card most exceeds what a later one could earn."""
    if view.drawn is None:
        return best_swap(view, prices.edges(view), LEAST_SWAP_GAIN)
    surpluses = prices.surpluses(view, view.drawn)
    return Place(mover(view), max(surpluses, key=surpluses.__getitem__))


def hint(view: View, rng: Random) -> Hint[Move]:
    return explain(view, hard(view, rng))


BOTS: dict[str, Callable[[View, Random], Move]] = {
    Level.EASY: easy,
    Level.MEDIUM: medium,
    Level.HARD: hard,
    "greedy": baselines.greedy,
    "random": baselines.at_random,
}
