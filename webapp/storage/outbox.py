"""Messages waiting to be pushed. One is queued by the very transaction that gave cause for it."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, insert, select, update

from webapp.storage.models import VisitRow
from webapp.storage.phone_models import MessageRow, SubscriptionRow
from webapp.storage.statements import Statement
from webapp.tables import tidings
from webapp.tables.codes import Code
from webapp.tables.table import Phone, Table
from webapp.tables.tidings import Tiding, Told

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
_DUE = (
    select(MessageRow)
    .where(MessageRow.due_at <= bindparam("by"))
    .order_by(MessageRow.due_at)
    .limit(_MOST_AT_ONCE)
)


class Message(NamedTuple):
    """A `MessageRow`, as it was read."""

    code: Code
    phone: Phone
    tiding: str
    revision: int
    due_at: float
    attempts: int
    seen: int
    told_kind: str | None
    told_revision: int | None

    def read(self) -> Tiding:
        return msgspec.json.decode(self.tiding, type=Tiding)

    @property
    def unseen_kind(self) -> str | None:
        """Of the last one sent, if the phone has not looked at the table since."""
        return self.told_kind if self.seen < (self.told_revision or 0) else None


def queue(connection: Connection, before: Table, after: Table) -> None:
    """A later message takes an earlier one's row. The table's own row keeps other writers out."""
    if not tidings.may_have_any(before, after):
        return
    if not (subscribers := _SUBSCRIBERS.run(connection, {"code": after.code}).fetchall()):
        return
    for phone, tiding in sorted(tidings.of_change(before, after).items()):
        if (phone,) not in subscribers:
            continue
        values = {
            "tiding": msgspec.json.encode(tiding).decode(),
            "revision": after.revision,
            "due_at": after.changed_at + (0 if phone in after.away else tidings.GLIMPSE),
            "attempts": 0,
        }
        this = {"this_code": after.code, "this_phone": phone}
        if not connection.execute(_REPLACE, this | values).rowcount:
            new = {"code": after.code, "phone": phone, "seen": 0}
            connection.execute(insert(MessageRow), new | values)


def mark_seen(connection: Connection, shown: Mapping[tuple[Code, Phone], int]) -> None:
    rows = [
        {"this_code": code, "this_phone": phone, "shown": revision}
        for (code, phone), revision in sorted(shown.items())
    ]
    if rows:
        connection.execute(_MARK_SEEN, rows)


def due(connection: Connection, by: float) -> list[Message]:
    return [Message(**row._asdict()) for row in connection.execute(_DUE, {"by": by})]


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


def close(connection: Connection, message: Message, told: Told | None = None) -> None:
    """There is nothing more to do about it."""
    put_off(connection, message, None, message.attempts)
    if told:
        this = {"this_code": message.code, "this_phone": message.phone}
        connection.execute(_REPLACE, this | {"told_kind": told, "told_revision": message.revision})
