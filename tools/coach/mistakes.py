"""`python -m tools.coach.mistakes`: play out the coach's estimated mistakes, to see if they hold.

Both moves are played on by hard bots from the same shuffles, to the end of the round, where the
result is the win or else the chance of it. The games are of medium bots, and face up.
"""

import json
from dataclasses import replace
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

import click

from tools.coach.games import bot_game
from webapp.games.coaching import steps
from webapp.games.election import rules
from webapp.games.election.bots import hard
from webapp.games.election.coach.decisions import judge
from webapp.games.election.coach.report import public_chances
from webapp.games.election.view import view

AT_A_TIME = 20
#: In standard errors. It is high because the question is asked after every few shuffles.
SETTLED = 2.5


def mistakes(seed, seats, options):
    """One from each game that has any."""
    for number in count():
        made = list(steps(bot_game(f"{seed} {number}", seats, options, levels=["medium"] * seats)))
        for step in Random(number).sample(made, len(made)):
            if step.move.seat is not None:
                mistake = judge(view(step.before, step.move.seat), step.move).mistake
                if mistake and not mistake.counted:
                    yield step, mistake
                    break


def played_out(state, move, rng):
    counted, state = len(state.results), rules.apply(state, move)
    while len(state.results) == counted:
        state = rules.apply(state, hard(view(state, state.turn), rng))
    return public_chances(view(state, None))[move.seat]


def gain(step, better, most, rng):
    """What the better move gains, and its standard error."""
    gains, state = [], step.before
    while len(gains) < most:
        for _ in range(AT_A_TIME):
            money = tuple(tuple(rng.sample(deck, len(deck))) for deck in state.money)
            dealt = replace(
                state, money=money, votes=tuple(rng.sample(state.votes, len(state.votes)))
            )
            gains.append(played_out(dealt, better, rng) - played_out(dealt, step.move, rng))
        error = stdev(gains) / sqrt(len(gains))
        if abs(fmean(gains)) > SETTLED * error:
            break
    return fmean(gains), error


@click.command()
@click.option("--sample", default=40, show_default=True)
@click.option("--shuffles", default=200, show_default=True, help="The most for one mistake.")
@click.option("--players", default=2, show_default=True)
@click.option("--options", default="{}", help="As in a record.")
@click.option("--seed", default=1948, show_default=True)
def main(sample, shuffles, players, options, seed):
    rng, found = Random(seed), []
    for step, mistake in islice(mistakes(seed, players, json.loads(options)), sample):
        gained, error = gain(step, mistake.advice.move, shuffles, rng)
        found.append((gained, error))
        print(f"Said {mistake.cost:.1%}, found {gained:.1%} ± {error:.1%}", flush=True)
    print(f"The better move did better in {sum(gained > 0 for gained, _ in found)} of {sample}.")
    print(f"It did so by two standard errors in {sum(g > 2 * error for g, error in found)}.")
    print(f"It did worse by two standard errors in {sum(g < -2 * error for g, error in found)}.")


if __name__ == "__main__":
    main()
