"""Who may see a table. Its code is an invitation while its people are there, and never a key."""

from webapp.games.phrases import say
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.notes import Noted
from webapp.tables.refusals import NotAllowed, Refusal
from webapp.tables.seats import rights
from webapp.tables.seats.players import Person
from webapp.tables.state import TableState
from webapp.tables.table import Table

#: The most people that a table remembers, and again the most phones that it keeps out.
MOST_PEOPLE = 500


def people_of(table: TableState, phone: Phone) -> list[Person]:
    """Those who play from this phone, or who did until their seat was asked for."""
    return [each for each in table.people if phone == each.phone or phone in each.ousted]


def belongs(table: TableState, phone: Phone) -> bool:
    if phone in table.phones:
        return True
    known = phone in table.access.former_phones or bool(people_of(table, phone))
    return known and phone not in table.access.removed


def require_belonging(table: TableState, phone: Phone) -> None:
    if not belongs(table, phone):
        raise NotAllowed(say("Take a seat first."))


def is_open(table: Table, in_use: bool) -> bool:
    """`in_use`: one of its people is there, or was lately."""
    if table.preferences.locked:
        return False
    return in_use or not table.match or any(player.open for player in table.players)


def shuts_out(table: TableState, phone: Phone) -> bool:
    """Even if the phone is already showing the table."""
    return bool(table.access.deleted) or phone in table.access.removed


def lock(table: Table, phone: Phone, wanted: bool) -> Table:
    rights.require_host(table, phone)
    rights.require_regular(table, phone)
    if wanted and not table.preferences.locked:
        table = table.signalled(table.note_by(phone, Noted.LOCKED))
    return table.preferring(locked=wanted)


def in_use_until(table: Table, time: float) -> Table:
    latest = min(max(time, table.access.last_used_at), table.changed_at)
    return table.with_access(last_used_at=latest)


def kept_out(table: Table, phone: Phone, by: PlayerId | None) -> Table:
    """Past the limit the oldest is forgotten altogether, so that it does not belong again."""
    removed = table.access.removed | {phone: by}
    if len(removed) > MOST_PEOPLE:
        del removed[oldest := next(iter(removed))]
        table = _forgotten(table, oldest)
    return table.with_access(removed=removed)


def with_room_for_a_person(table: Table) -> Table:
    """Someone who left without playing makes way, so that passers-by cannot use up the places."""
    if len(table.people) < MOST_PEOPLE:
        return table
    idle = (each for each in table.unseated if not table.series.turns_of(each.id).last_game)
    if not (person := max(idle, key=lambda each: (each.newcomer, each.id), default=None)):
        raise Refusal(say("This table remembers all the people that it can. Open a new one."))
    return table.but(unseated=tuple(each for each in table.unseated if each is not person))


def forget(table: Table, phone: Phone) -> Table:
    """A phone gives up its way back. The games that it played keep their players."""
    require_belonging(table, phone)
    if phone in table.phones:
        raise Refusal(say("Leave your seat first."))
    return _forgotten(table, phone)


def _forgotten(table: Table, phone: Phone) -> Table:
    for person in people_of(table, phone):
        ousted = tuple(each for each in person.ousted if each != phone)
        own = None if person.phone == phone else person.phone
        table = table.with_person(person.but(phone=own, ousted=ousted))
    return table.with_access(former_phones=table.access.former_phones - {phone})
