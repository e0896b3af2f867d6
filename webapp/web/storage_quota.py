"""How much one address may store. New tables and new games are refused before any move is."""

from webapp.games.phrases import say
from webapp.storage.admin import health
from webapp.storage.store import Edit
from webapp.tables.refusals import TooMany
from webapp.tables.table import Table
from webapp.web.phones import address
from webapp.web.services import services

# Bytes, with their indexes. A game's allow for its result, and for the moves that its bots make.
_TABLE, _GAME, _ROW = 4000, 4000, 40
#: SQLite gives a longer note a page of its own.
_LONGEST_IN_ITS_ROW, _PAGE = 800, 4096
#: How many times its allowance an address may reach in games that it has already begun.
_LEEWAY = 2


def charged(edit: Edit) -> Edit:
    """`edit`, with what it would store counted against the address that is asking."""

    def checked(before: Table) -> Table:
        app, after = services(), edit(before)
        opened = not before.revision
        begun = opened or after.games_dealt > before.games_dealt
        if begun and health.is_short_of_room(app.store, app.settings.database_megabytes):
            raise TooMany(say("The server has no room for new games. Games in play can go on."))
        if size := _TABLE * opened + _growth(before, after):
            app.limits.stored.spend(address(), size, leeway=1 if begun else _LEEWAY)
        return after

    return checked


def _growth(before: Table, after: Table) -> int:
    if not (match := after.match):
        return 0
    moves, notes, dealing = len(match.position.moves), match.notes, 0
    if before.match and before.match.number == match.number:
        moves, notes = moves - len(before.match.position.moves), notes[len(before.match.notes) :]
    else:
        dealing = _GAME + sum(len(name.encode()) for name in match.record.players)
    return dealing + _ROW * max(moves, 0) + sum(_note_bytes(note.size) for note in notes)


def _note_bytes(size: int) -> int:
    return _ROW + size + (_PAGE if size > _LONGEST_IN_ITS_ROW else 0)
