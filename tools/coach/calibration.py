"""`python -m tools.coach.calibration`: the coach's chances against what happened among hard bots.

The scoreboard's guess is given every advantage: it is the best logistic curve of the totals for
each number of counted rounds, fitted to these very games.
"""

import json
from collections import defaultdict
from math import exp
from statistics import fmean
from time import process_time

import click

from tools.coach.games import bot_game
from tools.coach.tenths import Tenths
from webapp.games.coaching import steps
from webapp.games.election.bots.matching import shares
from webapp.games.election.coach import COACH

#: For each vote of lead, in log odds.
SLOPES = [0.01 * step for step in range(31)]


class Calibration:
    """Every position counts, from the deal until the last card but one, once for each seat."""

    def __init__(self, games):
        self.forecasts, self.cpu, self.mistakes = [], [], 0
        self._boards = defaultdict(lambda: defaultdict(int))
        self.tenths = Tenths()
        for number, end in enumerate(games):
            began = process_time()
            report = COACH.study(steps(end))
            self.cpu.append(process_time() - began)
            self.mistakes += len(report.regrets)
            state, won = end.state, tuple(report.points[-1].chances)
            totals = [state.head_start, *(result.totals for result in state.results)]
            for point in report.points[end.seats : -1]:
                self.tenths.add(number, point.chances, state.totals)
                self.forecasts += zip(point.chances, won, strict=True)
                self._boards[point.counted][totals[point.counted], won] += 1

    def brier(self):
        return fmean((chance - won) ** 2 for chance, won in self.forecasts)

    def scoreboard_brier(self):
        best = (min(_errors(boards, slope) for slope in SLOPES) for boards in self._boards.values())
        return sum(best) / len(self.forecasts)


def _errors(boards, slope):
    return sum(
        times * (guess - share) ** 2
        for (totals, won), times in boards.items()
        for guess, share in zip(shares([exp(slope * each) for each in totals]), won, strict=True)
    )


@click.command()
@click.option("--games", default=1000, show_default=True)
@click.option("--players", default=2, show_default=True)
@click.option("--options", default="{}", help="As in a record, such as '{\"tricks\": true}'.")
@click.option("--seed", default=1948, show_default=True)
def main(games, players, options, seed):
    found = Calibration(bot_game(f"{seed} {n}", players, json.loads(options)) for n in range(games))
    print("tenth    forecasts  predicted    off  standard error")
    for low, count, predicted, off, error in found.tenths.all():
        print(
            f"{low:>4.0%}+ {count:>12,} {predicted:>10.1%} {100 * off:>+6.1f} {100 * error:>15.1f}"
        )
    print(f"Brier score {found.brier():.3f}; the scoreboard's {found.scoreboard_brier():.3f}")
    print(f"CPU a game: mean {fmean(found.cpu):.3f} s, most {max(found.cpu):.3f} s")
    print(f"Mistakes found: {found.mistakes}")


if __name__ == "__main__":
    main()
