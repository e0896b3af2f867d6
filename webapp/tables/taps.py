"""A page sends a tap again until it is answered, so the table remembers each phone's latest."""

from collections.abc import Callable

from webapp.tables.identity import Phone
from webapp.tables.table import Table


def once(table: Table, phone: Phone, tap: int | None, edit: Callable[[], Table]) -> Table:
    """`tap` is a number that the page made up. Its repeat succeeds, and changes nothing."""
    if tap is None:
        return edit()
    if tap == latest(table, phone):
        return table
    table = edit()
    others = {who: each for who, each in table.latest_taps.items() if table.find(who)}
    return table.but(latest_taps=others | {table.speaker_for(phone): tap})


def latest(table: Table, phone: Phone) -> int | None:
    return table.latest_taps.get(table.speaker_for(phone)) if phone in table.phones else None
