"""Asking for a seat. Nobody can tell its player with a dead phone from a rival with a new tab."""

from collections.abc import Iterable

from webapp.games.phrases import say
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.names import tidy
from webapp.tables.notes import Noted, note_on
from webapp.tables.refusals import NotAllowed, Refusal, Stale
from webapp.tables.seats import handover, rights
from webapp.tables.seats.players import Person
from webapp.tables.seats.state import SeatRequest
from webapp.tables.table import Table

#: Seconds that an approved request leaves for refusing it, at a table that plays apart.
APART_COUNTDOWN = 86_400
#: How many unapproved requests from strangers and newcomers stand at once. A new one ends the
#: oldest, so that none can keep another out.
_STRANGERS_HEARD = 3


def may_be_asked_for(table: Table, person: Person, now: float, patience: float) -> bool:
    """Also while its phone is there to answer, if that is shared or no game is in play."""
    if not table.is_playing(person) or not person.phone or table.is_shared(person.phone):
        return True
    return table.is_absent(person) and now - table.away_since[person.phone] >= patience


def ask(table: Table, phone: Phone, player_id: PlayerId, patience: float, name: str = "") -> Table:
    """A phone asks for one seat at a time. One that has a claim on the seat need not ask."""
    person = table.person(player_id)
    if phone in person.ousted:
        return handover.take_back(table, phone, player_id)
    if person.phone == phone:
        raise Stale(say("You already have that seat."))
    if not may_be_asked_for(table, person, table.changed_at, patience):
        raise Refusal(say("%(name)s has not been away long enough.", name=person.name))
    if any((each.by, each.player) == (phone, player_id) for each in table.requests):
        return table
    request = SeatRequest(player=player_id, by=phone, name=tidy(name), number=table.revision)
    if not approvers(table, request):
        raise Refusal(say("No other phone is playing, so there is nobody to approve that."))
    requests = [*(each for each in table.requests if each.by != phone), request]
    unproven = [each for each in requests if not (each.due or rights.is_regular(table, each.by))]
    return _without(table.but(requests=tuple(requests)), unproven[:-_STRANGERS_HEARD])


def could_be_approved(table: Table, phone: Phone, person: Person) -> bool:
    """Whether anyone would hear of it in time to approve, were this phone to ask."""
    able = approvers(table, SeatRequest(player=person.id, by=phone))
    return bool(able if table.preferences.apart else able & table.present)


def approvers(table: Table, request: SeatRequest) -> set[Phone]:
    """The seat's own phone, and in its absence the others. The asker's counts only if alone."""
    person = table.person(request.player)
    own = {person.phone} if person.phone else set()
    if request.due or (person.phone in table.phones and not table.is_absent(person)):
        return own
    seated = rights.there_for_the_deal(table) - own
    others = {phone for phone in seated if rights.may_speak_for(table, phone, person)}
    return own | (others - table.away_since.keys() - {request.by} or others)


def may_refuse(table: Table, phone: Phone, request: SeatRequest) -> bool:
    person = table.person(request.player)
    return phone in (request.by, person.phone) or rights.may_speak_for(table, phone, person)


def approve(
    table: Table, phone: Phone, player_id: PlayerId, countdown: float, number: int | None = None
) -> Table:
    """From the seat's own phone this is as good as a link. Anyone else starts a countdown."""
    request, person = _requests_for(table, player_id, number)[0], table.person(player_id)
    if phone == person.phone:
        return handover.give_whole(table, person, request.by)
    if phone not in approvers(table, request.but(due=None)):
        raise NotAllowed(say("Another player has to approve this."))
    wait = APART_COUNTDOWN if table.preferences.apart else countdown
    approved = request.but(due=request.due or table.changed_at + wait)
    return table.but(requests=tuple(approved if r == request else r for r in table.requests))


def refuse(table: Table, phone: Phone, player_id: PlayerId, number: int | None = None) -> Table:
    requests = _requests_for(table, player_id, number)
    if not (refused := [each for each in requests if may_refuse(table, phone, each)]):
        rights.require_seated(table, phone)
        rights.require_to_speak_for(table, phone, table.person(player_id))
    note = note_on(table.person(player_id), Noted.SEAT_REFUSED, table.name_of(phone))
    return _without(table, refused).signalled(note)


def complete(table: Table) -> Table:
    """A countdown ran out and nobody refused."""
    for request in table.requests:
        if request.due and request.due <= table.changed_at:
            return handover.give_to_asker(table, table.person(request.player), request.by)
    raise Stale(say("No seat is due to move."))


def left_to(table: Table, phone: Phone) -> Table:
    """This phone is back, so nobody else's approval moves one of its seats."""
    here = table.ids_on(phone)
    return table.but(
        requests=tuple(r.but(due=None) if r.player in here else r for r in table.requests)
    )


def counted_afresh(table: Table, countdown: float) -> Table:
    """Nobody could refuse while the server was down."""
    soonest = table.changed_at + countdown
    return table.but(
        requests=tuple(r.but(due=max(r.due, soonest)) if r.due else r for r in table.requests)
    )


def _requests_for(table: Table, player_id: PlayerId, number: int | None) -> list[SeatRequest]:
    """The one with that number, or else all of them, oldest first."""
    if not (requests := [each for each in table.requests if each.player == player_id]):
        raise Stale(say("Nobody is asking for that seat now."))
    if not (named := [each for each in requests if number in (None, each.number)]):
        raise Stale(say("Someone else is asking for that seat now."))
    return named


def _without(table: Table, ended: Iterable[SeatRequest]) -> Table:
    gone = set(ended)
    return table.but(requests=tuple(each for each in table.requests if each not in gone))
