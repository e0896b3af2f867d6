"""`partyline coach`: what was luck in each record, and what could have been done."""

import json
from functools import cache
from typing import IO, Any

import click

from webapp.commands.answers import answer_each, plain_error, record_file
from webapp.games import coaching
from webapp.games.record import BadRecord, Record
from webapp.games.registry import coach_of


@click.command("coach")
@record_file
@click.option("--json", "as_json", is_flag=True, help="Print each report as JSON.")
@click.option(
    "--seed",
    type=int,
    expose_value=False,
    help="Accepted, as by advise. The coach samples nothing, so its answers always repeat.",
)
def command(file: IO[bytes], as_json: bool) -> None:
    """Judge the decisions in each record in FILE (- for standard input).

    A decision is judged only by what its maker could see.
    """
    if as_json:
        answer_each(file, _summary)
    else:
        answer_each(file, _story, plain_error)


def _studied(record: Record) -> tuple[coaching.Coach[Any], Any]:
    end = record.position
    if not (coach := coach_of(end.game)):
        raise BadRecord("This game has no coach.")
    if coaching.too_long(end):
        raise BadRecord(
            f"The game is too long to coach: it has {len(end.moves):,} moves, "
            f"and the most is {coaching.MOST_MOVES:,}."
        )
    return coach, coach.study(coaching.steps(end))


def _summary(record: Record) -> str:
    coach, report = _studied(record)
    return json.dumps(coach.summary(report))


def _story(record: Record) -> str:
    # --json starts faster without these.
    from webapp.presenters.registry import coach_page
    from webapp.tables.names import seat_names

    game, names = record.position.game.name, tuple(seat_names(record.players))
    page = coach_page(game, _studied(record)[1], names)
    lines = [f"{_templates().get_template(f'{game}/words.html').module.title}: {', '.join(names)}."]

    def line(sentences: str, depth: int = 0) -> str:
        lines.append("  " * depth + " ".join(sentences.split()))
        return ""

    _templates().get_template(f"{game}/coach_words.html").module.told(page, names, line)
    return "\n".join(lines) + "\n"


@cache
def _templates() -> Any:
    from webapp.web.rendering.templating import plain_text_environment

    return plain_text_environment()
