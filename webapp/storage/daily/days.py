"""Reading the days that phones have played."""

from collections.abc import Collection
from datetime import date

from sqlalchemy import select

from webapp.games.daily import Mark
from webapp.storage.daily.models import AttemptRow
from webapp.storage.listings import tables_of
from webapp.storage.store import Store
from webapp.tables.daily import company
from webapp.tables.daily.attempts import Attempt, Finish
from webapp.tables.identity import Phone

Days = dict[date, Attempt]


def of_phones(
    store: Store, phones: Collection[Phone], day: date | None = None
) -> dict[Phone, Days]:
    """A phone that took over another's days may have two for a date. The first finished counts."""
    query = select(AttemptRow).where(AttemptRow.phone.in_(phones))
    query = query.order_by(AttemptRow.finished_at.nulls_last(), AttemptRow.begun_by)
    if day:
        query = query.filter_by(day=day.isoformat())
    days: dict[Phone, Days] = {phone: {} for phone in phones}
    for row in store.transact(lambda connection: connection.execute(query).all()):
        finish = Finish(row.score, row.par, tuple(map(Mark, row.marks))) if row.marks else None
        attempt = Attempt(date.fromisoformat(row.day), row.code, finish)
        days[row.phone].setdefault(attempt.day, attempt)
    return days


def of_phone(store: Store, phone: Phone) -> Days:
    return of_phones(store, [phone])[phone]


def attempt_at(store: Store, phone: Phone, day: date) -> Attempt | None:
    return of_phones(store, [phone], day)[phone].get(day)


def tablemates(store: Store, phone: Phone) -> dict[Phone, str]:
    tables = sorted(tables_of(store, phone), key=lambda each: -each.at)
    return company.tablemates((each.seating for each in tables if each.seating), phone)
