"""`partyline backup`: a consistent copy of a SQLite database, even while it is in use."""

from pathlib import Path

import click

from webapp.commands import options


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.database
def command(file: Path, database: str | None) -> None:
    """Copy the SQLite database to FILE. The server can keep running."""
    from webapp.settings import Settings
    from webapp.storage.admin.backup import copy_sqlite
    from webapp.storage.engine.database import database_url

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
        copy_sqlite(source, file)
    click.echo(f"Copied {source} to {file}")
