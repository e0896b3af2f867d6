"""`python -m tools.coach.fit FILE`: the weights for webapp/games/election/bots/weights.py.

The games come from `tools.coach.corpus`. Final totals are regressed on the prospects, and the
squared errors on the doubts. Each fit weighs a position by the other's variance, so they are
repeated in turn. Each set-up then gets the stretch that fits its wins best. Last, its chances are
checked, each game's by weights and a stretch that were fitted without it.
"""

import json
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
import numpy as np

from tools.coach.tenths import Tenths
from webapp.games.election.bots.forecast import Forecast
from webapp.games.election.bots.matching import shares
from webapp.games.election.bots.prospects import Assets, Doubts, Prospects, prospects
from webapp.games.election.bots.situation import Situation
from webapp.games.election.bots.weights import Weights, kind_of, setup_of
from webapp.games.election.game import ELECTION
from webapp.games.election.view import view
from webapp.games.notation import split_move

#: Shrinks towards 0 a weight that the games say little about.
RIDGE = 0.3
#: In votes squared, so that the last positions of a game do not count for everything.
EVENNESS = 10
POSITIONS_A_ROUND = 6
FOLDS = 10
STRETCHES = (0.6, 0.75, 0.87, 1, 1.15, 1.3, 1.5, 1.75)


class Sample(NamedTuple):
    game: int
    setup: tuple
    public: bool
    prospects: Prospects
    totals: tuple


def samples(number, line):
    """Some of one game's positions, and the kind of game that it is."""
    seats, options, moves = json.loads(line)
    rng, seen = Random(number), []
    state = ELECTION.start(seats, ELECTION.read_options(options, seats))
    secret = state.options.face_down
    for move in (ELECTION.parse(*split_move(text)) for text in moves):
        state = ELECTION.apply(state, move)
        if state.drawn is not None and rng.random() < POSITIONS_A_ROUND / (10 * seats):
            # A decision is judged from its maker's view, which in a secret ballot shows more.
            own = secret and move.seat != state.turn and rng.random() < 1 / 3
            shown = view(state, move.seat if own else None)
            seen.append((not own, prospects(Situation.before_the_draw(shown))))
    end = view(state, None)
    return kind_of(end), [Sample(number, setup_of(end), *each, state.totals) for each in seen]


def columns(found):
    """For each seat of each sample: its game, and what `fit` takes, less the table's mean."""
    rows = []
    for sample in found:
        banked, assets, doubts = sample.prospects
        own = np.column_stack([assets, np.subtract(sample.totals, banked)])
        shared = [(sample.game, len(own), *doubts)] * len(own)
        rows.append(np.hstack([own - own.mean(0), shared]))
    assets, rest, doubts = np.hsplit(np.vstack(rows), [len(Assets._fields), -len(Doubts._fields)])
    gains, games, seats = rest.T
    return games, (assets, gains, seats, doubts)


def fit(assets, gains, seats, doubts):
    variance = np.array(Doubts(1.5, 50, 50, 0, 10, 10, 0))
    for _ in range(3):
        trust = 1 / (EVENNESS + doubts @ variance)
        votes = least_squares(assets, gains, trust, RIDGE, lowest=-np.inf)
        errors = (gains - assets @ votes) ** 2 * seats / (seats - 1)
        variance = least_squares(doubts, errors, trust**2, 0, lowest=0)
    return Weights(Assets(*votes.round(3).tolist()), Doubts(*variance.round(3).tolist()))


def least_squares(rows, targets, trust, ridge, lowest):
    """By coordinate descent, which can keep each weight above `lowest`."""
    trusted = rows.T * trust
    products, wanted, weights = trusted @ rows, trusted @ targets, np.zeros(len(trusted))
    for _ in range(600):
        for n, row in enumerate(products):
            miss = wanted[n] - row @ weights - ridge * weights[n]
            weights[n] = max(lowest, weights[n] + miss / (row[n] + ridge or 1))
    return weights


@cache
def fold_of(game):
    return Random(f"fold {game:.0f}").randrange(FOLDS)


def check(found, without):
    """One set-up's best stretch, and how its chances stand. `without` has each fold's weights."""
    tried = [[weights.stretched(by) for by in STRETCHES] for weights in without]
    folds = np.array([fold_of(sample.game) for sample in found])
    chances = np.array(
        [
            [Forecast.of(sample.prospects, weights).chances() for weights in tried[fold]]
            for sample, fold in zip(found, folds, strict=True)
        ]
    )
    won = np.array([shares([each == max(s.totals) for each in s.totals]) for s in found])
    errors = ((chances - won[:, None]) ** 2).sum(2)
    best = [errors[folds != fold].sum(0).argmin() for fold in range(FOLDS)]
    tenths = Tenths()
    for sample, fold, each in zip(found, folds, chances, strict=True):
        tenths.add(sample.game, each[best[fold]].tolist(), sample.totals)
    return STRETCHES[errors.sum(0).argmin()], tenths


def report(by_kind):
    stretches, checks = {}, {}
    for kind, found in by_kind.items():
        games, data = columns(found)
        votes, variance = fit(*data)
        print(f"{kind!r}: Weights(Assets{tuple(votes)}, Doubts{tuple(variance)}),", flush=True)
        folds = np.array(list(map(fold_of, games)))
        without = [fit(*(each[folds != fold] for each in data)) for fold in range(FOLDS)]
        for setup in {sample.setup for sample in found}:
            public = [sample for sample in found if sample.public and sample.setup == setup]
            stretches[setup], checks[setup] = check(public, without)
    print(f"STRETCH = {dict(sorted(stretches.items()))}")
    print("players  secret  tricks  games  worst tenth  its standard error  mean error")
    for (seats, secret, tricks), tenths in sorted(checks.items()):
        worst = max(tenths.all(), key=lambda tenth: abs(tenth.off))
        off = (
            f"{100 * worst.off:>+12.1f} {100 * worst.error:>19.1f} {100 * tenths.mean_off():>11.1f}"
        )
        print(f"{seats:>7} {secret!s:>7} {tricks!s:>7} {len(tenths.games):>6} {off}")
    return checks


@click.command()
@click.argument("file", type=Path)
def main(file):
    by_kind = defaultdict(list)
    for number, line in enumerate(file.read_text().splitlines()):
        kind, found = samples(number, line)
        by_kind[kind] += found
    report(by_kind)


if __name__ == "__main__":
    main()
