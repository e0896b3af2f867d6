"""How long a table may lie idle. What people have played is kept for good."""

from enum import StrEnum, auto

from webapp.games.notation import split_move
from webapp.settings import Settings
from webapp.tables.deleting import UNDO_DAYS
from webapp.tables.table import Table

INVITATION_DAYS = 30


class Kind(StrEnum):
    LOBBY = auto()
    #: A lobby for playing apart, whose link may not be opened for days.
    INVITATION = auto()
    #: No person has moved in its first game, or that game is practice.
    UNPLAYED = auto()
    PLAYED = auto()
    DELETED = auto()
    #: Its games count at another table, so it lasts as long as that one does.
    JOINED = auto()


def kind_of(table: Table) -> Kind:
    if table.access.deleted:
        return Kind.DELETED
    if table.standings.moved_to:
        return Kind.JOINED
    if not (match := table.match):
        return Kind.INVITATION if table.preferences.apart else Kind.LOBBY
    if match.number > 1:
        return Kind.PLAYED
    if table.practice and not table.daily:
        return Kind.UNPLAYED
    return Kind.PLAYED if match.record.over or _a_person_has_moved(table) else Kind.UNPLAYED


def _a_person_has_moved(table: Table) -> bool:
    """A bot that has a person's seat may have taken it after they moved, so it counts as them."""
    position = table.game_in_play().position
    moved = {position.game.parse(*split_move(move)).seat for move in set(position.moves)}
    players = (table.at_seat(seat) for seat in moved if seat is not None)
    return any(player.phone or not player.bot for player in players)


def days_for(kind: Kind, settings: Settings) -> int | None:
    """None is for good."""
    most = settings.keep_tables_days
    return {
        Kind.LOBBY: min(settings.keep_lobbies_days, most),
        Kind.INVITATION: min(max(settings.keep_lobbies_days, INVITATION_DAYS), most),
        Kind.UNPLAYED: most,
        Kind.PLAYED: settings.keep_played_days,
        Kind.DELETED: UNDO_DAYS,
        Kind.JOINED: None,
    }[kind]


def days_kept(table: Table, settings: Settings) -> int | None:
    return days_for(kind_of(table), settings)
