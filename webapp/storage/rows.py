"""A table to its rows and back. `store` decides when; this is only how."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from typing import Any

import msgspec
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from webapp.games.position import Position
from webapp.games.record import Record
from webapp.games.registry import GAMES
from webapp.storage import table_json
from webapp.storage.daily import attempt_rows
from webapp.storage.engine.statements import Statement
from webapp.storage.models import GameRow, MoveRow, NoteRow, TableRow, VisitRow
from webapp.storage.standings import released, results
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.notes import Noted
from webapp.tables.progress import progress_of
from webapp.tables.refusals import Damaged, UnknownTable
from webapp.tables.seats.players import phones_of
from webapp.tables.state import TableState
from webapp.tables.table import Match, Table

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
    match = read_match(connection, code, row.games, earlier, replay) if row.games else None
    try:
        state = read_state(connection, code, row.seating, bool(match and not match.record.over))
    except msgspec.DecodeError:
        raise Damaged(code) from None
    table = Table(
        **msgspec.structs.asdict(state),
        code=code,
        revision=row.revision,
        opened_at=row.opened_at,
        changed_at=row.changed_at,
        match=match,
    )
    lineup = table.playing.lineup if table.playing else ()
    if table.preferences.game not in GAMES or not all(map(table.find, lineup)):
        raise Damaged(code)
    return table


def read_state(connection: Connection, code: Code, json: str, playing: bool) -> TableState:
    def former_phones() -> Iterable[Phone]:
        query = select(VisitRow.phone).filter_by(code=code, seated=False)
        return map(Phone, connection.scalars(query))

    def with_its_past(table: TableState) -> TableState:
        return released.with_its_past(table, list(results.finished(connection, code)))

    return table_json.decode(json, playing, former_phones, with_its_past)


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
        known = known if known and known.number == number else None
        notes = known.notes if known else ()
        unread = list(_entries(connection, _SELECT_NOTES, code, number, len(notes)))
        names = msgspec.convert(row.names, tuple[str, ...])
        news = table_json.decode_notes(unread, dict(zip(names, row.lineup, strict=True)))
        # Notes are only ever added, so they tell whether the known moves still stand.
        if known and all(note.kind is not Noted.TOOK_BACK for note in news):
            position = known.position
        else:
            position = Position.opening(GAMES[row.game], len(row.lineup), row.options)
        unplayed = _entries(connection, _SELECT_MOVES, code, number, len(position.moves))
        with closing(unplayed):
            position = replay(position, unplayed)
        if not (position.finished or position.waiting or row.stopped):
            raise LookupError
        if len(names) != position.seats or row.conceded not in (None, 0, 1):
            raise LookupError
        record = Record(names, position, row.stopped, row.conceded)
        return Match(number=number, lineup=tuple(row.lineup), record=record, notes=notes + news)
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
    _write_visits(connection, table, {})
    attempt_rows.begin(connection, table)


def update_table(connection: Connection, before: Table, after: Table, due_at: float | None) -> bool:
    """False, with nothing written, if the stored table is no longer `before`."""
    values = _table_values(after, due_at, before.match)
    if not _UPDATE_TABLE.run(connection, _was(before) | values).rowcount:
        return False
    if after.match is not before.match:
        _write_match(connection, after, before.match)
    if after.players is not before.players or after.unseated is not before.unseated:
        _write_visits(connection, after, _visitors(before))
    return True


def _was(table: Table) -> dict[str, object]:
    return {
        "this_code": table.code,
        "was_opened_at": table.opened_at,
        "was_revision": table.revision,
    }


def _table_values(table: Table, due_at: float | None, before: Match | None) -> dict[str, object]:
    return {
        "revision": table.revision,
        "changed_at": table.changed_at,
        "due_at": due_at,
        "games": table.games_dealt,
        "seating": table_json.encode(table),
        "progress": _progress(table, before),
    }


def _progress(table: Table, before: Match | None) -> str | None:
    """None, which keeps what is stored, unless the game has moved on."""
    if not (match := table.match):
        return None
    if before and before.position is match.position and _changing(before) == _changing(match):
        return None
    return msgspec.json.encode(progress_of(match, table.changed_at)).decode()


def _write_match(connection: Connection, table: Table, before: Match | None) -> None:
    if not (match := table.match):
        return
    key = {"code": table.code, "number": match.number}
    position, changing = match.position, _changing(match)
    if not before or before.number != match.number:
        before = None
        setup = {"game": position.game.name, "options": position.options}
        connection.execute(insert(GameRow), key | setup | changing | {"dealt_at": table.changed_at})
    elif changing != _changing(before):
        connection.execute(update(GameRow).filter_by(**key).values(changing))
    if before and len(position.moves) < len(before.position.moves):
        taken_back = MoveRow.seq >= len(position.moves)
        connection.execute(delete(MoveRow).filter_by(**key).where(taken_back))
    for seq, move in _new(position.moves, before.position.moves if before else ()):
        _INSERT_MOVE.run(connection, key | {"seq": seq, "move": move})
    for seq, note in _new(match.notes, before.notes if before else ()):
        _INSERT_NOTE.run(connection, key | {"seq": seq, "note": msgspec.json.encode(note).decode()})
    if match.record.over and not (before and before.record.over):
        results.count_if_quick(connection, table, match)
        attempt_rows.finish(connection, table)


def _new(entries: Sequence[Any], stored: Sequence[Any]) -> list[tuple[int, Any]]:
    return list(enumerate(entries[len(stored) :], len(stored)))


def _changing(match: Match) -> dict[str, object]:
    record = match.record
    return {
        "lineup": match.lineup,
        "names": record.players,
        "stopped": record.stopped,
        "conceded": record.conceded,
        "winners": record.winners if record.over else None,
    }


def _write_visits(connection: Connection, table: Table, before: dict[Phone, bool]) -> None:
    after = _visitors(table)
    if changed := {phone for phone, _ in before.items() ^ after.items()}:
        these = (VisitRow.code == table.code, VisitRow.phone.in_(changed))
        connection.execute(delete(VisitRow).where(*these))
        now = table.changed_at
        visit = {"code": table.code, "here_until": now + HERE_FOR, "seen_at": now}
        visits = [visit | {"phone": phone, "seated": after.get(phone, False)} for phone in changed]
        connection.execute(insert(VisitRow), visits)


def _visitors(table: Table) -> dict[Phone, bool]:
    """The phones of a table's people, and whether each has a seat or a claim to one."""
    with_a_claim = table.phones.union(*(person.ousted for person in table.people))
    return dict.fromkeys(phones_of(table.unseated), False) | dict.fromkeys(with_a_claim, True)
