"""Who is there. An open stream proves nothing, so each request renews a short lease."""

import logging
import time
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, bindparam, select, update

from webapp.storage.models import VisitRow
from webapp.storage.rows import HERE_FOR
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.refusals import Unavailable, UnknownTable
from webapp.tables.table import Phone, Table

_log = logging.getLogger(__name__)

_RENEW = update(VisitRow).where(
    VisitRow.code == bindparam("this_code"), VisitRow.phone == bindparam("this_phone")
)


class Presence:
    """Leases are saved in batches; only going away and coming back change the table."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[tuple[Code, Phone], float] = {}

    def heard_from(self, table: Table, phone: Phone) -> Table:
        self.expect(table, phone, HERE_FOR)
        if phone in table.away:
            with suppress(Unavailable):  # The table can still be shown.
                self.save()  # First, or a crash could leave it present with no lease to run out.
                return self._store.change(table.code, partial(_came_back, phone=phone))
        return table

    def expect(self, table: Table, phone: Phone, within: float) -> None:
        if phone in table.phones:
            self._unsaved[table.code, phone] = self._store.now() + within

    def sweep(self) -> None:
        """Save the leases, and tell each table whose have run out."""
        self.save()
        lapsed = select(VisitRow).where(VisitRow.here_until < self._store.now())
        for visit in self._store.transact(lambda connection: connection.execute(lapsed).all()):
            if (visit.code, visit.phone) in self._unsaved:
                continue
            self._call_away(visit.code, visit.phone)
            self._store.transact(partial(_close_lease, visit.code, visit.phone, visit.here_until))
            time.sleep(0.001)  # After a long stop there can be thousands, and phones are waiting.

    def _call_away(self, code: Code, phone: Phone) -> None:
        try:
            self._store.change(code, partial(_went_away, phone=phone))
        except UnknownTable:
            pass
        except Unavailable:
            raise
        except Exception as error:  # One bad table must not hold up the rest.
            _log.error("skipped table=%s error=%s", code, type(error).__name__)

    def save(self) -> None:
        saving, self._unsaved = self._unsaved, {}
        leases = [
            {"this_code": code, "this_phone": phone, "here_until": until}
            # In one order everywhere, so that two processes cannot deadlock.
            for (code, phone), until in sorted(saving.items())
        ]
        try:
            if leases:
                self._store.transact(lambda connection: connection.execute(_RENEW, leases))
        except Unavailable:
            self._unsaved = saving | self._unsaved
            raise


def _close_lease(code: Code, phone: Phone, until: float, connection: Connection) -> None:
    unrenewed = update(VisitRow).filter_by(code=code, phone=phone, here_until=until)
    connection.execute(unrenewed.values(here_until=None))


def _went_away(table: Table, phone: Phone) -> Table:
    if phone not in table.phones or phone in table.away:
        return table
    return table.but(away={**table.away, phone: table.changed_at})


def _came_back(table: Table, phone: Phone) -> Table:
    return table.but(away={each: since for each, since in table.away.items() if each != phone})
