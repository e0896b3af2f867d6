"""What the commands that open the database share."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

database = click.option(
    "--database", metavar="URL", help="sqlite:///FILE or postgresql://… [env: DATABASE_URL]"
)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn what an operator can put right into a sentence, not a traceback."""
    from webapp.settings import BadSettings
    from webapp.storage.engine.transactions import FAILURES

    try:
        yield
    except (BadSettings, OSError) as error:
        raise click.ClickException(str(error)) from None
    except FAILURES as error:
        cause = getattr(error, "orig", error)
        raise click.ClickException(f"The database cannot be used: {cause}") from None
