"""Teach the hard bot to play a table of two: `python -m tools.power.train`.

It first plays itself. Then it meets one sparring partner after another, each of which has learned
only to beat it, and it goes on meeting the last few. Some games are against scripts, so that it
also punishes a rival who never calls, or always does. Last, a copy of it learns what each move is
worth, for the coach.
"""

import click
import numpy as np

from tools.power.duels import Duels
from tools.power.learning import Adam, Club, School
from tools.power.players import SCRIPTS, Network, shipped
from webapp.games.power.bots.duel.facts import CHOICES
from webapp.games.power.bots.duel.network import JUDGE, PLAYER

#: Places in the club. The scripts come after these.
HARD, PARTNER, FORMER_PARTNERS = 0, 1, (2, 3, 4)
#: The share of games that is played against each of `SCRIPTS`.
SCRIPTED = (0.025, 0.002, 0.075, 0.01, 0.002, 0.006)
#: In rounds: the critic alone, a new partner alone, and then the partner and the bot together.
WARM_UP, HEAD_START, BOUT = 40, 170, 170


def new_school(hard: Network, seed: int) -> School:
    partners = [hard.copy() for _ in (PARTNER, *FORMER_PARTNERS)]
    club = Club([hard, *partners, *SCRIPTS.values()], {(HARD, HARD): 1}, seed, bot=HARD)
    return School(club, (HARD, PARTNER))


def meet(club: Club, rivals: dict[int, float]) -> None:
    scripts = dict(enumerate(SCRIPTED, FORMER_PARTNERS[-1] + 1))
    club.pairings = {(HARD, index): share for index, share in (rivals | scripts).items()}


def play_itself(school: School, rounds: int) -> None:
    meet(school.club, {HARD: 0.5})
    for rate, variety in np.geomspace((3e-3, 0.04), (3e-4, 0.012), rounds).tolist():
        school.round({HARD: rate}, variety, slips=0.04)


def spar(school: School, bouts: int) -> Network:
    """The answer is a running mean of the bot, which evens out its whims."""
    club, mean = school.club, school.club.players[HARD].copy()
    hard, partner = club.players[HARD], club.players[PARTNER]
    for _ in range(WARM_UP):
        school.round({}, variety=0, slips=0)
    for bout, variety in enumerate(np.geomspace(0.008, 0.005, bouts).tolist()):
        partner.layers = hard.copy().layers
        club.pairings = {(HARD, PARTNER): 1}
        for _ in range(HEAD_START):
            school.round({PARTNER: 1.2e-3}, variety=0.008, slips=0.02)
        meet(club, {PARTNER: 0.6} | dict.fromkeys(FORMER_PARTNERS, 0.1))
        for _ in range(BOUT):
            school.round({HARD: 1.5e-4, PARTNER: 5e-4}, variety, slips=0.01)
            for kept, layer in zip(mean.layers, hard.layers, strict=True):
                kept += (layer - kept) / (2 * BOUT)
        club.players[FORMER_PARTNERS[bout % len(FORMER_PARTNERS)]].layers = partner.copy().layers
        click.echo(f"Bout {bout + 1}: {club.wins.sum():,} games so far.")
    return mean


def teach_a_judge(school: School, player: Network, start: Network) -> Network:
    """It watches careless games, as people's are, but supposes good play from each move on."""
    club, judge = school.club, Adam(start)
    club.players[HARD], club.pairings, club.bot = shipped(player), {(HARD, HARD): 1}, None
    for rate in np.geomspace(1.5e-3, 1e-4, 220).tolist():
        school.watch(judge, rate, slips=0.3)
    return judge.network


@click.command(help=__doc__)
@click.option("--afresh", is_flag=True, help="Start knowing nothing, not from the shipped bot.")
@click.option("--bouts", default=10, show_default=True, help="How many partners it meets.")
@click.option("--seed", default=1)
def main(afresh: bool, bouts: int, seed: int) -> None:
    if afresh:
        rng = np.random.default_rng(seed)
        inputs = Duels(1, rng).seen().facts.shape[1]
        school = new_school(Network.blank((inputs, 96, 64, 2 * len(CHOICES) + 1), rng), seed)
        play_itself(school, 1200)
    else:
        school = new_school(Network.read(PLAYER), seed)
    player = spar(school, bouts)
    player.write(PLAYER)
    teach_a_judge(school, player, player.copy() if afresh else Network.read(JUDGE)).write(JUDGE)


if __name__ == "__main__":
    main()
