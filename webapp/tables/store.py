"""The one place that reads and writes tables. A change is committed before anyone hears of it."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from cachetools import LRUCache
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from webapp.settings import Settings
from webapp.tables import rows, timers
from webapp.tables.codes import Code, new_code
from webapp.tables.live import Hub
from webapp.tables.refusals import Refusal, Unavailable
from webapp.tables.table import Match, Table

Edit = Callable[[Table], Table]
_T = TypeVar("_T")

_PATIENCE = 2.0
_RETRY_PAUSE = 0.01


class Store:
    def __init__(self, engine: Engine, hub: Hub, settings: Settings, now: Callable[[], float]):
        self.engine = engine
        self.now = now
        self._hub = hub
        self._pace = settings.bot_pace
        self._cache: LRUCache[Code, Table] = LRUCache(settings.cached_tables)

    def get(self, code: Code) -> Table:
        """The table as stored now. The cache saves the replay, never the check."""
        return self._remember(self.transact(lambda connection: self._read(connection, code)))

    def at_least(self, code: Code, revision: int) -> Table:
        """For a caller that was just told the revision, and so need not ask the database."""
        table = self._cache.get(code)
        return table if table and table.revision >= revision else self.get(code)

    def past_match(self, table: Table, number: int) -> Match | None:
        if not table.match or not 1 <= number <= table.match.number:
            return None
        if number == table.match.number:
            return table.match
        return self.transact(
            lambda connection: rows.read_match(connection, table.code, number, None)
        )

    def open(self, game: str, set_up: Edit) -> Table:
        while True:
            now = self.now()
            empty = Table(code=new_code(), game=game, opened_at=now, changed_at=now)
            table = timers.wound(empty, set_up(empty))
            with suppress(IntegrityError):  # The code is taken.
                return self._insert(table)

    def change(self, code: Code, edit: Edit) -> Table:
        """Apply a pure `edit`, again on the newer table if someone else got there first."""
        table = self._cache.get(code) or self.get(code)
        while True:
            try:
                if changed := self._attempt(table, edit):
                    return changed
            except Refusal:
                # The refusal only stands if it was made on the current table.
                if (current := self.get(code)) is table:
                    raise
                table = current
            else:
                table = self.get(code)

    def delete(self, code: Code, check: Callable[[Table], None]) -> None:
        while not self._delete(self.get(code), check):
            pass
        self.forget(code)

    def forget(self, code: Code) -> None:
        """The table is gone."""
        self._cache.pop(code, None)
        self._hub.resync(code)

    def transact(self, work: Callable[[Connection], _T]) -> _T:
        """Run `work` in one transaction, waiting a little for a lock or a new connection."""
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                with self.engine.begin() as connection:
                    return work(connection)
            except IntegrityError:
                raise
            except (DBAPIError, PoolTimeout) as error:
                if not _passes(error) or time.monotonic() > deadline:
                    # The driver's own error, without the statement's values: they hold cards.
                    raise Unavailable(type(getattr(error, "orig", error)).__name__) from None
                time.sleep(_RETRY_PAUSE)

    def _read(self, connection: Connection, code: Code) -> Table:
        table = self._cache.get(code)
        # Checking again after a reading also proves that no write came between its queries.
        while not (table and rows.is_current(connection, table)):
            table = rows.read_table(connection, code, self._cache.get(code))
        return table

    def _insert(self, table: Table) -> Table:
        due_at = timers.next_due(table, self._pace)
        self.transact(lambda connection: rows.insert_table(connection, table, due_at))
        return self._remember(table)

    def _attempt(self, table: Table, edit: Edit) -> Table | None:
        """None if `table` turns out to be out of date."""
        draft = table.but(revision=table.revision + 1, changed_at=self.now())
        edited = edit(draft)
        if edited == draft:
            return table if self.get(table.code) is table else None
        after = timers.wound(table, edited)
        due_at = timers.next_due(after, self._pace)
        if not self.transact(
            lambda connection: rows.update_table(connection, table, after, due_at)
        ):
            return None
        self._remember(after)
        self._hub.publish(after.code, after.revision)
        return after

    def _delete(self, table: Table, check: Callable[[Table], None]) -> bool:
        check(table)
        return self.transact(lambda connection: rows.delete_table(connection, table))

    def _remember(self, table: Table) -> Table:
        self._cache[table.code] = table
        return table


def _passes(error: DBAPIError | PoolTimeout) -> bool:
    """Whether trying again at once could work."""
    if not isinstance(error, DBAPIError):
        return False
    code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
    return error.connection_invalidated or code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
