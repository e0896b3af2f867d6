"""A table's state and notes as JSON. Whatever an earlier release stored is upgraded as it is read.

A new field needs only a default. To move or change one, raise the version and add an upgrade.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter

import msgspec

from webapp.storage import table_json_v1
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.notes import Note, Noted
from webapp.tables.state import TableState

VERSION = 2

_FIELDS = TableState.__struct_fields__
_VALUES = attrgetter(*_FIELDS)


class _Stored(msgspec.Struct):
    #: The first version did not say, and had its fields at this level.
    version: int = 1
    state: msgspec.Raw = msgspec.Raw()


def encode(table: TableState) -> str:
    state = dict(zip(_FIELDS, _VALUES(table), strict=True))
    return msgspec.json.encode({"version": VERSION, "state": state}).decode()


def decode(
    json: str,
    playing: bool,
    former_phones: Callable[[], Iterable[Phone]],
    with_its_past: Callable[[TableState], TableState],
) -> TableState:
    """The first version left to other rows a game being in play, who had left, and the score."""
    stored = msgspec.json.decode(json, type=_Stored)
    if stored.version == 1:
        return with_its_past(table_json_v1.upgraded(json, playing, former_phones()))
    if stored.version != VERSION:
        raise msgspec.DecodeError("unknown version")
    return msgspec.json.decode(stored.state, type=TableState)


def decode_notes(jsons: Sequence[str], lineup: Mapping[str, PlayerId]) -> tuple[Note, ...]:
    """The first version's notes had only a name. Its owner is found by undoing later renames."""
    ids, notes = dict(lineup), []
    for json in reversed(jsons):
        note = msgspec.json.decode(json, type=Note)
        if note.kind is Noted.RENAMED and note.detail in ids:
            ids[note.who] = ids.pop(note.detail)
        # A watcher's guess has no player, whatever name they go by.
        known = note.player is not None or note.guess
        notes.append(note if known else note.but(player=ids.get(note.who)))
    return tuple(reversed(notes))
