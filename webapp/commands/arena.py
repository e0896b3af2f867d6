"""`partyline arena`: how bots and baselines score against each other."""

import json
import secrets
from collections.abc import Iterator, Sequence
from math import ceil

import click
from tqdm import tqdm

from webapp.games.arena import MOST_MOVES, Arena, Entrant, Tally
from webapp.games.notation import quote
from webapp.games.position import AnyGame, Position
from webapp.games.protocol import BadSetup
from webapp.games.registry import GAMES

_FRESH_SEEDS = 1_000_000
_NAME_WIDTH = max(len(name) for game in GAMES.values() for name in game.bots)
_PLAYERS_BY_GAME = "\n\n".join(f"{name}: {', '.join(game.bots)}" for name, game in GAMES.items())


@click.command("arena", epilog=f"The players of each game:\n\n{_PLAYERS_BY_GAME}")
@click.argument("game_name", metavar="GAME", type=click.Choice(list(GAMES)))
@click.option("--players", required=True, metavar="A,B,…", help="One bot or baseline a seat.")
@click.option(
    "--games",
    required=True,
    type=click.IntRange(min=1),
    help="How many games, rounded up so that each deal is played from every seat.",
)
@click.option("--seed", type=int, help="Make the games repeatable.")
@click.option(
    "--option",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="A game option as in a record, such as rounds=5 or head_start=[0,10]. May be repeated.",
)
def command(
    game_name: str, players: str, games: int, seed: int | None, settings: Sequence[str]
) -> None:
    """Play bots against each other at GAME, with the seats rotated on the same deals."""
    game = GAMES[game_name]
    entrants = [_entrant(game, name.strip()) for name in players.split(",")]
    try:
        opening = Position.opening(game, len(entrants), dict(map(_option, settings)))
    except BadSetup as error:
        raise click.UsageError(str(error)) from None

    arena = Arena(opening, entrants, secrets.randbelow(_FRESH_SEEDS) if seed is None else seed)
    deals = ceil(games / len(entrants))
    for _ in tqdm(range(deals), unit="game", unit_scale=len(entrants), leave=False):
        arena.play_deal()
    click.echo("\n".join(_report(arena)))


def _entrant(game: AnyGame, name: str) -> Entrant:
    if name not in game.bots:
        message = f"There is no player {quote(name)}; choose from {', '.join(game.bots)}."
        raise click.BadParameter(message, param_hint="--players")
    return Entrant(name, game.bots[name])


def _option(setting: str) -> tuple[str, object]:
    name, _, value = setting.partition("=")
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        message = (
            f"Write {quote(setting)} as NAME=VALUE, with a number, a [list], true, false or null."
        )
        raise click.BadParameter(message, param_hint="--option") from None


def _report(arena: Arena) -> Iterator[str]:
    games = arena.deals * len(arena.entrants)
    deals = f"{arena.deals:,} deal{'s' * (arena.deals > 1)}"
    yield f"{arena.opening.game.name}: {games:,} games on {deals}, seed {arena.seed}"
    yield f"options: {json.dumps(arena.opening.options)}"
    yield f"{'player':<{_NAME_WIDTH}}{'score':>8}{'95% interval':>18}{'CPU a move':>14}"
    for entrant in arena.entrants:
        milliseconds = 1000 * entrant.cpu_seconds / max(entrant.moves, 1)
        yield f"{_row(entrant.name, entrant)}{milliseconds:>11.2f} ms"
    yield ""
    yield from (_row(f"seat {seat}", tally) for seat, tally in enumerate(arena.seats))
    if arena.unfinished:
        yield (
            f"Unfinished after {MOST_MOVES:,} moves, and shared among those still in: "
            f"{arena.unfinished:,} of the games."
        )


def _row(label: str, tally: Tally) -> str:
    low, high = tally.interval
    interval = f"{low:.1%} to {high:.1%}"
    return f"{label:<{_NAME_WIDTH}}{tally.share:>8.1%}{interval:>18}"
