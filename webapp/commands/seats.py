"""`partyline seats`: a way back into a table whose every phone is lost."""

import json
from typing import TYPE_CHECKING

import click

from webapp.commands import options

if TYPE_CHECKING:
    from webapp.tables.table import Table


def with_its_links(table: "Table") -> str:
    path = f"/t/{table.code}"
    seats = [f"{path}/seats/{each.person.link}" for each in table.players if each.person]
    return json.dumps({"table": path, "seats": seats})


@click.command("seats")
@click.argument("code")
@options.database
def command(code: str, database: str | None) -> None:
    """Print a fresh link for each seat at the table with this CODE."""
    from webapp.app import create_app
    from webapp.settings import Settings
    from webapp.tables.codes import read_code
    from webapp.tables.refusals import Damaged, Unavailable, UnknownTable
    from webapp.tables.seats import handover

    if not (known := read_code(code)):
        raise click.BadParameter("That is not a table's code.", param_hint="CODE")
    with options.plain_errors():
        store = create_app(Settings.load(database_url=database)).extensions["partyline"].store
        try:
            click.echo(with_its_links(store.change(known, handover.with_fresh_links)))
        except UnknownTable:
            raise click.ClickException(f"No table has the code {known}.") from None
        except Damaged:
            raise click.ClickException(f"Table {known} is damaged and cannot be read.") from None
        except Unavailable:
            raise click.ClickException("The database did not take the change.") from None
