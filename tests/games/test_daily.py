from random import Random
from statistics import fmean

import pytest

from webapp.games import daily
from webapp.games.registry import DAILY


@pytest.mark.slow
def test_careless_play_falls_clearly_below_par_in_the_deals_that_are_chosen():
    rng, gaps = Random(1), []
    for _ in range(4):
        deal = daily.choose(DAILY, rng)
        best = daily.played_by("hard", deal.position, Random())
        assert (daily.score(best), best.winners[0]) == (deal.par, daily.PLAYER)
        fresh = (daily.played_by(bot, deal.position, rng) for bot in ("easy", "random"))
        gaps += [deal.par - daily.score(each) for each in fresh]
    assert fmean(gaps) >= DAILY.gap


def test_the_rivals_source_follows_from_the_moves_and_the_secret_shuffles():
    one, other = (daily.shuffled(DAILY, Random(seed)) for seed in (1, 2))
    positions = one, one, one.play(one.legal[0]), other
    first, again, later, elsewhere = (daily.replies(each).random() for each in positions)
    assert first == again
    assert len({first, later, elsewhere}) == 3
