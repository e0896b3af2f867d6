"""What people do to a game besides play it: pause, nudge, react, concede, end."""

from dataclasses import replace

from webapp.games.phrases import say
from webapp.games.protocol import Seat
from webapp.tables import apart
from webapp.tables.evening import with_record
from webapp.tables.notes import Note, Noted
from webapp.tables.refusals import Refusal, Stale
from webapp.tables.table import APART_PATIENCE, Match, Phone, Table

REACTIONS = ("bravo", "laugh", "shock", "doubt", "ouch")
#: Seconds for which a wish to end the game waits for an answer.
END_PATIENCE = 30


def pause(table: Table, phone: Phone) -> Table:
    table.require_regular(phone)
    table.game_in_play()
    return table.but(paused_by=table.name_of(phone), skipping=False)


def resume(table: Table, phone: Phone) -> Table:
    table.require_regular(phone)
    if table.paused_by is None:
        return table
    table = table.but(paused_by=None, skipping=False)
    return table.signalled(Note(kind=Noted.RESUMED, who=table.name_of(phone)))


def nudge(table: Table, phone: Phone) -> Table:
    table.require_seated(phone)
    return apart.nudged(table, phone).signalled(Note(kind=Noted.NUDGED, who=table.name_of(phone)))


def react(table: Table, phone: Phone, reaction: str) -> Table:
    table.require_seated(phone)
    if reaction not in REACTIONS:
        raise Refusal(say("Choose one of the reactions on offer."))
    return table.signalled(Note(kind=Noted.REACTED, who=table.name_of(phone), detail=reaction))


def concede(table: Table, phone: Phone, number: int, seat: Seat) -> Table:
    table.require_holder(phone, seat)
    match = _numbered(table, number)
    if len(match.lineup) != 2:
        raise Refusal(say("Only a game of two can be conceded. A bot can take your seat instead."))
    return with_record(table, match, replace(match.record, stopped=True, conceded=seat))


def end(table: Table, phone: Phone, number: int) -> Table:
    """End the game for everyone, or ask a second phone to agree. It counts for nobody."""
    table.require_voter(phone)
    match = _numbered(table, number)
    if table.wants_to_end in (None, phone) and needs_a_second(table, phone):
        due = table.end_due if table.wants_to_end else None
        patience = APART_PATIENCE if table.apart else END_PATIENCE
        return table.but(wants_to_end=phone, end_due=due or table.changed_at + patience)
    table = table.logged(Note(kind=Noted.ENDED, who=table.name_of(table.wants_to_end or phone)))
    return with_record(table, table.game_in_play(), replace(match.record, stopped=True))


def needs_a_second(table: Table, phone: Phone) -> bool:
    """Not if the others have gone, nor if they let its last wish lapse and have not moved since."""
    ignored = table.unanswered == (phone, table.game_in_play().prompt)
    return bool(others_here(table, phone)) and not ignored


def lapse(table: Table) -> Table:
    """Nobody answered a wish to end the game."""
    if not (phone := table.wants_to_end):
        return table
    table = table.but(wants_to_end=None, unanswered=(phone, table.game_in_play().prompt))
    return table.signalled(Note(kind=Noted.UNANSWERED, who=table.name_of(phone)))


def play_on(table: Table, phone: Phone) -> Table:
    table.require_voter(phone)
    if table.wants_to_end:
        table = table.signalled(Note(kind=Noted.PLAYED_ON, who=table.name_of(phone)))
    return table.but(wants_to_end=None, unanswered=None)


def others_here(table: Table, phone: Phone) -> set[Phone]:
    return table.voters - table.gone - {phone}


def _numbered(table: Table, number: int) -> Match:
    match = table.game_in_play()
    if number != match.number:
        raise Stale(say("That game is already over."))
    return match
