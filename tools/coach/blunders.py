"""`python -m tools.coach.blunders`: how often a planted blunder is among the three costliest."""

import json
from random import Random

import click

from tools.coach.games import bot_game
from webapp.games.coaching import steps
from webapp.games.election.bots.odds import plain_edge
from webapp.games.election.bots.situation import Situation
from webapp.games.election.coach import COACH
from webapp.games.election.moves import Place


def plant_blunder(seed, seats, options):
    """Among hard bots, a card goes where it does 6 votes worse than it might, by plain odds.

    That measure is the `lookahead` baseline's, and shares none of the coach's prices.
    """
    rng, planted, seen = Random(seed), [], []
    not_before = rng.randrange(10 * seats * options.get("rounds", 3))

    def meddle(view, move):
        seen.append(move)
        if planted or len(seen) <= not_before or not view.drawn:
            return None
        me, now = view.seat, Situation.of(view)
        decks = now.decks

        def gain(slot):
            before, after = view.contests[slot], now.after(Place(me, slot)).rows[slot]
            return before.worth * (plain_edge(after, me, decks) - plain_edge(before, me, decks))

        worst = min((each.slot for each in view.legal), key=gain)
        if gain(move.slot) - gain(worst) < 6:
            return None
        planted.append(len(seen) + seats + 1)
        return Place(me, worst)

    return bot_game(seed, seats, options, meddle=meddle), planted


def blunders_found(seeds, seats, options):
    """For each game that had room for a blunder: whether it was among the three costliest."""
    found = []
    for seed in seeds:
        end, planted = plant_blunder(seed, seats, options)
        costliest = [each.number for each in COACH.study(steps(end)).regrets[:3]]
        found += [number in costliest for number in planted]
    return found


@click.command()
@click.option("--games", default=200, show_default=True)
@click.option("--players", default=2, show_default=True)
@click.option("--options", default="{}", help="As in a record.")
@click.option("--seed", default=1948, show_default=True)
def main(games, players, options, seed):
    found = blunders_found((f"{seed} {n}" for n in range(games)), players, json.loads(options))
    print(f"Found {sum(found)} of {len(found)}: {sum(found) / len(found):.1%}")


if __name__ == "__main__":
    main()
