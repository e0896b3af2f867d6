"""Check the odds of a bluff against a mixed field: `python -m tools.power.odds`.

With --fit it prints new weights for webapp/games/power/bots/odds.py instead.
"""

from collections.abc import Iterator, Mapping
from random import Random

import click
import numpy as np

from tools.power.field import FIELD
from webapp.games.arena import Bot
from webapp.games.power import rules
from webapp.games.power.bots import odds
from webapp.games.power.bots.beliefs import Belief
from webapp.games.power.state import Claim, Options
from webapp.games.power.view import View, view
from webapp.games.protocol import Seat

TABLE_SIZES = (2, 2, 2, 2, 3, 3, 4, 6)
MOST_MOVES = 300


def claims(field: Mapping[str, Bot], games: int, seed: int) -> Iterator[tuple[View, bool]]:
    """Each claim, as one player who may call it sees it, and whether it is a bluff."""
    rng = Random(seed)
    for _ in range(games):
        bots = rng.choices(list(field.values()), k=rng.choice(TABLE_SIZES))
        options = Options(Seat(0), keep_shown=rng.random() < 0.1, bluff_blocks=rng.random() < 0.2)
        state = rules.start(len(bots), options)
        for _ in range(MOST_MOVES):
            if (move := rules.chance(state, rng)) is None:
                seat, claim = rng.choice(rules.waiting(state)), state.step
                seen = view(state, seat)
                if isinstance(claim, Claim) and claim.undecided == state.rivals(claim.seat):
                    yield seen, claim.character not in state.players[claim.seat].hand
                move = bots[seat](seen, rng)
            if rules.winners(state := rules.apply(state, move)):
                break


def fit(games: int, seed: int) -> list[float]:
    """Logistic regression by Newton's method, on the claims that were in doubt."""
    rows = []
    for seen, bluff in claims(FIELD, games, seed):
        belief = Belief.about(seen, seen.step.seat)
        if len({seen.step.character in hand for hand in belief.hands}) > 1:
            rows.append([*odds.signs(seen, seen.step, belief), bluff])
    signs, bluffs = np.array(rows)[:, :-1], np.array(rows)[:, -1]
    weights = np.zeros(signs.shape[1])
    for _ in range(20):
        said = 1 / (1 + np.exp(-signs @ weights))
        weights += np.linalg.solve(signs.T * said * (1 - said) @ signs, signs.T @ (bluffs - said))
    return weights.round(2).tolist()


def check(games: int, seed: int) -> None:
    found = claims(FIELD, games, seed)
    said, bluffs = np.array([(odds.bluff_odds(seen, seen.step), bluff) for seen, bluff in found]).T
    fifths = np.minimum(said * 5, 4).astype(int)
    click.echo("| fifth | claims | odds given | were bluffs | off by |")
    for fifth in np.unique(fifths):
        here = fifths == fifth
        given, real = said[here].mean(), bluffs[here].mean()
        figures = f"{here.sum():,} | {given:.1%} | {real:.1%} | {100 * abs(given - real):.1f}"
        click.echo(f"| {20 * fifth} to {20 * fifth + 20}% | {figures} |")
    click.echo(f"Brier score {((said - bluffs) ** 2).mean():.3f}; a constant's {bluffs.var():.3f}.")


@click.command(help=__doc__)
@click.option("--games", default=800)
@click.option("--seed", default=2006)
@click.option("--fit", "fitting", is_flag=True)
def main(games: int, seed: int, fitting: bool) -> None:
    if fitting:
        click.echo(f"WEIGHTS = {tuple(fit(games, seed))}")
    else:
        check(games, seed)


if __name__ == "__main__":
    main()
