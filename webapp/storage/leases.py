"""Until when each seated phone counts as present."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, or_, select, update

from webapp.storage.deadlines import CLOCKS_DIFFER_BY
from webapp.storage.models import VisitRow
from webapp.storage.push import outbox
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.identity import Phone

_RENEW = update(VisitRow).where(
    VisitRow.code == bindparam("this_code"), VisitRow.phone == bindparam("this_phone")
)


class Lease(NamedTuple):
    code: Code
    phone: Phone
    until: float


def renew(
    store: Store,
    leases: Mapping[tuple[Code, Phone], float],
    seen: Mapping[tuple[Code, Phone], int] = MappingProxyType({}),
) -> None:
    """`seen` has the revision that each of those phones' pages has shown."""
    shown = {"seen_at": store.now(), "put_away": None}
    rows = [
        {"this_code": code, "this_phone": phone, "here_until": until, **shown}
        # In one order everywhere, so that two processes cannot deadlock.
        for (code, phone), until in sorted(leases.items())
    ]

    def write(connection: Connection) -> None:
        connection.execute(_RENEW, rows)
        outbox.mark_seen(connection, seen)

    if rows:
        store.transact(write)


def lapsed(store: Store) -> list[Lease]:
    columns = select(VisitRow.code, VisitRow.phone, VisitRow.here_until)
    now = store.now()
    # One that is longer than any lease was given before the system's clock stepped back.
    too_long = VisitRow.here_until > now + store.longest_lease + CLOCKS_DIFFER_BY
    query = columns.where(or_(VisitRow.here_until < now, too_long))
    return store.transact(lambda connection: list(map(Lease._make, connection.execute(query))))


def latest(store: Store, code: Code) -> float:
    query = select(func.max(VisitRow.here_until)).filter_by(code=code, seated=True)
    return store.transact(lambda connection: connection.scalar(query)) or 0


def close(store: Store, lease: Lease) -> None:
    """Unless it has been renewed meanwhile."""
    this = update(VisitRow).filter_by(code=lease.code, phone=lease.phone, here_until=lease.until)
    store.transact(lambda connection: connection.execute(this.values(here_until=None)))
