"""Answering a file of records, one line for each."""

import json
import sys
from collections.abc import Callable
from typing import IO

import click

from webapp.games.record import BadRecord, Record
from webapp.games.record_file import read_records

record_file = click.argument("file", type=click.File("rb"))


def json_error(error: BadRecord) -> str:
    return json.dumps({"error": str(error)})


def plain_error(error: BadRecord) -> str:
    return f"Bad record. {error}"


def answer_each(
    file: IO[bytes],
    answer: Callable[[Record], str],
    complain: Callable[[BadRecord], str] = json_error,
) -> None:
    """Print each answer as soon as it is known, and exit with 1 if any record was bad."""
    failed = False
    for record in read_records(file):
        try:
            if isinstance(record, BadRecord):
                raise record
            line = answer(record)
        except BadRecord as error:
            line, failed = complain(error), True
        click.echo(line.encode())  # As bytes, so that any name prints in any locale.
    if failed:
        sys.exit(1)
