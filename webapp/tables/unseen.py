"""At a table that plays apart, what happens round the game waits until each player has seen it."""

from webapp.tables.identity import Phone, PlayerId
from webapp.tables.notes import Note, Noted
from webapp.tables.seats.players import Player
from webapp.tables.state import TableState, Unseen
from webapp.tables.table import Table

_MOST_KEPT = 8
# These wait even for a phone that counts as present, since it may have just been locked.
_PERSONAL = (Noted.SAID, Noted.REACTED, Noted.NUDGED)
# Of a note of any other kind, the player whom it names needs no telling.
_DONE_TO_THEM = (Noted.SEAT_MOVED, Noted.SEAT_REFUSED, Noted.BOT_TOOK_OVER)
_NEVER_TOLD = (Noted.LOOKED, Noted.GUESSED)


def passed_on(before: Table, after: Table) -> Table:
    """Keep a change's notes for those whom they concern."""
    if not after.preferences.apart or not (notes := _new_notes(before, after)):
        return after
    waiting = {}
    for player in after.players:
        kept = list(after.catching_up.unseen.get(player.id, ()))
        for note in notes:
            if _concerns(after, player, note):
                kept = [each for each in kept if not _gives_way(each.note, note)]
                kept.append(Unseen(note=note, at=after.changed_at))
        if kept:
            waiting[player.id] = tuple(kept[-_MOST_KEPT:])
    return after.but(catching_up=after.catching_up.but(unseen=waiting))


def for_phone(table: TableState, phone: Phone) -> list[Unseen]:
    """Oldest first."""
    if not (table.preferences.apart and table.catching_up.unseen):
        return []
    lists = (table.catching_up.unseen.get(each.id, ()) for each in table.players_on(phone))
    return sorted(dict.fromkeys(each for kept in lists for each in kept), key=lambda each: each.at)


def shown(table: Table, phone: Phone) -> Table:
    """The phone has come back. What it was shown the last time has been seen."""
    return _keeping(
        table,
        {
            player: tuple(each.but(shown=True) for each in kept if not each.shown)
            for player, kept in table.catching_up.unseen.items()
            if player in table.ids_on(phone)
        },
    )


def cleared(table: Table, phone: Phone) -> Table:
    return _keeping(table, dict.fromkeys(table.ids_on(phone), ()))


def _keeping(table: Table, changed: dict[PlayerId, tuple[Unseen, ...]]) -> Table:
    unseen = {who: kept for who, kept in (table.catching_up.unseen | changed).items() if kept}
    return table.but(catching_up=table.catching_up.but(unseen=unseen))


def _new_notes(before: Table, after: Table) -> list[Note]:
    """One that was both logged and signalled comes once."""
    logged = after.match.notes if after.match else ()
    if before.match and before.games_dealt == after.games_dealt:
        logged = logged[len(before.match.notes) :]
    known = before.signals[-1].id if before.signals else 0
    notes = (*logged, *(signal.note for signal in after.signals if signal.id > known))
    return list(dict.fromkeys(note.but(after=0) for note in notes if note.kind not in _NEVER_TOLD))


def _concerns(table: Table, player: Player, note: Note) -> bool:
    about_them = player.phone is not None and table.phone_of(note.player) == player.phone
    if note.kind is Noted.RENAMED_BY_HOST:
        return about_them
    if about_them and note.kind not in _DONE_TO_THEM:
        return False
    if note.kind is Noted.NUDGED:
        return player in map(table.at_seat, table.game_in_play().position.waiting)
    if note.kind in _PERSONAL:
        return bool(player.person or player.open) and is_company(table, player)
    return player.phone in table.away_since


def is_company(table: Table, player: Player) -> bool:
    """Sitting down at someone else's game is not enough."""
    in_the_game = not table.match or player.id in table.match.lineup
    return in_the_game or bool(player.person and not player.person.newcomer)


def _gives_way(earlier: Note, later: Note) -> bool:
    """Saying a thing over again must not crowd out the rest."""
    alike = (earlier.kind, earlier.player) == (later.kind, later.player)
    return alike and (earlier.detail == later.detail or later.kind is not Noted.SAID)
