"""Sending the outbox, to the phones whose page is not open."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus

import gevent

from webapp.live import push
from webapp.live.hub import Hub
from webapp.live.presence import Presence
from webapp.settings import Settings
from webapp.storage import listings, outbox, subscriptions
from webapp.storage.outbox import Message
from webapp.storage.store import Store
from webapp.tables import tidings
from webapp.tables.codes import Code
from webapp.tables.refusals import Unavailable, UnknownTable
from webapp.tables.table import Phone, Table
from webapp.tables.tidings import Tiding, Told

#: A table's tiding, a language's code and how many turns wait, to what the service worker gets.
Wording = Callable[[Code, Tiding, str, int], bytes]

_log = logging.getLogger(__name__)

#: Seconds between looks at the outbox.
EVERY = 1.0
# The process that has a phone's stream looks ahead, to hold its message before another sends it.
_AHEAD = 2.5
_HELD_FOR = 10.0
# After this, a message is taken to have been lost with the process that was sending it.
_CLAIMED_FOR = push.PATIENCE + 5.0
_RETRY_AFTER = (5, 30, 120, 600)
_LONGEST_RETRY = 3600
_MOST_UNDER_WAY = 100
_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
_PASSING = (0, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600))


class Courier:
    """Every process runs one. A message is claimed by a conditional update, so one sends it."""

    def __init__(
        self, store: Store, hub: Hub, presence: Presence, settings: Settings, word: Wording
    ) -> None:
        self._store = store
        self._hub = hub
        self._presence = presence
        self._settings = settings
        self._word = word
        self._under_way: set[tuple[Code, Phone]] = set()

    def tick(self, patience: float | None = None) -> None:
        """Whatever takes longer than `patience` carries on in the background."""
        if not self._ripe():
            return
        self._presence.save()  # What this process knows to have been seen.
        ripe = self._ripe()[: _MOST_UNDER_WAY - len(self._under_way)]
        self._under_way.update((each.code, each.phone) for each in ripe)
        gevent.joinall([gevent.spawn(self._handle_safely, each) for each in ripe], patience)

    def _ripe(self) -> list[Message]:
        now = self._store.now()
        return [
            each
            for each in self._store.transact(partial(outbox.due, by=now + _AHEAD))
            if (each.code, each.phone) not in self._under_way
            and (each.due_at <= now or self._hub.has_stream(each.code, each.phone))
        ]

    def _handle_safely(self, message: Message) -> None:
        try:
            self._handle(message, self._store.get(message.code))
        except (UnknownTable, Unavailable):
            pass  # It is gone, or it will be due again.
        except Exception as error:
            _log.error("push failed table=%s error=%s", message.code, type(error).__name__)
            with suppress(Unavailable):
                self._close(message)
        finally:
            self._under_way.remove((message.code, message.phone))

    def _handle(self, message: Message, table: Table) -> None:
        tiding, phone, now = message.read(), message.phone, self._store.now()
        repeat = message.unseen_kind == tiding.kind and tidings.is_said_once(table, tiding.kind)
        needless = repeat or message.seen >= message.revision
        spent = message.attempts > len(_RETRY_AFTER)
        if needless or spent or not tidings.still_stands(table, phone, tiding):
            self._close(message)
        elif phone not in table.away and self._hub.has_stream(table.code, phone):
            # The stream may be a dead phone's. Then it will go away; otherwise it will call in.
            self._put_off(message, _HELD_FOR, message.attempts)
        elif message.due_at <= now and (
            claimed := self._put_off(message, _CLAIMED_FOR, message.attempts + 1)
        ):
            self._send(claimed, tiding)

    def _send(self, message: Message, tiding: Tiding) -> None:
        to = subscriptions.find(self._store, message.phone)
        # Checked again, since the list may have changed since the phone subscribed.
        endpoint = to and push.listed_endpoint(to.endpoint, self._settings.push_services)
        if not to or not endpoint:
            self._close(message)
            return
        key = subscriptions.key(self._store, push.new_key)
        contact = self._settings.push_contact.removeprefix("mailto:") or f"postmaster@{to.site}"
        turns = listings.turns_waiting(self._store, message.phone)
        words = self._word(message.code, tiding, to.language, turns)
        answer = push.send(key, contact, to, endpoint, message.code, words)
        _log.info("push table=%s status=%d", message.code, answer.status)
        if answer.status in _GONE:
            subscriptions.remove(self._store, message.phone, to.endpoint)
        elif answer.status in _PASSING and message.attempts <= len(_RETRY_AFTER):
            wait = max(_RETRY_AFTER[message.attempts - 1], answer.retry_after)
            self._put_off(message, min(wait, _LONGEST_RETRY), message.attempts)
        else:
            self._close(message, tiding.kind if answer.status in range(200, 300) else None)

    def _put_off(self, message: Message, seconds: float, attempts: int) -> Message | None:
        until = self._store.now() + seconds
        return self._store.transact(lambda db: outbox.put_off(db, message, until, attempts))

    def _close(self, message: Message, told: Told | None = None) -> None:
        self._store.transact(lambda connection: outbox.close(connection, message, told))
