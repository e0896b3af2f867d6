"""Carrying "this table has changed" between processes, by PostgreSQL's LISTEN and NOTIFY."""

from collections.abc import Callable

from sqlalchemy import URL, Connection, bindparam, func, select

from webapp.storage.database import POSTGRES_CONNECTION
from webapp.tables.codes import Code
from webapp.tables.refusals import Unavailable

_CHANNEL = "partyline"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("news")))


def announce(connection: Connection, code: Code, revision: int | None) -> None:
    """Sent if and when the transaction commits. No revision means that the table was deleted."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"news": f"{code} {revision or ''}"})


def listen(
    url: URL,
    *,
    connected: Callable[[], None],
    changed: Callable[[Code, int], None],
    deleted: Callable[[Code], None],
) -> None:
    """Until the connection fails. Whatever was announced before `connected` has been missed."""
    import psycopg  # An optional dependency.

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    try:
        # Without autocommit, LISTEN would never take effect.
        with psycopg.connect(address, autocommit=True, **POSTGRES_CONNECTION) as connection:
            connection.execute(f"LISTEN {_CHANNEL}")
            connected()
            for notice in connection.notifies():
                code, _, revision = notice.payload.partition(" ")
                if revision:
                    changed(Code(code), int(revision))
                else:
                    deleted(Code(code))
    except psycopg.Error as error:
        raise Unavailable(type(error).__name__) from None
