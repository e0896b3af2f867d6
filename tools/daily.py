"""Measures the deals of the day: `python -m tools.daily [DEALS]`."""

import sys
import time
from random import Random
from statistics import fmean, median

from webapp.games import daily
from webapp.games.registry import DAILY

_BOTS = ("random", "easy", "greedy", "medium")


def main(count: int) -> None:
    """Each bot plays each deal afresh, so these are not the games that chose it."""
    rng, deals, seconds = Random(0), [], []
    for _ in range(count):
        began = time.process_time()
        deals.append(daily.choose(DAILY, rng))
        seconds.append(time.process_time() - began)
    print(f"choosing: median {median(seconds):.1f} s of CPU, longest {max(seconds):.1f} s")
    print(f"par: mean {fmean(deal.par for deal in deals):.1f}")
    for bot in _BOTS:
        on_par = [daily.score(daily.played_by(bot, it.position, rng)) - it.par for it in deals]
        print(f"{bot}: mean {fmean(on_par):+.1f}, made par in {sum(n >= 0 for n in on_par)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40)
