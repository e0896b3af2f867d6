"""Taking a phone's tables back, when a link of its own was opened in the wrong browser."""

import secrets
import time
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, delete, insert, select, update

from webapp.storage.daily import attempt_rows
from webapp.storage.models import VisitRow
from webapp.storage.phone_models import PhoneLinkRow, PhoneMoveRow
from webapp.storage.store import Store
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.refusals import Damaged, UnknownTable
from webapp.tables.seats import phone_transfer
from webapp.tables.seats.phone_transfer import Left

#: Seconds for which a move can be undone.
UNDOABLE_FOR = 86_400
_MOST_FOLLOWED = 5


def remember(store: Store, old: Phone, new: Phone, codes: list[Code]) -> None:
    """Before the move, so that one that is cut short can be undone too."""
    tables = {}
    for code in codes:
        with suppress(UnknownTable, Damaged):
            tables[code] = phone_transfer.left_by(store.get(code), old)
        time.sleep(0.001)
    recovery = select(PhoneLinkRow.digest).filter_by(phone=old, expires_at=None)

    def write(connection: Connection) -> None:
        row = {
            "id": secrets.token_hex(8),
            "old": old,
            "new": new,
            "until": store.now() + UNDOABLE_FOR,
        }
        links = list(connection.scalars(recovery))
        moved = {"tables": msgspec.to_builtins(tables), "links": links}
        connection.execute(insert(PhoneMoveRow), row | moved)

    store.transact(write)


def can_be_undone(store: Store, old: Phone) -> bool:
    query = select(PhoneMoveRow.id).filter_by(old=old).where(PhoneMoveRow.until > store.now())
    return bool(store.transact(lambda connection: connection.execute(query).first()))


def undo(store: Store, old: Phone) -> bool:
    """False if there was nothing to undo. What the new phone had of its own stays there."""
    query = select(PhoneMoveRow).filter_by(old=old).where(PhoneMoveRow.until > store.now())
    moves = store.transact(lambda connection: connection.execute(query).all())
    for move in moves:
        holders = store.transact(partial(_holders, move=move))
        tables = msgspec.convert(move.tables, dict[Code, Left])
        for holder, (code, left) in product(holders, tables.items()):
            back = partial(phone_transfer.take_back, old=old, new=holder, left=left)
            with suppress(UnknownTable, Damaged):
                store.change(code, back)
            time.sleep(0.001)  # There can be hundreds, and other tables are playing.
        store.transact(partial(_finish, move=move, holders=holders))
    return bool(moves)


def _holders(connection: Connection, move: Row[Any]) -> list[Phone]:
    """The phone that the tables went to, and those that they have gone on to since."""
    holders = [move.new]
    while len(holders) < _MOST_FOLLOWED:
        onward = select(PhoneMoveRow.new).filter_by(old=holders[-1]).order_by(PhoneMoveRow.until)
        onward = onward.where(PhoneMoveRow.until >= move.until)
        if (phone := connection.scalar(onward)) in (None, move.old, *holders):
            break
        holders.append(phone)
    return holders


def _finish(connection: Connection, move: Row[Any], holders: list[Phone]) -> None:
    """Past games, days and recovery links go back too."""
    for holder in holders:
        attempt_rows.hand_back(connection, move.old, holder)
    visited = select(VisitRow.code).where(VisitRow.phone == move.old)
    visits = set(move.tables) - set(connection.scalars(visited))
    past = update(VisitRow).filter_by(phone=holders[-1], seated=False)
    connection.execute(past.where(VisitRow.code.in_(visits)).values(phone=move.old))
    links = update(PhoneLinkRow).where(PhoneLinkRow.phone.in_(holders))
    connection.execute(links.where(PhoneLinkRow.digest.in_(move.links)).values(phone=move.old))
    connection.execute(delete(PhoneMoveRow).filter_by(id=move.id))


def delete_expired(store: Store) -> None:
    expired = delete(PhoneMoveRow).where(PhoneMoveRow.until < store.now())
    store.transact(lambda connection: connection.execute(expired), frees_room=True)
