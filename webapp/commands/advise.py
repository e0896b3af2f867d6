"""`partyline advise`: the move that a bot would make next in each record."""

from random import Random
from typing import IO

import click

from webapp.commands.answers import answer_each, record_file
from webapp.games.protocol import Level
from webapp.games.record import BadRecord, Record


@click.command("advise")
@record_file
@click.option(
    "--level",
    required=True,
    type=click.Choice([level.value for level in Level]),
    help="Which bot to ask.",
)
@click.option("--seed", type=int, help="Make the answers repeatable.")
def command(file: IO[bytes], level: str, seed: int | None) -> None:
    """Print a bot's move for each record in FILE (- for standard input).

    The move is for the lowest seat that may move, and rests only on what that seat has seen.
    """
    answer_each(file, lambda record: _advice(record, level, seed))


def _advice(record: Record, level: str, seed: int | None) -> str:
    position = record.position
    if record.over:
        raise BadRecord("The game is over, so there is no move to advise.")
    if not position.waiting:
        raise BadRecord("No seat may move: the next move is a shuffle, a deal or a draw.")
    view = position.view(min(position.waiting))
    # Seeding with the log's length as well keeps one seed from rolling the same dice all game.
    rng = Random() if seed is None else Random(f"{seed} {len(position.game.log(position.state))}")
    return str(position.game.bots[level](view, rng))
