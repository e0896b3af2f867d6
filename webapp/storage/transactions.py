"""Running one transaction, and what to do when the database says no."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from webapp.storage.connections import Connections
from webapp.tables.refusals import Unavailable

_T = TypeVar("_T")

#: Every way in which the database can fail its operator.
FAILURES = (DBAPIError, sqlite3.Error, Unavailable)

_PATIENCE = 2.0
_RETRY_PAUSE = 0.01
# SQLite's result codes, and PostgreSQL's SQLSTATEs.
_CONTENDED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, "40P01")
_READ_ONLY = (sqlite3.SQLITE_READONLY, "25006")


def transact(engine: Engine, work: Callable[[Connection], _T]) -> _T:
    """One transaction, for a caller with no `Store`."""
    with closing(Connections(engine)) as connections:
        return run(connections, work)


def run(connections: Connections, work: Callable[[Connection], _T]) -> _T:
    """All or nothing, waiting a little for a lock or a new connection."""
    deadline = time.monotonic() + _PATIENCE
    reopened = False
    while True:
        committing = False
        try:
            connection = connections.take()
            try:
                with connection.begin():
                    result = work(connection)
                    committing = True
                return result
            finally:
                connections.give_back(connection)
        except IntegrityError:
            raise
        except PoolTimeout:
            raise Unavailable("no free connection") from None
        except DBAPIError as error:
            if _code(error) in _READ_ONLY and not reopened:
                # A connection opened read-only stays so after the cause clears.
                connections.close()
                connections.engine.dispose()
                reopened = True
                continue
            # A commit whose answer was lost may have gone through, so it is never repeated.
            dropped = error.connection_invalidated and not committing
            if not (dropped or _code(error) in _CONTENDED) or time.monotonic() > deadline:
                raise Unavailable(_name(error)) from None
            time.sleep(_RETRY_PAUSE)


def _code(error: DBAPIError) -> int | str:
    sqlite_code: int = getattr(error.orig, "sqlite_errorcode", 0)
    return getattr(error.orig, "sqlstate", None) or sqlite_code & 0xFF


def _name(error: DBAPIError) -> str:
    """Not the message, which can quote a row, and so a card."""
    return getattr(error.orig, "sqlite_errorname", type(error.orig).__name__)
