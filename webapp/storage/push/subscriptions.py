"""Which phones have notifications, and the key that the server signs them with."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, insert, or_, select, update
from sqlalchemy.exc import IntegrityError

from webapp.storage.models import VisitRow
from webapp.storage.phone_models import MessageRow, PushKeyRow, SubscriptionRow
from webapp.storage.store import Store
from webapp.tables.identity import Phone

#: Seconds for which a phone with no table keeps its subscription.
_UNUSED_FOR = 30 * 86_400


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str


class Key(NamedTuple):
    private_pem: str
    public_pem: str
    for_browsers: str


_SUBSCRIPTION = select(*(getattr(SubscriptionRow, name) for name in Subscription._fields))
_KEY = select(*(getattr(PushKeyRow, name) for name in Key._fields))


def find(store: Store, phone: Phone) -> Subscription | None:
    query = _SUBSCRIPTION.where(SubscriptionRow.phone == phone)
    row = store.transact(lambda connection: connection.execute(query).first())
    return Subscription._make(row) if row else None


def add(store: Store, phone: Phone, new: Subscription) -> None:
    """A phone has one. A browser that has lost its cookie brings the same one as a new phone."""
    same = (SubscriptionRow.auth == new.auth) & (SubscriptionRow.endpoint == new.endpoint)

    def write(connection: Connection) -> None:
        connection.execute(delete(SubscriptionRow).where(or_(SubscriptionRow.phone == phone, same)))
        row = {"phone": phone, "made_at": store.now(), **new._asdict()}
        connection.execute(insert(SubscriptionRow), row)

    with suppress(IntegrityError):  # A double tap, whose twin got there first.
        store.transact(write)


def set_language(store: Store, phone: Phone, language: str) -> None:
    change = update(SubscriptionRow).filter_by(phone=phone).values(language=language)
    store.transact(lambda connection: connection.execute(change))


def remove(store: Store, phone: Phone, endpoint: str | None = None) -> None:
    """With an `endpoint`, only if the phone has not replaced that one meanwhile."""
    this = delete(SubscriptionRow).filter_by(phone=phone)

    def write(connection: Connection) -> None:
        if connection.execute(this.filter_by(endpoint=endpoint) if endpoint else this).rowcount:
            connection.execute(delete(MessageRow).filter_by(phone=phone))

    store.transact(write)


def delete_unused(store: Store) -> None:
    unused = delete(SubscriptionRow).where(
        SubscriptionRow.made_at < store.now() - _UNUSED_FOR,
        ~exists().where(VisitRow.phone == SubscriptionRow.phone),
    )
    store.transact(lambda connection: connection.execute(unused), frees_room=True)


def key(store: Store, make: Callable[[], Key]) -> Key:
    """Made on first use. If two processes both make one, the first to be stored is the key."""
    while not (row := store.transact(lambda connection: connection.execute(_KEY).first())):
        _store_key(store, make())
    return Key._make(row)


def _store_key(store: Store, new: Key) -> None:
    statement = insert(PushKeyRow).values(id=1, **new._asdict())
    with suppress(IntegrityError):
        store.transact(lambda connection: connection.execute(statement))
