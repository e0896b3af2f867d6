"""Election's computer players. Each sees one seat's view and nothing else."""

from collections.abc import Callable
from math import ceil
from random import Random

from webapp.games.election.bots import baselines, prices, tricks
from webapp.games.election.bots.hints import explain
from webapp.games.election.bots.odds import FULL_DECK, plain_edge
from webapp.games.election.bots.spots import MIDDLE_RANK, by_pull, free_spots, mover, swap_gains
from webapp.games.election.cards import Rank
from webapp.games.election.moves import Keep, Move, Place
from webapp.games.election.view import View
from webapp.games.protocol import Hint, Level

#: In votes. A smaller expected gain is not worth disturbing the table for.
LEAST_SWAP_GAIN = 0.25


def easy(view: View, rng: Random) -> Move:
    """Take a win if one is in sight. High cards go on some big bloc, and low on a small one."""
    card = view.drawn
    if view.trick:
        return _any_good_use(view, rng)
    if card is None:
        return baselines.swap_settled(view)
    free = free_spots(view)
    wins = [spot for spot in free if spot.beaten_by(card)]
    unbeaten = [spot for spot in free if not spot.against(card)]
    high = card >= MIDDLE_RANK
    sensible = by_pull(wins or (unbeaten if high else []) or free)
    half = ceil(len(sensible) / 2)
    return Place(mover(view), rng.choice(sensible[-half:] if high else sensible[:half]).slot)


def _any_good_use(view: View, rng: Random) -> Move:
    me, chances = mover(view), [FULL_DECK] * len(view.seats)
    gains = tricks.gains(view, lambda _, row: row.worth * plain_edge(row, me, chances))
    good = [move for move, gain in gains.items() if gain > LEAST_SWAP_GAIN]
    return rng.choice(good) if good else Keep(me)


def medium(view: View, rng: Random) -> Move:
    """Play where this card gains most over an average one. It counts no cards."""
    card = view.drawn
    if view.joker:
        return baselines.swap_settled(view)
    if card and view.options.face_down:  # With no cards to answer, match bloc size to rank.
        free = by_pull(free_spots(view))
        return Place(mover(view), free[int((card - Rank.TWO + 0.5) / len(Rank) * len(free))].slot)
    return baselines.look_ahead(view, [FULL_DECK] * len(view.seats))


def hard(view: View, rng: Random) -> Move:
    """Count every deck, and play where the card most exceeds what a later one could earn."""
    worths = appraise(view)
    return max(worths, key=worths.__getitem__)


def appraise(view: View) -> dict[Move, float]:
    """In votes, what the hard bot makes of each legal move. Only the differences mean anything."""
    me = mover(view)
    if view.drawn:
        surpluses = prices.surpluses(view, view.drawn)
        return {Place(me, slot): votes for slot, votes in surpluses.items()}
    worths: dict[Move, float] = {Keep(me): LEAST_SWAP_GAIN}
    if view.trick:
        worths.update(tricks.gains(view, prices.Outlook(view).value).items())
    else:
        worths.update(swap_gains(view, prices.edges(view)).items())
    return worths


def hint(view: View, rng: Random) -> Hint[Move]:
    return explain(view, hard(view, rng))


BOTS: dict[str, Callable[[View, Random], Move]] = {
    Level.EASY: easy,
    Level.MEDIUM: medium,
    Level.HARD: hard,
    "greedy": baselines.greedy,
    "lookahead": baselines.lookahead,
    "sandbagger": baselines.sandbagger,
    "random": baselines.at_random,
}
