"""Which of a table's needs are pushed to a phone that is not looking."""

from collections.abc import Iterable

from msgspec import structs

from webapp.tables.identity import Phone
from webapp.tables.needs import NEWS, TURNS, About, Need, needs_of
from webapp.tables.progress import progress_of
from webapp.tables.seats import access
from webapp.tables.table import Table

#: Seconds for which a page has to show a change, before it is taken to have been seen.
GLIMPSE = 4.0
REMIND_AFTER = 86_400
_MOVES = (About.TURN, About.QUESTION)


class Notification(Need, frozen=True, kw_only=True):
    """Stored as JSON, and worded only when it is sent."""

    game: str
    title: str


def of_change(before: Table, after: Table, phone: Phone) -> list[Notification]:
    """The needs that are new, the most pressing first."""
    if not (needs := _needs(after, phone)):
        return []
    known = {need.key for need in _needs(before, phone)}
    return [_about(after, need) for need in needs if need.key not in known]


def begins_a_turn(new: Iterable[Need]) -> bool:
    return any(need.kind in _MOVES for need in new)


def reminder(table: Table, phone: Phone) -> Notification | None:
    """Only if someone is being kept waiting: the computer does not mind."""
    turn = next((need for need in _needs(table, phone) if need.kind in _MOVES), None)
    if not turn or table.phones == {phone}:
        return None
    return _about(table, turn.but(kind=About.REMINDER))


def as_it_stands(table: Table, phone: Phone, queued: Notification) -> Notification | None:
    """One that is no longer true gives way to any that it took the place of."""
    if queued.kind in NEWS:
        return queued if access.belongs(table, phone) else None
    standing = [need for need in _needs(table, phone) if need.kind not in NEWS]
    alike = TURNS if queued.kind in TURNS else {queued.kind}
    if any(need.kind in alike for need in standing):
        return queued
    return _about(table, standing[0]) if standing else None


def is_said_once(table: Table, kind: About) -> bool:
    """Until the phone has looked. Nudges at a table that plays apart are rationed already."""
    return kind not in NEWS and not (kind is About.NUDGE and table.preferences.apart)


def _needs(table: Table, phone: Phone) -> list[Need]:
    progress = progress_of(table.match, table.changed_at) if table.match else None
    return needs_of(table, progress, phone)


def _about(table: Table, need: Need) -> Notification:
    match = table.match if need.kind is not About.REMATCH else None
    game = match.position.game.name if match else table.preferences.game
    return Notification(**structs.asdict(need), game=game, title=table.preferences.title)
