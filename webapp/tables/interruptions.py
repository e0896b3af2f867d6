"""What people do to a game besides play it: pause, nudge, react, concede, end."""

from dataclasses import replace

from webapp.games.protocol import Seat
from webapp.tables.evening import with_record
from webapp.tables.refusals import Refusal, Stale
from webapp.tables.table import Match, Note, Noted, Phone, Table

REACTIONS = ("bravo", "laugh", "shock", "doubt", "ouch")


def pause(table: Table, phone: Phone) -> Table:
    table.require_regular(phone)
    table.game_in_play()
    return table.but(paused_by=table.name_of(phone))


def resume(table: Table, phone: Phone) -> Table:
    table.require_regular(phone)
    return table.but(paused_by=None)


def nudge(table: Table, phone: Phone) -> Table:
    table.require_seated(phone)
    table.game_in_play()
    return table.signalled(Note(kind=Noted.NUDGED, who=table.name_of(phone)))


def react(table: Table, phone: Phone, reaction: str) -> Table:
    table.require_seated(phone)
    if reaction not in REACTIONS:
        raise Refusal("Choose one of the reactions on offer.")
    return table.signalled(Note(kind=Noted.REACTED, who=table.name_of(phone), detail=reaction))


def concede(table: Table, phone: Phone, number: int, seat: Seat) -> Table:
    table.require_holder(phone, seat)
    match = _numbered(table, number)
    if len(match.lineup) != 2:
        raise Refusal("Only a game of two can be conceded. A bot can take your seat instead.")
    return with_record(table, match, replace(match.record, stopped=True, conceded=seat))


def end(table: Table, phone: Phone, number: int) -> Table:
    """End the game for everyone, or ask a second phone to agree. It counts for nobody."""
    table.require_voter(phone)
    match = _numbered(table, number)
    if table.wants_to_end in (None, phone) and others_here(table, phone):
        return table.but(wants_to_end=phone)
    return with_record(table, match, replace(match.record, stopped=True))


def play_on(table: Table, phone: Phone) -> Table:
    table.require_voter(phone)
    return table.but(wants_to_end=None)


def others_here(table: Table, phone: Phone) -> set[Phone]:
    return table.voters - table.away.keys() - {phone}


def _numbered(table: Table, number: int) -> Match:
    match = table.game_in_play()
    if number != match.number:
        raise Stale("That game is already over.")
    return match
