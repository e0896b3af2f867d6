"""A table to its rows and back. `store` decides when; this is only how."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from operator import attrgetter
from typing import Any

import msgspec
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from webapp.games.position import Position
from webapp.games.record import Record
from webapp.games.registry import GAMES
from webapp.storage import ledgers
from webapp.storage.models import GameRow, MoveRow, NoteRow, TableRow, VisitRow
from webapp.storage.statements import Statement
from webapp.tables.codes import Code
from webapp.tables.listing import progress_of
from webapp.tables.notes import Note
from webapp.tables.refusals import Damaged, UnknownTable
from webapp.tables.table import Match, Phone, Seating, Table

#: How stored moves are made on a position.
Replay = Callable[[Position, Iterable[str]], Position]

#: How long a phone counts as present after a request. The page calls in every 55 seconds.
HERE_FOR = 70.0

# Built once: making a statement costs more than running it.
_THIS_TABLE = TableRow.code == bindparam("this_code")
_SELECT_TABLE = select(TableRow).where(_THIS_TABLE)
_SELECT_VERSION = Statement(select(TableRow.opened_at, TableRow.revision).where(_THIS_TABLE))
_UNCHANGED = (
    _THIS_TABLE,
    TableRow.opened_at == bindparam("was_opened_at"),
    TableRow.revision == bindparam("was_revision"),
)
_CHANGING = ("revision", "changed_at", "due_at", "games", "seating")
_UPDATE_TABLE = Statement(
    update(TableRow)
    .where(*_UNCHANGED)
    .values({name: bindparam(name) for name in _CHANGING})
    .values(progress=func.coalesce(bindparam("progress"), TableRow.progress))
)
_DELETE_TABLE = delete(TableRow).where(*_UNCHANGED)
_SELECT_MOVES, _SELECT_NOTES = (
    Statement(
        select(row.seq, entry)
        .filter_by(code=bindparam("code"), number=bindparam("number"))
        .where(row.seq >= bindparam("start"))
        .order_by(row.seq)
    )
    for row, entry in ((MoveRow, MoveRow.move), (NoteRow, NoteRow.note))
)
_INSERT_MOVE = Statement(insert(MoveRow))
_INSERT_NOTE = Statement(insert(NoteRow))
_SEATING = attrgetter(*Seating.__struct_fields__)


def version(table: Table) -> tuple[float, int]:
    """A deleted table's code can be given out again, so the revision alone is not enough."""
    return table.opened_at, table.revision


def stored_version(connection: Connection, code: Code) -> tuple[float, int]:
    found: list[tuple[float, int]] = _SELECT_VERSION.run(connection, {"this_code": code}).fetchall()
    if not found:
        raise UnknownTable
    return found[0]


def read_table(
    connection: Connection, code: Code, known: Table | None, replay: Replay = Position.play_all
) -> Table:
    """`known` is an earlier reading, which saves replaying the moves that it already has."""
    row = connection.execute(_SELECT_TABLE, {"this_code": code}).first()
    if row is None:
        raise UnknownTable
    earlier = None
    if known and known.opened_at == row.opened_at and known.revision <= row.revision:
        earlier = known.match
    try:
        seating = msgspec.json.decode(row.seating, type=Seating)
    except msgspec.DecodeError:
        raise Damaged(code) from None
    table = Table(
        **msgspec.structs.asdict(seating),
        code=code,
        revision=row.revision,
        opened_at=row.opened_at,
        changed_at=row.changed_at,
        match=read_match(connection, code, row.games, earlier, replay) if row.games else None,
    )
    lineup = table.playing.lineup if table.playing else ()
    if table.game not in GAMES or not all(map(table.find, lineup)):
        raise Damaged(code)
    return table


def read_match(
    connection: Connection,
    code: Code,
    number: int,
    known: Match | None,
    replay: Replay = Position.play_all,
) -> Match:
    try:
        this_game = (GameRow.code == code, GameRow.number == number)
        if (row := connection.execute(select(GameRow).where(*this_game)).first()) is None:
            raise LookupError
        notes: tuple[Note, ...] = ()
        if known and known.number == number:
            position, notes = known.position, known.notes
        else:
            position = Position.opening(GAMES[row.game], len(row.lineup), row.options)
        unplayed = _entries(connection, _SELECT_MOVES, code, number, len(position.moves))
        with closing(unplayed):
            position = replay(position, unplayed)
        unread = list(_entries(connection, _SELECT_NOTES, code, number, len(notes)))
        notes += tuple(msgspec.json.decode(note, type=Note) for note in unread)
        if not (position.finished or position.waiting or row.stopped):
            raise LookupError
        names = msgspec.convert(row.names, tuple[str, ...])
        if len(names) != position.seats or row.conceded not in (None, 0, 1):
            raise LookupError
        record = Record(names, position, row.stopped, row.conceded)
        return Match(number=number, lineup=tuple(row.lineup), record=record, notes=notes)
    except (ValueError, LookupError, TypeError, AttributeError):
        # The cause could quote a hidden card, so it stays out of the logs.
        raise Damaged(code) from None


