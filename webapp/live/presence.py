"""Who is there. An open stream proves nothing, so each request renews a short lease."""

import logging
import time
from contextlib import suppress
from functools import partial

from webapp.storage import leases
from webapp.storage.rows import HERE_FOR
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.next_game import missed_deal
from webapp.tables.notifications import GLIMPSE
from webapp.tables.refusals import Unavailable, UnknownTable
from webapp.tables.seats import absence
from webapp.tables.table import Table

_log = logging.getLogger(__name__)


class Presence:
    """Leases are saved in batches; only going away and coming back change the table."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[tuple[Code, Phone], float] = {}
        #: The revision that each page has shown, of which it need not be notified.
        self._seen: dict[tuple[Code, Phone], int] = {}

    def heard_from(self, table: Table, phone: Phone) -> Table:
        self.expect(table, phone, HERE_FOR)
        if (table.code, phone) in self._unsaved:
            self._seen[table.code, phone] = table.revision
        if phone in table.away_since:
            with suppress(Unavailable):  # The table can still be shown.
                self.save()  # First, or a crash could leave it present with no lease to run out.
                return self._store.change(table.code, partial(absence.came_back, phone=phone))
        return table

    def reconnected(self, table: Table, phone: Phone) -> Table:
        """A signal can go and return too soon for the phone to have counted as away."""
        if missed_deal.in_doubt(table, phone):
            with suppress(Unavailable):
                return self._store.change(table.code, partial(missed_deal.lost_touch, phone=phone))
        return table

    def expect(self, table: Table, phone: Phone, within: float) -> None:
        """A page that is leaving has shown the table as it is, unless that is very new."""
        if phone in table.phones:
            now = self._store.now()
            self._unsaved[table.code, phone] = now + within
            if now - table.changed_at >= GLIMPSE:
                self._seen[table.code, phone] = table.revision

    def last_heard(self, table: Table) -> float:
        """From any of a table's people. After a stop, those whom it shows as there may be gone."""
        times = [table.opened_at, table.access.last_used_at]
        if present := table.present:
            times += (self._unsaved.get((table.code, phone), 0) for phone in present)
            times.append(leases.latest(self._store, table.code))
        return max(times)

    def sweep(self) -> None:
        """Save the leases, and tell each table whose have run out."""
        self.save()
        for lease in leases.lapsed(self._store):
            if (lease.code, lease.phone) in self._unsaved:
                continue
            self._call_away(*lease)
            leases.close(self._store, lease)
            time.sleep(0.001)  # After a long stop there can be thousands, and phones are waiting.

    def _call_away(self, code: Code, phone: Phone, until: float) -> None:
        try:
            self._store.change(code, partial(absence.went_away, phone=phone, heard_at=until))
        except UnknownTable:
            pass
        except Unavailable:
            raise
        except Exception as error:  # One bad table must not hold up the rest.
            _log.error("skipped table=%s error=%s", code, type(error).__name__)

    def save(self) -> None:
        saving, self._unsaved = self._unsaved, {}
        seen, self._seen = self._seen, {}
        try:
            leases.renew(self._store, saving, seen)
        except Unavailable:
            self._unsaved = saving | self._unsaved
            self._seen = seen | self._seen
            raise
