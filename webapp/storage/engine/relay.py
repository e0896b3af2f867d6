"""Carrying "this table has changed" between processes, by PostgreSQL's LISTEN and NOTIFY."""

from collections.abc import Callable

from sqlalchemy import URL, Connection, bindparam, func, select

from webapp.storage.engine.database import POSTGRES_CONNECTION
from webapp.tables.codes import Code
from webapp.tables.refusals import Unavailable

_CHANNEL = "partyline"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("news")))


def announce(connection: Connection, code: Code, revision: int | None) -> None:
    """Sent if and when the transaction commits. No revision means that the table was deleted."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"news": f"{code} {revision or ''}"})


class Relay:
    def __init__(self) -> None:
        self._down = False

    def require_listening(self) -> None:
        """Without it, this process's phones hear nothing of the moves made through another."""
        if self._down:
            raise Unavailable("not listening for other processes' changes")

    def listen(
        self,
        url: URL,
        *,
        connected: Callable[[], None],
        changed: Callable[[Code, int], None],
        deleted: Callable[[Code], None],
    ) -> None:
        """Until the connection fails. Whatever was announced before `connected` has been missed."""
        import psycopg  # An optional dependency.

        # As the engine connects. Written out as a URL again, a space would not survive.
        _, address = url.get_dialect()().create_connect_args(url)
        try:
            # Without autocommit, LISTEN would never take effect.
            with psycopg.connect(**{**address, **POSTGRES_CONNECTION}, autocommit=True) as db:
                db.execute(f"LISTEN {_CHANNEL}")
                self._down = False
                connected()
                for notice in db.notifies():
                    code, _, revision = notice.payload.partition(" ")
                    if revision:
                        changed(Code(code), int(revision))
                    else:
                        deleted(Code(code))
        except psycopg.Error as error:
            raise Unavailable(f"cannot listen: {type(error).__name__}") from None
        finally:
            self._down = True
