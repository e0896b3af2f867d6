"""Chances of winning against what happened, by tenths."""

from collections import defaultdict
from math import hypot
from typing import NamedTuple


class Tenth(NamedTuple):
    low: float
    forecasts: int
    predicted: float
    #: The share really won, less the prediction.
    off: float
    #: The standard error of that. The forecasts of one game share its result, so they count as one.
    error: float


class Tenths:
    def __init__(self):
        self.games = set()
        self._pairs = defaultdict(lambda: defaultdict(list))

    def add(self, game, chances, final_totals):
        self.games.add(game)
        best = max(final_totals)
        for chance, total in zip(chances, final_totals, strict=True):
            won = (total == best) / final_totals.count(best)
            self._pairs[min(int(chance * 10), 9)][game].append((chance, won))

    def all(self):
        return [_tenth(number, games.values()) for number, games in sorted(self._pairs.items())]

    def mean_off(self):
        tenths = self.all()
        count = sum(each.forecasts for each in tenths)
        return sum(abs(each.off) * each.forecasts for each in tenths) / count


def _tenth(number, games):
    count = sum(map(len, games))
    predicted = sum(chance for pairs in games for chance, _ in pairs) / count
    off = sum(won for pairs in games for _, won in pairs) / count - predicted
    error = hypot(*(sum(won - chance - off for chance, won in pairs) for pairs in games)) / count
    return Tenth(number / 10, count, predicted, off, error)