def _entries(
    connection: Connection, query: Statement, code: Code, number: int, start: int
) -> Generator[str, None, None]:
    key = {"code": code, "number": number, "start": start}
    with closing(query.run(connection, key)) as cursor:
        for expected, (seq, entry) in enumerate(cursor, start):
            # With one missing, the rest might still replay, as some other game.
            if seq != expected:
                raise LookupError
            yield entry


def insert_table(connection: Connection, table: Table, due_at: float | None) -> None:
    identity = {"code": table.code, "opened_at": table.opened_at}
    connection.execute(insert(TableRow), identity | _table_values(table, due_at, None))
    _write_match(connection, table, None)
    _write_visits(connection, table, set())


def update_table(connection: Connection, before: Table, after: Table, due_at: float | None) -> bool:
    """False, with nothing written, if the stored table is no longer `before`."""
    values = _table_values(after, due_at, before.match)
    if not _UPDATE_TABLE.run(connection, _was(before) | values).rowcount:
        return False
    if after.match is not before.match:
        _write_match(connection, after, before.match)
    if after.players is not before.players:
        _write_visits(connection, after, _with_a_claim(before))
    return True


def delete_table(connection: Connection, table: Table) -> bool:
    return bool(connection.execute(_DELETE_TABLE, _was(table)).rowcount)


def _was(table: Table) -> dict[str, object]:
    return {
        "this_code": table.code,
        "was_opened_at": table.opened_at,
        "was_revision": table.revision,
    }


def _table_values(table: Table, due_at: float | None, before: Match | None) -> dict[str, object]:
    seating = dict(zip(Seating.__struct_fields__, _SEATING(table), strict=True))
    return {
        "revision": table.revision,
        "changed_at": table.changed_at,
        "due_at": due_at,
        "games": table.match.number if table.match else 0,
        "seating": msgspec.json.encode(seating).decode(),
        "progress": _progress(table, before),
    }


def _progress(table: Table, before: Match | None) -> str | None:
    """None, which keeps what is stored, unless the game has moved on."""
    if not (match := table.match):
        return None
    if before and before.position is match.position and before.record.over == match.record.over:
        return None
    return msgspec.json.encode(progress_of(match, table.changed_at)).decode()


def _write_match(connection: Connection, table: Table, before: Match | None) -> None:
    if not (match := table.match):
        return
    key = {"code": table.code, "number": match.number}
    position, outcome = match.position, _outcome(match.record)
    if not before or before.number != match.number:
        before = None
        setup = {"game": position.game.name, "options": position.options, "lineup": match.lineup}
        connection.execute(insert(GameRow), key | setup | outcome | {"dealt_at": table.changed_at})
    elif outcome != _outcome(before.record):
        connection.execute(update(GameRow).filter_by(**key).values(outcome))
    for seq, move in _new(position.moves, before.position.moves if before else ()):
        _INSERT_MOVE.run(connection, key | {"seq": seq, "move": move})
    for seq, note in _new(match.notes, before.notes if before else ()):
        _INSERT_NOTE.run(connection, key | {"seq": seq, "note": msgspec.json.encode(note).decode()})
    if match.record.over and not (before and before.record.over):
        ledgers.count_if_quick(connection, table, match)


def _new(entries: Sequence[Any], stored: Sequence[Any]) -> list[tuple[int, Any]]:
    return list(enumerate(entries[len(stored) :], len(stored)))


def _outcome(record: Record) -> dict[str, object]:
    return {
        "names": record.players,
        "stopped": record.stopped,
        "conceded": record.conceded,
        "winners": record.winners if record.over else None,
    }


def _write_visits(connection: Connection, table: Table, before: set[Phone]) -> None:
    after = _with_a_claim(table)
    if changed := before ^ after:
        these = (VisitRow.code == table.code, VisitRow.phone.in_(changed))
        connection.execute(delete(VisitRow).where(*these))
        visit = {"code": table.code, "here_until": table.changed_at + HERE_FOR}
        visits = [visit | {"phone": phone, "seated": phone in after} for phone in changed]
        connection.execute(insert(VisitRow), visits)


def _with_a_claim(table: Table) -> set[Phone]:
    return table.phones.union(*(player.ousted for player in table.players))
