"""`python -m tests.coach.fit`: print the weights for webapp/games/election/coach/weights.py.

Final totals are regressed on the prospects in games between hard bots, and the squared errors on
the doubts. Each fit weighs a position by the other's variance, so they are repeated in turn.
"""

from random import Random
from statistics import fmean

from tests.coach.games import bot_game
from webapp.games.coaching import steps
from webapp.games.election.bots.matching import dot
from webapp.games.election.coach.prospects import Assets, Doubts, prospects
from webapp.games.election.coach.weights import CLASSIC, Kind
from webapp.games.election.view import view

GAMES = {
    CLASSIC: 3000,
    Kind(secret=False, several_rivals=False): 600,
    Kind(secret=False, several_rivals=True): 500,
    Kind(secret=True, several_rivals=False): 300,
    Kind(secret=True, several_rivals=True): 240,
}
ROUNDS = (1, 1, 2, 2, 3, 3, 3, 3, 4, 5)
#: Shrinks towards 0 a weight that the games say little about.
RIDGE = 0.3
#: In votes squared, so that the last positions of a game do not count for everything.
EVENNESS = 10


def samples(kind):
    """For a seat in a position: its assets and gain to come, less the table's mean; the doubts."""
    secret, several_rivals = (False, False) if kind == CLASSIC else kind
    with_tricks = 0.4 if secret or several_rivals else kind != CLASSIC
    for number in range(GAMES[kind]):
        rng = Random(f"fit {kind} {number}")
        seats = rng.choice((3, 4)) if several_rivals else 2
        options = {
            "rounds": rng.choice(ROUNDS),
            "tricks": rng.random() < with_tricks,
            "face_down": secret,
            "one_go": secret and rng.random() < 0.3,
        }
        end = bot_game(rng.random(), seats, options)
        for step in steps(end):
            if step.after.drawn is not None and rng.random() < 0.5 / seats:
                # A decision is judged from its maker's view, which in a secret ballot shows more.
                viewer = rng.choice((None, step.move.seat)) if secret else None
                banked, assets, doubts = prospects(view(step.after, viewer))
                gains = [total - sure for total, sure in zip(end.state.totals, banked, strict=True)]
                means = [fmean(column) for column in zip(*assets, strict=True)]
                for mine, gain in zip(assets, gains, strict=True):
                    apart = [each - mean for each, mean in zip(mine, means, strict=True)]
                    yield apart, gain - fmean(gains), doubts, seats


def fit(data):
    assets, gains, doubts, seats = zip(*data, strict=True)
    variance = Doubts(1.5, 50, 50, 0, 10, 10)
    for _ in range(2):
        trust = [1 / (EVENNESS + dot(variance, each)) for each in doubts]
        votes = least_squares(assets, gains, trust, RIDGE, lowest=float("-inf"))
        errors = [
            (gain - dot(votes, mine)) ** 2 * n / (n - 1)
            for mine, gain, n in zip(assets, gains, seats, strict=True)
        ]
        variance = least_squares(doubts, errors, [each**2 for each in trust], 0, lowest=0)
    return Assets(*votes), Doubts(*variance)


def least_squares(rows, targets, trust, ridge, lowest):
    """By coordinate descent, which can keep each weight above `lowest`."""
    columns = list(zip(*rows, strict=True))
    trusted = [[x * weight for x, weight in zip(each, trust, strict=True)] for each in columns]
    products = [[dot(one, other) for other in columns] for one in trusted]
    wanted, weights = [dot(one, targets) for one in trusted], [0.0] * len(columns)
    for _ in range(5000):
        for n, row in enumerate(products):
            miss = wanted[n] - dot(row, weights) - ridge * weights[n]
            weights[n] = max(lowest, weights[n] + miss / (row[n] + ridge or 1))
    return weights


def rounded(weights):
    return f"{type(weights).__name__}{tuple(round(each, 3) for each in weights)}"


if __name__ == "__main__":
    for kind in GAMES:
        votes, variance = fit(list(samples(kind)))
        print(f"{kind!r}: Weights({rounded(votes)}, {rounded(variance)}),", flush=True)
