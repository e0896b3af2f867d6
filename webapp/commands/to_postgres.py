"""`partyline to-postgres`: bring a SQLite database's tables to PostgreSQL."""

from pathlib import Path

import click

from webapp.commands import options


@click.command("to-postgres")
@click.argument("url")
@options.database
def command(url: str, database: str | None) -> None:
    """Copy every table from the SQLite database to the empty PostgreSQL one at URL.

    Each row is read back and compared. If anything is amiss, nothing is copied.
    """
    from webapp.settings import Settings
    from webapp.storage.admin.transfer import copy_to_postgres
    from webapp.storage.engine.database import database_url

    with options.plain_errors():
        source = database_url(Settings.load(database_url=database).database_url)
        if source.get_backend_name() != "sqlite":
            raise click.ClickException("This copies from SQLite. Name its file with --database.")
        if not Path(source.database or "").is_file():
            raise click.ClickException(f"There is no database at {source.database}.")
        if (target := database_url(url)).get_backend_name() != "postgresql":
            raise click.ClickException("The target must be postgresql://HOST/NAME.")
        copied = copy_to_postgres(source, target)
    counts = ", ".join(f"{name} {count:,}" for name, count in copied.items())
    click.echo(f"Copied and checked: {counts}.")
