"""An attempt's row, written in the same transaction as its table or as a move to a new phone."""

from datetime import date

from sqlalchemy import Connection, exists, insert, or_, select, update

from webapp.games.phrases import say
from webapp.storage.daily.models import AttemptRow
from webapp.storage.models import TableRow
from webapp.tables.daily.attempts import finish_of
from webapp.tables.identity import Phone
from webapp.tables.refusals import Refusal
from webapp.tables.table import Table

#: For a query on tables.
NOT_AN_ATTEMPT = ~exists().where(AttemptRow.code == TableRow.code)


class AlreadyBegun(Refusal):
    def __init__(self) -> None:
        super().__init__(say("This phone has already had its attempt at that deal."))


def has_begun(connection: Connection, phone: Phone, day: date) -> bool:
    """Even if the attempt has since moved to another phone."""
    its_own = or_(AttemptRow.phone == phone, AttemptRow.begun_by == phone)
    query = select(AttemptRow.day).filter_by(day=day.isoformat()).where(its_own)
    return bool(connection.scalar(query))


def begin(connection: Connection, table: Table) -> None:
    """Of two at one instant, one breaks the primary key, and is refused when it tries again."""
    if not table.daily:
        return
    day, (phone,) = table.daily.day, table.phones
    if has_begun(connection, phone, day):
        raise AlreadyBegun
    row = {"day": day.isoformat(), "begun_by": phone, "phone": phone, "code": table.code}
    connection.execute(insert(AttemptRow), row)


def finish(connection: Connection, table: Table) -> None:
    if how := finish_of(table):
        values = how._asdict() | {"marks": "".join(how.marks), "finished_at": table.changed_at}
        connection.execute(update(AttemptRow).filter_by(code=table.code).values(values))


def hand_on(connection: Connection, old: Phone, new: Phone) -> None:
    connection.execute(update(AttemptRow).filter_by(phone=old).values(phone=new, moved_from=old))


def hand_back(connection: Connection, old: Phone, new: Phone) -> None:
    its_own = or_(AttemptRow.moved_from == old, AttemptRow.begun_by == old)
    moved = update(AttemptRow).filter_by(phone=new).where(its_own)
    connection.execute(moved.values(phone=old, moved_from=None))
