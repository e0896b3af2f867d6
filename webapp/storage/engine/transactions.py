"""Running one transaction, and what to do when the database says no."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from webapp.storage.engine.connections import Connections
from webapp.storage.engine.disk_reserve import Reserve
from webapp.tables.refusals import Unavailable

_T = TypeVar("_T")

#: Every way in which the database can fail its operator.
FAILURES = (DBAPIError, sqlite3.Error, Unavailable)

_PATIENCE = 2.0
_RETRY_PAUSE = 0.01
# SQLite's result codes, and PostgreSQL's SQLSTATEs.
_CONTENDED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, "40P01")
_READ_ONLY = (sqlite3.SQLITE_READONLY, "25006")
_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "DiskFull")


class NoRoom(Unavailable):
    """The disk is full. Nothing of the transaction was stored."""


def run(connections: Connections, work: Callable[[Connection], _T], frees_room: bool = False) -> _T:
    """All or nothing. On a full disk, work that `frees_room` may use SQLite's reserve."""
    try:
        return _patiently(connections, work)
    except NoRoom:
        if connections.engine.dialect.name != "sqlite":
            raise
    if not frees_room:
        _empty_the_log(connections)
        return _patiently(connections, work)
    with Reserve(connections.engine.url.database or "").lent():
        _empty_the_log(connections)
        result = _patiently(connections, work)
        _empty_the_log(connections)
        return result


def _empty_the_log(connections: Connections) -> None:
    """Into the database, where it may fit in pages that deleting has left free."""
    checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
    with suppress(Unavailable):
        _patiently(connections, lambda connection: connection.exec_driver_sql(checkpoint).all())


def _patiently(connections: Connections, work: Callable[[Connection], _T]) -> _T:
    """Waits a little for a lock or a new connection."""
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
            if lacks_room(error):
                raise NoRoom(_name(error)) from None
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


def lacks_room(error: Exception) -> bool:
    return _name(error) in _NO_ROOM


def _code(error: DBAPIError) -> int | str:
    sqlite_code: int = getattr(error.orig, "sqlite_errorcode", 0)
    return getattr(error.orig, "sqlstate", None) or sqlite_code & 0xFF


def _name(error: Exception) -> str:
    """Not the message, which can quote a row, and so a card."""
    cause = getattr(error, "orig", error)
    return getattr(cause, "sqlite_errorname", type(cause).__name__)
