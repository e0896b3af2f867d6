"""Hints and remembered claims. They change how fair a game is, so in one it takes two phones."""

from webapp.tables.identity import Phone
from webapp.tables.notes import Noted
from webapp.tables.seats import rights
from webapp.tables.state import TableState
from webapp.tables.table import Table
from webapp.tables.this_game.state import Aid
from webapp.tables.value import Value


def switch(table: Table, phone: Phone, aid: Aid, on: bool) -> Table:
    """To ask for what a rival has asked is to agree, and to ask for no change is to refuse."""
    asker = table.this_game.asked_to_switch.get(aid)
    answering = asker is not None and phone in _playing(table)
    if not answering:
        rights.require_host(table, phone)
    if on == _is_on(table, aid):
        return _answered(table, aid) if asker is not None else table
    agreed = answering and table.phone_of(asker) not in (phone, None)
    if _playing(table) - {phone} and not agreed:
        asking = table.this_game.asked_to_switch | {aid: table.speaker_for(phone)}
        return table.with_this_game(asked_to_switch=asking)
    table = _answered(table, aid).preferring(**{aid.value: on})
    if table.phones == {phone} or not (table.playing or table.preferences.apart):
        return table
    return table.announced(table.note_by(phone, Noted.TURNED_ON if on else Noted.TURNED_OFF, aid))


class Asked(Value, frozen=True, kw_only=True):
    aid: Aid
    on: bool
    by: str
    mine: bool


def asked(table: TableState, phone: Phone) -> list[Asked]:
    here = table.ids_on(phone)
    return [
        Asked(aid=aid, on=not _is_on(table, aid), by=table.name_beside(by), mine=by in here)
        for aid, by in table.this_game.asked_to_switch.items()
    ]


def _is_on(table: TableState, aid: Aid) -> bool:
    return table.preferences.hints if aid is Aid.HINTS else table.preferences.show_claims


def _playing(table: Table) -> set[Phone]:
    return rights.voters(table) if table.playing else set()


def _answered(table: Table, aid: Aid) -> Table:
    if aid not in (asking := table.this_game.asked_to_switch):
        return table
    return table.with_this_game(asked_to_switch={k: by for k, by in asking.items() if k is not aid})
