"""Deleting a table only marks it. `keeping` says when it really goes."""

from webapp.games.phrases import say
from webapp.tables.identity import Phone
from webapp.tables.notes import Note, Noted
from webapp.tables.refusals import NotAllowed, Refusal
from webapp.tables.seats import access, rights
from webapp.tables.seats.state import Deletion
from webapp.tables.table import Table

#: For how long any of its people can bring it back.
UNDO_DAYS = 30


def may_delete(table: Table, phone: Phone) -> bool:
    """Standing in for a host who is away is not enough, and nor is hosting for lack of others."""
    return phone == table.host and rights.is_regular(table, phone)


def delete(table: Table, phone: Phone) -> Table:
    if not may_delete(table, phone):
        raise NotAllowed(say("Only the host can do that."))
    if table.playing:
        raise Refusal(say("End the game before deleting its table."))
    if table.standings.moved_to:
        raise Refusal(say("This table’s games count at another. Undo that there first."))
    deletion = Deletion(by=table.speaker_for(phone), at=table.changed_at)
    table = table.but(requests=()).with_next_game(offer=None)
    return table.with_access(deleted=deletion, knocks=())


def restore(table: Table, phone: Phone) -> Table:
    access.require_belonging(table, phone)
    if not table.access.deleted:
        return table
    by = next(iter(access.people_of(table, phone)), None)
    table = table.with_access(deleted=None)
    return table.signalled(Note(kind=Noted.RESTORED, player=by.id, who=by.name)) if by else table
