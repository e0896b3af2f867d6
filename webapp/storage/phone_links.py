"""Links that give one phone's seats to another: once, to move, or for good, to recover them."""

import hashlib
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, or_, select, update

from webapp.games.phrases import say
from webapp.storage import phone_moves
from webapp.storage.daily import attempt_rows
from webapp.storage.models import TableRow, VisitRow
from webapp.storage.phone_models import PhoneLinkRow
from webapp.storage.store import Edit, Store
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.refusals import Damaged, Refusal, UnknownTable
from webapp.tables.seats import phone_transfer


class Link(NamedTuple):
    digest: str
    phone: Phone
    #: The only table that it recovers. No new link has one.
    code: Code | None
    names: list[str]
    notify: bool
    #: None for a recovery link.
    expires_at: float | None
    taken_by: Phone | None = None

    @property
    def has_arrived(self) -> bool:
        """It has moved its tables, and is kept only to answer a second tap on the same phone."""
        return self.taken_by == self.phone


_LINK = select(*(getattr(PhoneLinkRow, name) for name in Link._fields))
_RECOVERS = PhoneLinkRow.expires_at.is_(None)
_FOR_ALL_TABLES = PhoneLinkRow.code.is_(None)


def make(
    store: Store,
    phone: Phone,
    names: Sequence[str],
    *,
    seconds: float | None = None,
    notify: bool = False,
) -> str:
    """Returns the token, which is not kept. It cancels the phone's last link of the same kind."""
    token = secrets.token_urlsafe(24)
    expires_at = None if seconds is None else store.now() + seconds
    link = Link(_digest(token), phone, None, list(names), notify, expires_at)
    alike = _RECOVERS if expires_at is None else ~_RECOVERS

    def write(connection: Connection) -> None:
        connection.execute(delete(PhoneLinkRow).where(PhoneLinkRow.phone == phone, alike))
        connection.execute(insert(PhoneLinkRow), link._asdict())

    store.transact(write)
    return token


def find(store: Store, token: str, finder: Phone) -> Link | None:
    query = _LINK.where(
        PhoneLinkRow.digest == _digest(token),
        or_(_RECOVERS, PhoneLinkRow.expires_at > store.now()),
        or_(PhoneLinkRow.taken_by.is_(None), PhoneLinkRow.taken_by == finder),
    )
    row = store.transact(lambda connection: connection.execute(query).first())
    return Link._make(row) if row else None


def follow(store: Store, token: str) -> Link | None:
    """A link to move, whoever has taken it. None once it is replaced or has expired."""
    live = PhoneLinkRow.expires_at > store.now()
    query = _LINK.where(PhoneLinkRow.digest == _digest(token), live)
    row = store.transact(lambda connection: connection.execute(query).first())
    return Link._make(row) if row else None


def tables_of(store: Store, phone: Phone, past: bool = False) -> list[Code]:
    """Where it has a seat, and with `past` where it once had. The longest idle comes first."""
    query = select(TableRow.code).join(VisitRow).where(VisitRow.phone == phone)
    query = (query if past else query.where(VisitRow.seated)).order_by(TableRow.changed_at)
    return store.transact(lambda connection: list(map(Code, connection.scalars(query))))


def count_tables(store: Store, phone: Phone) -> int:
    """Its days move too, but nobody thinks of them as tables."""
    query = select(func.count()).select_from(TableRow).join(VisitRow)
    query = query.where(VisitRow.phone == phone, attempt_rows.NOT_AN_ATTEMPT)
    return store.transact(lambda connection: connection.execute(query).scalar_one())


def move_all(store: Store, link: Link, new: Phone) -> bool:
    """False if another phone got there first. One that is cut short can use the link again."""
    this = PhoneLinkRow.digest == link.digest
    free = or_(PhoneLinkRow.taken_by.is_(None), PhoneLinkRow.taken_by == new)
    take = update(PhoneLinkRow).where(this, free).values(taken_by=new)
    if not store.transact(lambda connection: connection.execute(take).rowcount):
        return False
    had_tables = bool(count_tables(store, new))
    phone_moves.remember(store, link.phone, new, tables_of(store, link.phone, past=True))
    _at_each_table(store, link.phone, partial(phone_transfer.move, old=link.phone, new=new))

    def finish(connection: Connection) -> None:
        connection.execute(update(PhoneLinkRow).where(this).values(phone=new))
        _hand_on(connection, link.phone, new, had_tables=had_tables)

    store.transact(finish)
    return True


def recover(store: Store, link: Link, new: Phone) -> None:
    old, had_tables = link.phone, bool(count_tables(store, new))
    if link.code:
        store.change(link.code, partial(phone_transfer.recover_one_table, old=old, new=new))
    elif new != old:
        _refuse_a_rival(store, old, new)
        phone_moves.remember(store, old, new, tables_of(store, old, past=True))
        _at_each_table(store, old, partial(phone_transfer.recover, old=old, new=new))
    if new != old:
        store.transact(partial(_hand_on, old=old, new=new, had_tables=had_tables, code=link.code))


def _refuse_a_rival(store: Store, old: Phone, new: Phone) -> None:
    for code in set(tables_of(store, old)).intersection(tables_of(store, new)):
        with suppress(UnknownTable, Damaged):
            table = store.get(code)
            if old in table.phones and any(map(table.is_playing, table.players_on(new))):
                raise Refusal(
                    say("This phone is in a game at that phone’s table. Finish it first.")
                )


def would_be_left_uncovered(store: Store, link: Link, new: Phone) -> bool:
    """Whether the link's phone has a recovery link that will not follow its seats to `new`."""
    query = _LINK.where(PhoneLinkRow.phone == link.phone, _RECOVERS, _FOR_ALL_TABLES)
    has_one = store.transact(lambda connection: connection.execute(query).first())
    return bool(has_one and not link.code and count_tables(store, new))


def _at_each_table(store: Store, phone: Phone, edit: Edit) -> None:
    for code in tables_of(store, phone, past=True):
        with suppress(UnknownTable, Damaged):
            store.change(code, edit)
        time.sleep(0.001)  # There can be hundreds, and other tables are playing.


def delete_expired(store: Store) -> None:
    expired = delete(PhoneLinkRow).where(PhoneLinkRow.expires_at < store.now())
    store.transact(lambda connection: connection.execute(expired), frees_room=True)


def _hand_on(
    connection: Connection, old: Phone, new: Phone, had_tables: bool, code: Code | None = None
) -> None:
    """Past games, at one table or at all; and with all, the days played.

    Recovery links follow, but one for all tables must not become a key to any that `new` had.
    """
    visits = [VisitRow.phone == old, ~VisitRow.seated]
    links = [PhoneLinkRow.phone == old, _RECOVERS]
    if had_tables:
        links.append(~_FOR_ALL_TABLES)
    if code:
        visits.append(VisitRow.code == code)
        links.append(PhoneLinkRow.code == code)
    else:
        attempt_rows.hand_on(connection, old, new)
    visited = select(VisitRow.code).where(VisitRow.phone == new).correlate(None)
    connection.execute(delete(VisitRow).where(*visits, VisitRow.code.in_(visited)))
    connection.execute(update(VisitRow).where(*visits).values(phone=new))
    connection.execute(update(PhoneLinkRow).where(*links).values(phone=new))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
