"""`partyline backup`: a consistent copy of a SQLite database, even while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from webapp.commands import options


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.database
def command(file: Path, database: str | None) -> None:
    """Copy the SQLite database to FILE. The server can keep running."""
    from webapp.settings import Settings
    from webapp.storage.database import database_url

    with options.plain_errors():
        url = database_url(Settings.load(database_url=database).database_url)
        if url.get_backend_name() != "sqlite":
            raise click.ClickException("This copies SQLite only. For PostgreSQL, use pg_dump.")
        if not (source := Path(url.database or "")).is_file():
            raise click.ClickException(f"There is no database at {source}.")
        if file.exists():
            raise click.ClickException(f"{file} already exists. Choose another name.")
        if not file.parent.is_dir():
            raise click.ClickException(f"There is no folder {file.parent}.")
        _copy(source, file)
    click.echo(f"Copied {source} to {file}")


def _copy(source: Path, file: Path) -> None:
    """By way of another name, so that a copy cut short cannot pass for a backup."""
    with TemporaryDirectory(dir=file.parent) as folder, closing(sqlite3.connect(source)) as live:
        copy = Path(folder, "copy")
        copy.touch(mode=0o600)  # It holds everyone's cards.
        live.execute("VACUUM INTO ?", [str(copy)])
        copy.rename(file)
