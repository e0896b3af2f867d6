"""The few words that a move can carry, at a table that plays apart. They are in no record."""

from collections.abc import Sequence
from random import Random

from webapp.games.phrases import say
from webapp.tables import names, play, unseen
from webapp.tables.identity import Phone
from webapp.tables.notes import Noted, has_room
from webapp.tables.refusals import Refusal
from webapp.tables.seats import rights
from webapp.tables.table import Table

LONGEST = 80


def move(
    table: Table, phone: Phone, prompt: str, moves: Sequence[str], typed: str | None, rng: Random
) -> Table:
    """With no note sent, the move takes any that was kept for it."""
    text = draft(table, phone) if typed is None else _checked(table, typed)
    after = play.by_phone(table, phone, prompt, moves, rng)
    if draft(table, phone):
        after = keep(after, phone, "")
    if not (text and (match := after.match)):
        return after
    note = table.note_by(phone, Noted.SAID, text).but(after=match.events)
    if not has_room(match.notes, note):
        raise Refusal(say("This game has all the notes that it can keep. Move without one."))
    return after.but(match=match.but(notes=(*match.notes, note)))


def keep(table: Table, phone: Phone, typed: str) -> Table:
    """For the next move. Without JavaScript a note cannot be part of every move's form."""
    rights.require_seated(table, phone)
    drafts = table.catching_up.drafts | {table.speaker_for(phone): _checked(table, typed)}
    drafts = {who: text for who, text in drafts.items() if text and table.find(who)}
    return table.but(catching_up=table.catching_up.but(drafts=drafts))


def draft(table: Table, phone: Phone) -> str:
    if not (table.preferences.apart and phone in table.phones):
        return ""
    return table.catching_up.drafts.get(table.speaker_for(phone), "")


def may_read(table: Table, phone: Phone) -> bool:
    return any(unseen.is_company(table, each) for each in table.people if each.phone == phone)


def _checked(table: Table, typed: str) -> str:
    if not (text := names.tidy(typed, LONGEST + 1)):
        return ""
    if not table.preferences.apart:
        raise Refusal(say("A note is only for a table that plays apart."))
    if text != names.tidy(typed, LONGEST):
        raise Refusal(say("A note can have up to %(most)d characters.", most=LONGEST))
    return text
