"""The few statements that every move runs, compiled once and handed straight to the driver.

SQLAlchemy's own work round a statement costs several times what SQLite takes to run it.
"""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ClauseElement, Connection
from sqlalchemy.exc import DBAPIError

_BY_NAME = {"sqlite": "named", "postgresql": "pyformat"}


class Statement:
    """Its values must be plain text and numbers, since no column's type converts them."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._sql: dict[str, str] = {}

    def run(self, connection: Connection, values: Mapping[str, object]) -> Any:
        """The driver's cursor. A failure is raised as SQLAlchemy would have raised it."""
        dialect: Any = connection.dialect
        if dialect.name not in self._sql:
            by_name = type(dialect)(paramstyle=_BY_NAME[dialect.name])
            self._sql[dialect.name] = str(self._statement.compile(dialect=by_name))
        if not connection.in_transaction():
            connection.begin()
        driver: Any = connection.connection.dbapi_connection
        try:
            return driver.execute(self._sql[dialect.name], values)
        except dialect.loaded_dbapi.Error as error:
            if lost := dialect.is_disconnect(error, driver, None):
                connection.invalidate(error)
            raise DBAPIError.instance(
                None, None, error, dialect.loaded_dbapi.Error, connection_invalidated=lost
            ) from None
