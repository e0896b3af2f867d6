"""The one place that reads and writes tables. A change is committed before anyone hears of it."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Protocol, TypeVar

from cachetools import LRUCache
from sqlalchemy import Connection, event
from sqlalchemy import Engine as Engine
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from webapp.settings import Settings
from webapp.storage import outbox, relay, rows, transactions
from webapp.storage.connections import Connections
from webapp.storage.replays import Replays
from webapp.tables import timers
from webapp.tables.codes import Code, new_code
from webapp.tables.evening import CHANCE
from webapp.tables.refusals import Damaged, Refusal
from webapp.tables.table import Match, Table

Edit = Callable[[Table], Table]
_T = TypeVar("_T")

#: The size of the cache of past games, in moves: two of the longest, or hundreds of the usual.
_PAST_MOVES_KEPT = 45_000


class Audience(Protocol):
    """Whoever is to hear of a change once it is stored."""

    def publish(self, code: Code, revision: int) -> None: ...
    def resync(self, code: Code) -> None: ...
    def resync_all(self) -> None: ...


class Store:
    def __init__(
        self,
        engine: Engine,
        hub: Audience,
        settings: Settings,
        now: Callable[[], float],
        rng: Random = CHANCE,
    ) -> None:
        self.engine = engine
        self.now = now
        #: For deals, draws and the bots. Codes and tokens never come from it.
        self.rng = rng
        #: Until `archive.check_health` finds that there is room again.
        self.ran_out_of_room = False
        self._hub = hub
        self._connections = connections = Connections(engine)
        event.listen(engine, "engine_disposed", lambda _engine: connections.close())
        self.longest_lease = max(rows.HERE_FOR, settings.away_after)
        self._pace = settings.bot_pace
        self._cache: LRUCache[Code, Table] = LRUCache(settings.cached_tables)
        self._past: LRUCache[tuple[Code, float, int], Match] = LRUCache(_PAST_MOVES_KEPT, _weight)
        self._replays = Replays()

    def get(self, code: Code) -> Table:
        """The table as stored now. The cache saves the replay, never the check."""

        def read(replay: rows.Replay) -> Table:
            return self._remember(self.transact(lambda db: self._read(db, code, replay)))

        return self._replays.read(read)

    def at_least(self, code: Code, revision: int) -> Table:
        """For a caller that was just told the revision, and so need not ask the database."""
        table = self._cache.get(code)
        return table if table and table.revision >= revision else self.get(code)

    def past_match(self, table: Table, number: int) -> Match | None:
        if not table.match or not 1 <= number <= table.match.number:
            return None
        if number == table.match.number:
            return table.match
        key = table.code, table.opened_at, number

        def read(replay: rows.Replay) -> Match:
            self._past[key] = match = self._past.get(key) or self.transact(
                lambda connection: rows.read_match(connection, table.code, number, None, replay)
            )
            return match

        return self._replays.read(read)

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
                if rows.version(current := self.get(code)) == rows.version(table):
                    raise
                table = current
            else:
                table = self.get(code)

    def delete(self, code: Code, check: Callable[[Table], None]) -> None:
        while not self._delete(self.get(code), check):
            pass
        self.forget(code)

    def forget(self, code: Code) -> None:
        """The table is gone, or is not what it was."""
        self._cache.pop(code, None)
        self._hub.resync(code)

    def forget_all(self) -> None:
        """News has been missed, and the database may even have gone back to an earlier state."""
        self._cache.clear()
        self._past.clear()
        self._hub.resync_all()

    def transact(self, work: Callable[[Connection], _T], frees_room: bool = False) -> _T:
        try:
            return transactions.run(self._connections, work, frees_room)
        except transactions.NoRoom:
            self.ran_out_of_room = True
            raise

    def in_session(self, work: Callable[[Session], _T]) -> _T:
        """For the models, off the hot path. Not `db.session`: chores run outside any request."""

        def run(connection: Connection) -> _T:
            with Session(connection) as session:
                return work(session)

        return self.transact(run)

    def _read(self, connection: Connection, code: Code, replay: rows.Replay) -> Table:
        """Each query sees the latest commit, so a reading only counts if none came during it."""
        table = self._cache.get(code)
        stored = rows.stored_version(connection, code)
        while not table or rows.version(table) != stored:
            before, table = stored, None
            with suppress(Damaged):
                table = rows.read_table(connection, code, self._cache.get(code), replay)
            stored = rows.stored_version(connection, code)
            if not table and stored == before:
                raise Damaged(code)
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
            return table if rows.version(self.get(table.code)) == rows.version(table) else None
        after = timers.wound(table, edited)
        if not self._update(table, after):
            return None
        self._remember(after)
        self._hub.publish(after.code, after.revision)
        return after

    def _update(self, before: Table, after: Table) -> bool:
        due_at = timers.next_due(after, self._pace)

        def write(connection: Connection) -> bool:
            if written := rows.update_table(connection, before, after, due_at):
                outbox.queue(connection, before, after)
                relay.announce(connection, after.code, after.revision)
            return written

        try:
            return self.transact(write)
        except IntegrityError:  # Its rows are not what its revision promised.
            self.forget(before.code)
            raise Damaged(before.code) from None

    def _delete(self, table: Table, check: Callable[[Table], None]) -> bool:
        def write(connection: Connection) -> bool:
            if deleted := rows.delete_table(connection, table):
                relay.announce(connection, table.code, None)
            return deleted

        check(table)
        return self.transact(write, frees_room=True)

    def _remember(self, table: Table) -> Table:
        self._cache[table.code] = table
        return table


def _weight(match: Match) -> int:
    return min(_PAST_MOVES_KEPT, 100 + len(match.position.moves) + len(match.notes))
