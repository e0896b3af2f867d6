"""`partyline import`: open a table at a record's position."""

import json
from functools import partial
from typing import IO

import click

from webapp.commands import options
from webapp.commands.answers import answer_each, record_file


@click.command("import")
@record_file
@options.database
def command(file: IO[bytes], database: str | None) -> None:
    """Open a table for each record in FILE, and print a link for each seat."""
    from webapp.app import create_app
    from webapp.games.record import Record
    from webapp.settings import Settings
    from webapp.tables import evening

    def open_table(record: Record) -> str:
        table = store.open(record.position.game.name, partial(evening.resume, record=record))
        path = f"/t/{table.code}"
        seats = [f"{path}/seats/{player.link}" for player in table.players]
        return json.dumps({"table": path, "seats": seats})

    with options.plain_errors():
        store = create_app(Settings.load(database_url=database)).extensions["partyline"].store
        answer_each(file, open_table)
