"""Asking to be let in to a table that is closed, and being answered."""

from webapp.games.phrases import say
from webapp.tables import names
from webapp.tables.identity import Phone
from webapp.tables.refusals import NotAllowed, Stale, TooMany
from webapp.tables.seats import access, asking, recognising, rights, seating
from webapp.tables.seats.players import Person
from webapp.tables.seats.state import Knock, SeatRequest
from webapp.tables.state import TableState
from webapp.tables.table import Table

#: Seconds for which a knock waits for its answer, or counts against the next once turned away.
KNOCK_LASTS = 3 * 86_400
#: Those that are waiting or were turned away. A cookie is easily changed, so it is per table.
MOST_KNOCKS = 5


def made_by(table: TableState, phone: Phone) -> Knock | None:
    return next((each for each in table.access.knocks if each.phone == phone), None)


def to_answer(table: TableState, phone: Phone) -> Knock | None:
    """The earliest that is waiting, and that this phone may answer."""
    waiting = (each for each in table.access.knocks if not each.turned_away)
    return next((each for each in waiting if _may_answer(table, phone, each)), None)


def _may_answer(table: TableState, phone: Phone, knock: Knock) -> bool:
    """A newcomer cannot undo a removal, or open a table that its regulars have locked."""
    if not access.belongs(table, phone) or access.belongs(table, knock.phone):
        return False
    decided = table.preferences.locked or knock.phone in table.access.removed
    return not decided or rights.is_regular(table, phone)


def knock(table: Table, phone: Phone, name: str) -> Table:
    """A second knock from one phone changes nothing, so it rings nobody."""
    if made_by(table, phone):
        return table
    if len(knocks := table.access.knocks) >= MOST_KNOCKS:
        raise TooMany(say("Too many have knocked here lately. Ask a player to open the table."))
    new = Knock(phone=phone, name=names.tidy(name), at=table.changed_at, number=table.revision)
    return table.with_access(knocks=(*knocks, new))


def let_in(table: Table, phone: Phone, number: int) -> Table:
    knock = _numbered(table, phone, number)
    return seating.admit(table, knock.phone, knock.name)


def namesake(table: Table, phone: Phone, knock: Knock) -> Person | None:
    """One of the table's people whom the knock names, if this phone can vouch for that."""
    if not (person := recognising.by_name(table, knock.phone, knock.name)):
        return None
    request = SeatRequest(player=person.id, by=knock.phone)
    return person if phone in asking.approvers(table, request) else None


def let_in_as_namesake(table: Table, phone: Phone, number: int, countdown: float) -> Table:
    """It asks for that seat and is approved, in one step."""
    knock = _numbered(table, phone, number)
    if not (person := namesake(table, phone, knock)):
        raise NotAllowed(say("Another player has to approve this."))
    table = table.but(access=table.access.letting_in({knock.phone}))
    table = asking.ask(table, knock.phone, person.id, patience=0, name=knock.name)
    theirs = next(each.number for each in table.requests if each.by == knock.phone)
    return asking.approve(table, phone, person.id, countdown, theirs)


def turn_away(table: Table, phone: Phone, number: int) -> Table:
    """It stays out when the table next opens, too, unless only a newcomer has said no."""
    knock = _numbered(table, phone, number)
    knocks = (each.but(turned_away=True) if each is knock else each for each in table.access.knocks)
    table = table.with_access(knocks=tuple(knocks))
    if knock.phone in table.access.removed or not rights.is_regular(table, phone):
        return table
    return access.kept_out(table, knock.phone, by=None)


def lapse_due(table: TableState) -> float | None:
    return table.access.knocks[0].at + KNOCK_LASTS if table.access.knocks else None


def lapse(table: Table) -> Table:
    """The clock's part."""
    recent = (each for each in table.access.knocks if each.at + KNOCK_LASTS > table.changed_at)
    return table.with_access(knocks=tuple(recent))


def _numbered(table: Table, phone: Phone, number: int) -> Knock:
    access.require_belonging(table, phone)
    found = (each for each in table.access.knocks if each.number == number)
    if not (knock := next(found, None)) or knock.turned_away:
        raise Stale(say("That knock has already been answered."))
    if not _may_answer(table, phone, knock):
        raise NotAllowed(rights.ONLY_REGULARS)
    return knock
