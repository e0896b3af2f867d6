"""Messages waiting to be pushed. One is queued by the very transaction that gave cause for it."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, insert, select, update

from webapp.storage.engine.statements import Statement
from webapp.storage.models import VisitRow
from webapp.storage.phone_models import MessageRow, SubscriptionRow
from webapp.tables import notifications
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.needs import About
from webapp.tables.notifications import Notification
from webapp.tables.table import Table

_MOST_AT_ONCE = 500

_SUBSCRIBERS = Statement(
    select(VisitRow.phone)
    .join(SubscriptionRow, SubscriptionRow.phone == VisitRow.phone)
    .where(VisitRow.code == bindparam("code"))
)
_THIS = (MessageRow.code == bindparam("this_code"), MessageRow.phone == bindparam("this_phone"))
_REPLACE = update(MessageRow).where(*_THIS)
_MARK_SEEN = (
    update(MessageRow)
    .where(*_THIS, MessageRow.seen < bindparam("shown"))
    .values(seen=bindparam("shown"))
)


class Message(NamedTuple):
    """A `MessageRow`, as it was read."""

    code: Code
    phone: Phone
    notification: str
    revision: int
    due_at: float
    attempts: int
    seen: int
    told_kind: str | None
    told_revision: int | None

    def read(self) -> Notification:
        return msgspec.json.decode(self.notification, type=Notification)

    @property
    def unseen_kind(self) -> str | None:
        """Of the last one sent, if the phone has not looked at the table since."""
        return self.told_kind if self.seen < (self.told_revision or 0) else None


_DUE = (
    select(*(getattr(MessageRow, name) for name in Message._fields))
    .where(MessageRow.due_at <= bindparam("by"))
    .order_by(MessageRow.due_at)
    .limit(_MOST_AT_ONCE)
)


def queue(connection: Connection, before: Table, after: Table) -> None:
    """A later message takes an earlier one's row. The table's own row keeps other writers out."""
    for (phone,) in sorted(_SUBSCRIBERS.run(connection, {"code": after.code}).fetchall()):
        if not (new := notifications.of_change(before, after, phone)):
            continue
        values = {
            "notification": msgspec.json.encode(new[0]).decode(),
            "revision": after.revision,
            "due_at": after.changed_at
            + (0 if phone in after.away_since else notifications.GLIMPSE),
            "attempts": 0,
        }
        if notifications.begins_a_turn(new):
            values["remind_at"] = after.changed_at + notifications.REMIND_AFTER
        this = {"this_code": after.code, "this_phone": phone}
        if not connection.execute(_REPLACE, this | values).rowcount:
            row = {"code": after.code, "phone": phone, "seen": 0}
            connection.execute(insert(MessageRow), row | values)


class Reminder(NamedTuple):
    code: Code
    phone: Phone
    remind_at: float
    put_away: bool


def reminders_due(connection: Connection, by: float) -> list[Reminder]:
    """One waits for any message that is on its way."""
    visit = (VisitRow.code == MessageRow.code) & (VisitRow.phone == MessageRow.phone)
    put_away = VisitRow.put_away.is_not(None)
    query = (
        select(MessageRow.code, MessageRow.phone, MessageRow.remind_at, put_away)
        .outerjoin(VisitRow, visit)
        .where(MessageRow.remind_at <= by, MessageRow.due_at.is_(None))
        .limit(_MOST_AT_ONCE)
    )
    return list(map(Reminder._make, connection.execute(query)))


def remind(connection: Connection, due: Reminder, table: Table | None) -> None:
    """Queue it if the turn is still waiting, unless another process or a move got there first."""
    this = update(MessageRow).filter_by(code=due.code, phone=due.phone, remind_at=due.remind_at)
    change = this.filter_by(due_at=None).values(remind_at=None)
    if table and not due.put_away and (reminder := notifications.reminder(table, due.phone)):
        change = change.values(
            notification=msgspec.json.encode(reminder).decode(),
            revision=table.revision,
            seen=table.revision - 1,  # It is for a phone that has seen the turn, too.
            due_at=due.remind_at,
            attempts=0,
        )
    connection.execute(change)


def mark_seen(connection: Connection, shown: Mapping[tuple[Code, Phone], int]) -> None:
    rows = [
        {"this_code": code, "this_phone": phone, "shown": revision}
        for (code, phone), revision in sorted(shown.items())
    ]
    if rows:
        connection.execute(_MARK_SEEN, rows)


def due(connection: Connection, by: float) -> list[Message]:
    return list(map(Message._make, connection.execute(_DUE, {"by": by})))


def put_off(
    connection: Connection, message: Message, until: float | None, attempts: int
) -> Message | None:
    """None if it has been replaced since it was read, or another process has taken it."""
    change = (
        update(MessageRow)
        .filter_by(code=message.code, phone=message.phone)
        .filter_by(revision=message.revision, due_at=message.due_at)
        .values(due_at=until, attempts=attempts)
    )
    if not connection.execute(change).rowcount:
        return None
    return message._replace(due_at=until or 0, attempts=attempts)


def close(connection: Connection, message: Message, told: About | None = None) -> None:
    """There is nothing more to do about it."""
    put_off(connection, message, None, message.attempts)
    if told:
        this = {"this_code": message.code, "this_phone": message.phone}
        connection.execute(_REPLACE, this | {"told_kind": told, "told_revision": message.revision})
