"""`partyline replay`: where each record's moves lead."""

import json
from collections.abc import Iterator
from functools import cache
from typing import IO, Any

import click

from webapp.commands.answers import answer_each, plain_error, record_file
from webapp.games.record import Record
from webapp.tables.names import seat_names


@click.command("replay")
@record_file
@click.option("--json", "as_json", is_flag=True, help="Print each final position as JSON.")
def command(file: IO[bytes], as_json: bool) -> None:
    """Replay the game records in FILE (- for standard input)."""
    if as_json:
        answer_each(file, _position)
    else:
        answer_each(file, _story, plain_error)


def _position(record: Record) -> str:
    position = record.position
    return json.dumps(
        {
            "finished": record.over,
            "winners": record.winners,
            "legal": [] if record.over else position.legal,
            **position.game.summary(position.state),
        }
    )


def _story(record: Record) -> str:
    sentences = (" ".join(sentence.split()) for sentence in _sentences(record))
    return "\n".join(filter(None, sentences)) + "\n"


def _sentences(record: Record) -> Iterator[str]:
    position, names = record.position, seat_names(record.players)
    words, view = _words(position.game.name), position.view(None)
    yield f"{words.title}: {', '.join(names)}."
    yield from (words.tell(event, view, names) for event in position.game.log(position.state))
    if position.moves:
        yield words.standing(view, names)
    if record.conceded is not None:
        yield f"{names[record.conceded]} conceded."
    if len(record.winners) == 1:
        yield f"{names[record.winners[0]]} wins."
    elif 1 < len(record.winners) < len(names):
        *others, last = (names[seat] for seat in record.winners)
        yield f"{', '.join(others)} and {last} share first place."
    elif record.over:
        yield "It is a draw." if record.winners else "The game was ended early."
    else:
        yield f"Waiting for {', '.join(names[seat] for seat in position.waiting) or 'a shuffle'}."


@cache
def _words(game: str) -> Any:
    from webapp.web.rendering.templating import (
        plain_text_environment,  # --json starts faster without Jinja.
    )

    return plain_text_environment().get_template(f"{game}/words.html").module
