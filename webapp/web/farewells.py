"""Who deleted a table, for the phones that were at it. Nothing of it is left in the database."""

from cachetools import LRUCache
from flask import current_app

from webapp.tables.codes import Code
from webapp.tables.table import Phone, Table
from webapp.web.phones import this_phone

_MOST_KEPT = 200
_Kept = LRUCache[Code, tuple[str, set[Phone]]]


def _kept() -> _Kept:
    kept: _Kept = current_app.extensions.setdefault("farewells", LRUCache(_MOST_KEPT))
    return kept


def leave_word(table: Table, by: Phone) -> None:
    _kept()[table.code] = table.name_of(by), table.phones


def deleted_by(code: Code | None) -> str | None:
    """Known only to the process that did it, and told only to a phone that had a seat."""
    name, phones = (code and _kept().get(code)) or ("", set())
    return name if this_phone() in phones else None
