"""Whose days a phone may see: those of the people who belong to a table with it."""

from collections.abc import Iterable

from webapp.tables.identity import Phone
from webapp.tables.state import TableState


def names_at(table: TableState, phone: Phone) -> dict[Phone, str]:
    """What each phone goes by there, this one included. Empty unless it is one of them."""
    names: dict[Phone, list[str]] = {}
    seated = table.phones
    for person in table.people:
        # Someone who once had a turn on a phone is not who plays from it now.
        its_player = person.phone not in seated or table.find(person.id)
        if person.phone and person.phone not in table.access.removed and its_player:
            names.setdefault(person.phone, []).append(person.name)
    if table.access.deleted or phone not in names:
        return {}
    return {each: " & ".join(people) for each, people in names.items()}


def tablemates(tables: Iterable[TableState], phone: Phone) -> dict[Phone, str]:
    """Each under their name at the first of these tables that they are at."""
    names: dict[Phone, str] = {}
    for table in tables:
        names = names_at(table, phone) | names
    return {each: name for each, name in names.items() if each != phone}
