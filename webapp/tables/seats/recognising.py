"""A phone that comes to a table may be the new phone of one of its people."""

from webapp.tables import names
from webapp.tables.identity import Phone
from webapp.tables.seats import asking, seating
from webapp.tables.seats.players import Person
from webapp.tables.table import Table


def likely(table: Table, phone: Phone) -> list[Person]:
    """Whom it might be: those who share a phone, and those who have played and are not here."""
    return [
        person
        for person in table.people
        if person.phone and person.phone != phone and person.phone not in table.access.removed
        if _shares_a_phone(table, person) or _has_played_and_gone(table, person)
    ]


def _shares_a_phone(table: Table, person: Person) -> bool:
    """Even if they have left their seat for now, as for a game against the computer."""
    return any(each.phone == person.phone and each.id != person.id for each in table.players)


def _has_played_and_gone(table: Table, person: Person) -> bool:
    return bool(table.series.turns_of(person.id).last_game) and person.phone not in table.present


def by_name(table: Table, phone: Phone, name: str) -> Person | None:
    """One whose seat can be asked for now. A phone that has sat here is known without its name."""
    if phone in table.phones:
        return None
    if usual := seating.returning(table, phone):
        namesakes = _sitting_for(table, usual)
    else:
        namesakes = [each for each in likely(table, phone) if names.alike(each.name, name)]
    now = table.changed_at
    return next((each for each in namesakes if asking.may_be_asked_for(table, each, now, 0)), None)


def _sitting_for(table: Table, person: Person) -> list[Person]:
    """Whoever has a seat under a record that has been joined to this person's."""
    records = table.standings.records()
    theirs = records.get(person.id, person.id)
    seated = (each.person for each in table.players if each.person)
    return [each for each in seated if records.get(each.id, each.id) == theirs]
