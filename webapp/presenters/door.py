"""What a phone gets in place of a table. To a stranger it tells nothing but the code."""

from enum import StrEnum, auto
from math import ceil

from webapp.presenters.parts import Model
from webapp.tables.codes import Code
from webapp.tables.deleting import UNDO_DAYS
from webapp.tables.identity import Phone
from webapp.tables.seats import access, knocking
from webapp.tables.table import Table

_DAY = 86_400


class Standing(StrEnum):
    CLOSED = auto()
    REMOVED = auto()
    WAITING = auto()
    TURNED_AWAY = auto()
    DELETED = auto()


class Door(Model, frozen=True):
    code: Code
    standing: Standing
    #: Who removed this phone or deleted the table, if this phone may know.
    by: str = ""
    #: Days in which this phone can still bring the table back.
    days_left: int = 0

    @property
    def reload_after(self) -> int | None:
        """Seconds, for a browser with no JavaScript."""
        return 5 if self.standing is Standing.WAITING else None


def door(table: Table, phone: Phone, now: float) -> Door:
    if deletion := table.access.deleted:
        if not access.belongs(table, phone):
            return Door(table.code, Standing.DELETED)
        days_left = max(1, ceil(UNDO_DAYS - (now - deletion.at) / _DAY))
        return Door(table.code, Standing.DELETED, table.name_beside(deletion.by), days_left)
    if knock := knocking.made_by(table, phone):
        return Door(table.code, Standing.TURNED_AWAY if knock.turned_away else Standing.WAITING)
    if (by := table.access.removed.get(phone)) is not None:
        return Door(table.code, Standing.REMOVED, table.name_beside(by))
    return Door(table.code, Standing.CLOSED)
