"""`python -m tools.coach.endings`: the hint, the coach and the chart, against a brute force.

The endings are close ones of the classic game, from play by medium bots.
"""

from dataclasses import dataclass, replace
from itertools import count, islice
from random import Random

import click

from tools.coach.brute_force import exact_chances
from webapp.games.coaching import Step
from webapp.games.election import rules
from webapp.games.election.bots import hint, medium
from webapp.games.election.cards import Joker, Rank
from webapp.games.election.coach import COACH
from webapp.games.election.state import Options
from webapp.games.election.view import view


def ending(seed, cards, seats=2, **options):
    """A game of medium bots, once it has this many cards left to lay, and one is in hand."""
    rng, state = Random(seed), rules.start(seats, Options(**options))
    while not (
        isinstance(state.drawn, Rank)
        and state.round == state.options.rounds
        and sum(row.money.count(None) for row in state.contests) <= cards
    ):
        move = rules.chance(state, rng) or medium(view(state, state.turn), rng)
        state = rules.apply(state, move)
    return state


def made_close(state, rng):
    """With the earlier rounds' totals changed, so that the full rows leave it nearly level."""
    won = [
        sum(row.worth for row in state.contests if all(row.money) and row.leader == seat)
        for seat in state.seats
    ]
    totals = tuple(max(won) - each + rng.randrange(8) for each in won)
    return replace(state, results=(*state.results[:-1], replace(state.results[-1], totals=totals)))


@dataclass
class Check:
    """The worst of each, as a share of the win."""

    hint_loses: float = 0
    chart_off: float = 0
    mistakes: int = 0
    #: Mistakes whose better move was no better.
    false_alarms: int = 0

    def add(self, state):
        exact, me = exact_chances(state), state.turn
        best = max(shares[me] for shares in exact.values())
        advised = hint(view(state, me), Random(0)).move
        self.hint_loses = max(self.hint_loses, best - exact[advised][me])
        for move, shares in exact.items():
            report = COACH.study([Step(1, 1, state, move, rules.apply(state, move))])
            self.chart_off = max(self.chart_off, abs(report.points[0].chances[me] - shares[me]))
            for regret in report.regrets:
                self.mistakes += 1
                self.false_alarms += exact[regret.mistake.advice.move][me] <= shares[me] + 1e-9


@click.command()
@click.option("--endings", default=100, show_default=True)
@click.option("--cards", default=5, show_default=True, help="Left to lay, and by turns one fewer.")
@click.option("--jokers", default=0, show_default=True, help="Still to come.")
@click.option("--seed", default=1948, show_default=True)
def main(endings, cards, jokers, seed):
    states = (ending(f"{seed} {n}", cards - n % 2) for n in count())
    wanted = (each for each in states if sum(deck.count(Joker()) for deck in each.money) == jokers)
    check, rng = Check(), Random(seed)
    for state in islice(wanted, endings):
        check.add(made_close(state, rng))
    print(f"The hint loses at most {100 * check.hint_loses:.3f} points.")
    print(f"The chart is off by at most {100 * check.chart_off:.3f} points.")
    print(f"{check.false_alarms} of {check.mistakes} mistakes were false alarms.")


if __name__ == "__main__":
    main()
