"""`python -m tools.coach.train`: teach the hard bot's network, and write its `network.npz`.

It plays single rounds against itself, many at once, from decks as they might be at any point in a
game. Each position is taught the average, over every card and joker that could be drawn there, of
what the network makes of the best reply. A deck keeps its proportions through a round.
"""

from itertools import combinations

import click
import numpy as np

from webapp.games.election.bots import network
from webapp.games.election.cards import JOKERS, VOTE_DECK, Rank

ROWS, RANKS = 10, len(Rank)
AT_ONCE, BATCH, REMEMBERED = 128, 256, 60_000
SHAPES = {"rows": (22, 64), "first": (64, 64), "jokers": (2, 64), "second": (64, 32)}
#: How much of the next position's error is passed back to this one.
TRACE = 0.6
#: The spread only decides how much to risk, so its errors count for less.
EMPHASIS = np.float32([1, 0.25])

# A row is one of these, by (my card, theirs): empty, led by me, led by them, won, lost or tied.
_LED = range(1, RANKS + 1)
KINDS = np.array([(0, 0), *((n, 0) for n in _LED), *((0, n) for n in _LED), (2, 1), (1, 2), (1, 1)])
WON, LOST, TIED = range(len(KINDS) - 3, len(KINDS))
TURNED = np.array([KINDS.tolist().index([theirs, mine]) for mine, theirs in KINDS.tolist()])
#: By kind and card: what a free row becomes.
LAID = np.array(
    [
        [n if not theirs else WON if n > theirs else LOST if n < theirs else TIED for n in _LED]
        for _, theirs in KINDS
    ]
)
LOW, HIGH = np.array(list(combinations(range(ROWS), 2))).T


class Rounds:
    """`AT_ONCE` rounds in step. A row is known by its code: its worth and its kind."""

    def __init__(self, layers, rng):
        self.layers, self.rng, self.each = layers, rng, np.arange(AT_ONCE)
        left = (8 + 45 * rng.random(AT_ONCE) ** 0.7).astype(int)[:, None, None]
        held = rng.random((AT_ONCE, 2, RANKS, 4)).reshape(AT_ONCE, 2, -1).argsort(-1) < left
        decks = np.float32(held.reshape(AT_ONCE, 2, RANKS, 4).sum(-1) / left)
        jokers = np.float32(ROWS * rng.binomial(JOKERS, left / 53, (AT_ONCE, 2, 1)) / (left + 1))
        votes = np.tile([card.rank.votes for card in VOTE_DECK], (AT_ONCE, 1))
        self.bases = (rng.permuted(votes, axis=1)[:, :ROWS] - 1) * len(KINDS)
        self.kinds = np.zeros((AT_ONCE, ROWS), int)
        self.sides = [self._side(decks[:, ::way], jokers[:, ::way, 0]) for way in (1, -1)]

    def _side(self, decks, jokers):
        """Every row that there could be, as the network reads it from one side."""
        worths = np.float32(np.arange(1, 11).repeat(len(KINDS)))
        mine, theirs = np.tile(KINDS, (10, 1)).T[:, None].repeat(AT_ONCE, axis=1)
        features, blind = map(np.float32, network.describe(worths, mine, theirs, decks))
        return decks[:, 0], jokers, features, blind, network.read_rows(self.layers, features)

    def _values(self, side, codes, *exchanges):
        """Lead and spread, with the rows of each (old, new) pair of codes exchanged."""
        _, jokers, _, blind, read = side
        each = self.each[:, None]
        rows, lead = read[each, codes].sum(1)[:, None], blind[each, codes].sum(1)[:, None]
        for old, new in exchanges:
            rows = rows + (read[each, new] - read[each, old])
            lead = lead + (blind[each, new] - blind[each, old])
        *_, said = network.think(self.layers, rows, jokers[:, None])
        return lead + said[..., 0], said[..., 1], lead

    def _placings(self, theirs, last):
        """By card: the free rows, and the lead and spread after laying it on each."""
        free = np.nonzero(KINDS[self.kinds, 0] == 0)[1].reshape(AT_ONCE, -1)
        bases, kinds = (each[self.each[:, None], free] for each in (self.bases, self.kinds))
        old = (bases + TURNED[kinds]).repeat(RANKS, axis=1)
        new = (bases[..., None] + TURNED[LAID[kinds]]).reshape(AT_ONCE, -1)
        lead, spread, blind = self._values(theirs, self.bases + TURNED[self.kinds], (old, new))
        lead, spread = (blind, 0 * spread) if last else (lead, spread)
        return free, -lead.reshape(AT_ONCE, -1, RANKS), spread.reshape(AT_ONCE, -1, RANKS)

    def _best_swap(self, mine, codes):
        low, high = self.bases[:, LOW], self.bases[:, HIGH]
        one = codes[:, LOW], high + self.kinds[:, LOW]
        other = codes[:, HIGH], low + self.kinds[:, HIGH]
        lead, spread, _ = self._values(mine, codes, one, other)
        best = lead.argmax(1)
        return lead[self.each, best], spread[self.each, best]

    def play(self):
        """For each position met: its rows' features, its jokers, and what to teach it."""
        met, carelessness = [], self.rng.choice([0, 0.05, 0.15, 0.5], AT_ONCE)
        for laid in range(2 * ROWS):
            mine, theirs = self.sides[laid % 2], self.sides[1 - laid % 2]
            deck, jokers, features, blind, _ = mine
            codes = self.bases + self.kinds
            now, now_spread, blind = (each[:, 0] for each in self._values(mine, codes))
            free, leads, spreads = self._placings(theirs, last=laid == 2 * ROWS - 1)
            best = leads.argmax(1)
            swapped, swapped_spread = self._best_swap(mine, codes)
            joker = jokers[:, :1] / (ROWS + jokers[:, :1])
            odds = np.hstack([(1 - joker) * deck, joker])
            ends = np.column_stack([leads.max(1), np.maximum(swapped, now)])
            doubts = np.take_along_axis(spreads, best[:, None], 1)[:, 0]
            doubts = np.column_stack([doubts, np.where(swapped > now, swapped_spread, now_spread)])
            lead = (odds * ends).sum(1)
            spread = np.sqrt((odds * (doubts**2 + (ends - lead[:, None]) ** 2)).sum(1))

            card = (deck.cumsum(1) < self.rng.random((AT_ONCE, 1))).sum(1).clip(0, RANKS - 1)
            careless = self.rng.random(AT_ONCE) < carelessness
            anywhere = self.rng.integers(free.shape[1], size=AT_ONCE)
            row = free[self.each, np.where(careless, anywhere, best[self.each, card])]
            self.kinds[self.each, row] = LAID[self.kinds[self.each, row], card]
            self.kinds = TURNED[self.kinds]
            seen = features[self.each[:, None], codes]
            met.append((seen, jokers, now, blind, lead, spread, careless))

        error = 0
        for seen, jokers, now, blind, lead, spread, careless in reversed(met):
            taught = lead - TRACE * error * ~careless
            error = taught - now
            yield seen, jokers, np.float32(np.column_stack([taught - blind, spread]))


