"""A consistent copy of a SQLite database, even while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory


def copy_sqlite(source: Path, file: Path) -> None:
    """By way of another name, so that a copy cut short cannot pass for a backup."""
    with TemporaryDirectory(dir=file.parent) as folder, closing(sqlite3.connect(source)) as live:
        copy = Path(folder, "copy")
        copy.touch(mode=0o600)  # It holds everyone's cards.
        live.execute("VACUUM INTO ?", [str(copy)])
        copy.rename(file)
