"""The one place that reads and writes tables. A change is committed before anyone hears of it."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from random import Random
from typing import Protocol, TypeVar

from cachetools import LRUCache
from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import IntegrityError

from webapp.settings import Settings
from webapp.storage import replays, rows
from webapp.storage.engine import relay, transactions
from webapp.storage.engine.connections import Connections
from webapp.storage.push import outbox
from webapp.tables import timers, unseen
from webapp.tables.codes import Code, new_code
from webapp.tables.refusals import Damaged, Refusal
from webapp.tables.seats import handover
from webapp.tables.standings.ledger import History
from webapp.tables.table import Match, Table

Edit = Callable[[Table], Table]
_T = TypeVar("_T")

#: The size of the cache of past games, in moves: two of the longest, or hundreds of the usual.
_PAST_MOVES_KEPT = 45_000
#: A table takes one more place in its cache for each so many moves and notes, about 70 KB.
_ENTRIES_IN_A_PLACE = 200
#: The size of the cache of standings, in games.
_GAMES_SUMMED = 8000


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
        rng: Random,
    ) -> None:
        self.engine = engine
        self.now = now
        #: For deals, draws and the bots. Codes and tokens never come from it.
        self.rng = rng
        #: Until `health.check` finds that there is room again.
        self.ran_out_of_room = False
        self._hub = hub
        self._connections = connections = Connections(engine)
        event.listen(engine, "engine_disposed", lambda _engine: connections.close())
        self.longest_lease = max(rows.HERE_FOR, settings.away_after)
        self._pace = settings.bot_pace
        self._cache: LRUCache[Code, Table] = LRUCache(
            settings.cached_tables, lambda table: min(settings.cached_tables, _places(table))
        )
        self._past: LRUCache[tuple[Code, float, int], Match] = LRUCache(_PAST_MOVES_KEPT, _weight)
        #: For `standings.history`.
        self.histories: LRUCache[Hashable, History] = LRUCache(
            _GAMES_SUMMED, lambda history: min(_GAMES_SUMMED, 20 + len(history.games))
        )

    def get(self, code: Code) -> Table:
        """The table as stored now. The cache saves the replay, never the check."""

        def read(replay: rows.Replay) -> Table:
            return self._remember(self.transact(lambda db: self._read(db, code, replay)))

        return replays.read(code, read)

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

        return replays.read(table.code, read)

    def open(self, game: str, set_up: Edit) -> Table:
        while True:
            now = self.now()
            empty = Table.empty(new_code(), game, now)
            table = timers.update_timers(empty, set_up(empty))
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

    def forget(self, code: Code) -> None:
        """The table is gone, or is not what it was."""
        self._cache.pop(code, None)
        self._hub.resync(code)

    def forget_all(self) -> None:
        """News has been missed, and the database may even have gone back to an earlier state."""
        self._cache.clear()
        self._past.clear()
        self.histories.clear()
        self._hub.resync_all()

    def transact(self, work: Callable[[Connection], _T], frees_room: bool = False) -> _T:
        """The one way to run a transaction. Not `db.session`: chores run outside any request."""
        try:
            return transactions.run(self._connections, work, frees_room)
        except transactions.NoRoom:
            self.ran_out_of_room = True
            raise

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
        after = timers.update_timers(table, handover.settled(edited, self.rng))
        after = unseen.passed_on(table, after)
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
            return self.transact(write, frees_room=bool(after.access.deleted))
        except IntegrityError:  # Its rows are not what its revision promised.
            self.forget(before.code)
            raise Damaged(before.code) from None

    def _remember(self, table: Table) -> Table:
        self._cache[table.code] = table
        return table


def _places(table: Table) -> int:
    entries = len(table.match.position.moves) + len(table.match.notes) if table.match else 0
    return 1 + entries // _ENTRIES_IN_A_PLACE


def _weight(match: Match) -> int:
    return min(_PAST_MOVES_KEPT, 100 + len(match.position.moves) + len(match.notes))
