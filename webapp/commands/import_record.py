"""`partyline import`: open a table at a record's position."""

from functools import partial
from typing import IO

import click

from webapp.commands import options
from webapp.commands.answers import answer_each, record_file
from webapp.commands.seats import with_its_links


@click.command("import")
@record_file
@options.database
def command(file: IO[bytes], database: str | None) -> None:
    """Open a table for each record in FILE, and print a link for each seat."""
    from webapp.app import create_app
    from webapp.games.record import Record
    from webapp.settings import Settings
    from webapp.tables.next_game import dealing

    def open_table(record: Record) -> str:
        resume = partial(dealing.resume, record=record, rng=store.rng)
        return with_its_links(store.open(record.position.game.name, resume))

    with options.plain_errors():
        store = create_app(Settings.load(database_url=database)).extensions["partyline"].store
        answer_each(file, open_table)
