"""Election's computer players. Each sees one seat's view and nothing else."""

from collections.abc import Callable
from math import ceil
from random import Random

from webapp.games.election.bots import baselines, quirks, tricks
from webapp.games.election.bots.odds import FULL_DECK, plain_edge
from webapp.games.election.bots.spots import LEAST_GAIN, MIDDLE_RANK, by_pull, mover
from webapp.games.election.cards import Rank
from webapp.games.election.moves import Keep, Move, Place
from webapp.games.election.view import View
from webapp.games.protocol import Hint, Level


def easy(view: View, rng: Random) -> Move:
    """Take a win if one is in sight. High cards go on some big bloc, and low on a small one."""
    card = view.drawn
    if view.trick:
        return _any_good_use(view, rng)
    if card is None:
        return baselines.swap_settled(view)
    free = quirks.giving_up(view, card, quirks.chosen_first_by_rivals(view))
    wins = [spot for spot in free if spot.beaten_by(card)]
    unbeaten = [spot for spot in free if not spot.against(card)]
    high = card >= MIDDLE_RANK
    sensible = by_pull(wins or (unbeaten if high else []) or free)
    half = ceil(len(sensible) / 2)
    return Place(mover(view), rng.choice(sensible[-half:] if high else sensible[:half]).slot)


def _any_good_use(view: View, rng: Random) -> Move:
    me, chances = mover(view), [FULL_DECK] * len(view.seats)
    gains = tricks.gains(view, lambda _, row: row.worth * plain_edge(row, me, chances))
    good = [move for move, gain in gains.items() if gain > LEAST_GAIN]
    return rng.choice(good) if good else Keep(me)


def medium(view: View, rng: Random) -> Move:
    """Play where this card gains most over an average one. It counts no cards."""
    card = view.drawn
    if view.joker:
        return baselines.swap_settled(view)
    chances = [FULL_DECK] * len(view.seats)
    if card is None:
        return baselines.look_ahead(view, chances)
    free = quirks.giving_up(view, card, quirks.led_by_a_seven(view))
    if view.options.face_down:  # With no cards to answer, match bloc size to rank.
        free = by_pull(free)
        return Place(mover(view), free[int((card - Rank.TWO + 0.5) / len(Rank) * len(free))].slot)
    return baselines.look_ahead(view, chances, [spot.slot for spot in free])


def hard(view: View, rng: Random) -> Move:
    """Count every deck, and play for the best chance of winning."""
    from webapp.games.election.bots.weighing import Weighing  # NumPy is slow to load.

    return Weighing(view).best


def hint(view: View, rng: Random) -> Hint[Move]:
    from webapp.games.election.hints import advise  # NumPy is slow to load.

    return advise(view)


BOTS: dict[str, Callable[[View, Random], Move]] = {
    Level.EASY: easy,
    Level.MEDIUM: medium,
    Level.HARD: hard,
    "greedy": baselines.greedy,
    "lookahead": baselines.lookahead,
    "sandbagger": baselines.sandbagger,
    "sevens": baselines.sevens,
    "grabber": baselines.grabber,
    "random": baselines.at_random,
}