def gradients(layers, features, jokers, taught):
    read = network.read_rows(layers, features.reshape(-1, features.shape[-1]))
    read = read.reshape(BATCH, ROWS, -1)
    rows = read.sum(1)
    first, second, said = network.think(layers, rows, jokers)
    at_last = (said - taught) * EMPHASIS / BATCH
    at_second = at_last @ layers["last"].T * (second > 0)
    at_first = at_second @ layers["second"].T * (first > 0)
    at_rows = (at_first @ layers["first"].T)[:, None] * (read > 0)
    return said - taught, {
        "rows": np.tensordot(features, at_rows, ((0, 1), (0, 1))),
        "first": rows.T @ at_first,
        "jokers": jokers.T @ at_first,
        "bias1": at_first.sum(0),
        "second": first.T @ at_second,
        "bias2": at_second.sum(0),
        "last": second.T @ at_last,
        "bias3": at_last.sum(0),
    }


def untrained(rng):
    layers = {name: rng.normal(0, 0.12, shape) for name, shape in SHAPES.items()}
    layers |= {"last": rng.normal(0, 0.02, (32, 2)), "bias3": np.zeros(2)}
    layers |= {"bias1": np.zeros(64), "bias2": np.zeros(32)}
    return {name: np.float32(each) for name, each in layers.items()}


def train(turns, rng):
    """By Adam, at a rate that falls to nothing. A turn plays new rounds, then learns from many."""
    layers, memory, steps = untrained(rng), [], 0
    drift, noise = dict.fromkeys(layers, 0), dict.fromkeys(layers, 0)
    for turn in range(turns):
        memory.append(
            [np.concatenate(each) for each in zip(*Rounds(layers, rng).play(), strict=True)]
        )
        del memory[: -min(REMEMBERED // (2 * ROWS * AT_ONCE), 2 + turn // 8)]
        pool, errors = [np.concatenate(each) for each in zip(*memory, strict=True)], []
        for picked in rng.integers(len(pool[0]), size=(60, BATCH)):
            error, slopes = gradients(layers, *(each[picked] for each in pool))
            errors.append(error)
            steps += 1
            rate = 0.003 * (1 - turn / turns) * min(steps / 100, 1)
            for name, slope in slopes.items():
                drift[name] = 0.9 * drift[name] + 0.1 * slope
                noise[name] = 0.99 * noise[name] + 0.01 * slope**2 + 1e-18
                layers[name] -= rate * drift[name] / np.sqrt(noise[name])
        if turn % 50 == 49:
            lead, spread = network.UNIT * np.sqrt((np.concatenate(errors) ** 2).mean(0))
            print(
                f"{turn + 1}: off by {lead:.2f} votes of lead, {spread:.2f} of spread", flush=True
            )
    return layers


@click.command()
@click.option("--turns", default=800, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(turns, seed):
    np.savez(network.LAYERS, **train(turns, np.random.default_rng(seed)))


if __name__ == "__main__":
    main()
