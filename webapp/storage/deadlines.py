"""Which tables the clock has something to do at, and when."""

from sqlalchemy import func, or_, select, update

from webapp.storage.models import TableRow
from webapp.storage.store import Store
from webapp.tables.codes import Code

#: The most seconds by which two machines' clocks are taken to differ. More is a step back.
CLOCKS_DIFFER_BY = 3.0


def reached(store: Store, now: float) -> dict[Code, int]:
    """Each table that is due, or was last changed in the future, and its revision."""
    due = select(TableRow.code, TableRow.revision).where(
        TableRow.due_at.is_not(None),
        or_(TableRow.due_at <= now, TableRow.changed_at > now + CLOCKS_DIFFER_BY),
    )
    found = store.transact(lambda connection: connection.execute(due).all())
    return {Code(code): revision for code, revision in found}


def soonest(store: Store, after: float) -> float | None:
    query = select(func.min(TableRow.due_at)).where(TableRow.due_at > after)
    return store.transact(lambda connection: connection.scalar(query))


def postpone(store: Store, code: Code, revision: int, until: float) -> bool:
    """False if the table has moved on: then someone else just got there first."""
    later = update(TableRow).filter_by(code=code, revision=revision).values(due_at=until)
    return store.transact(lambda connection: connection.execute(later).rowcount > 0)
