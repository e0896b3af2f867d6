"""`python -m tools.coach.corpus FILE`: keep games of Election between hard bots, for `fit`.

The file gets a line for each game, going round the set-ups. Run again, it goes on where it stopped.
"""

import json
from itertools import islice, product
from pathlib import Path

import click

from tools.coach.games import bot_game

#: Players, whether the ballot is secret, and whether there are tricks.
SETUPS = list(product((2, 3, 4), (False, True), (False, True)))
ROUNDS = (1, 2, 3, 1, 3, 2, 4, 1, 3, 5)


def options(number, secret, tricks):
    rounds, one_go = ROUNDS[number % len(ROUNDS)], secret and number % 3 == 0
    return {"rounds": rounds, "face_down": secret, "one_go": one_go, "tricks": tricks}


@click.command()
@click.argument("file", type=Path)
@click.option("--games", default=1000, show_default=True, help="Of each set-up.")
def main(file, games):
    kept = len(file.read_text().splitlines()) if file.exists() else 0
    with file.open("a", buffering=1) as lines:
        for number, setup in islice(product(range(games), SETUPS), kept, None):
            seats, *rules = setup
            end = bot_game(f"corpus {setup} {number}", seats, options(number, *rules))
            print(json.dumps([seats, dict(end.options), list(end.moves)]), file=lines)


if __name__ == "__main__":
    main()
