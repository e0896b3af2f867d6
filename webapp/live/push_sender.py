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
from webapp.storage import listings
from webapp.storage.push import outbox, subscriptions
from webapp.storage.push.outbox import Message
from webapp.storage.store import Store
from webapp.tables import notifications
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.needs import About
from webapp.tables.notifications import Notification
from webapp.tables.refusals import Damaged, Unavailable, UnknownTable
from webapp.tables.table import Table

#: From a table's notification, a language's code and the turns waiting, to the message's bytes.
Wording = Callable[[Code, Notification, str, int], bytes]

_log = logging.getLogger(__name__)

#: Seconds between looks at the outbox.
EVERY = 1.0
# The process that has a phone's stream looks ahead, to hold its message before another sends it.
_AHEAD = 2.5
_HELD_FOR = 10.0
_REMIND_EVERY = 30.0
# After this, a message is taken to have been lost with the process that was sending it.
_CLAIMED_FOR = push.PATIENCE + 5.0
_RETRY_AFTER = (5, 30, 120, 600)
_LONGEST_RETRY = 3600
_MOST_UNDER_WAY = 100
# Or made with another key. Either way the phone's next visit replaces it.
_GONE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
# Microsoft's service throttles with 406.
_BUSY = (HTTPStatus.NOT_ACCEPTABLE, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
_PASSING = (0, *_BUSY, *range(500, 600))


class PushSender:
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
        self._next_reminders = 0.0

    def tick(self, patience: float | None = None) -> None:
        """Whatever takes longer than `patience` carries on in the background."""
        self._remind()
        if not self._ripe():
            return
        self._presence.save()  # What this process knows to have been seen.
        ripe = self._ripe()[: _MOST_UNDER_WAY - len(self._under_way)]
        self._under_way.update((each.code, each.phone) for each in ripe)
        gevent.joinall([gevent.spawn(self._handle_safely, each) for each in ripe], patience)

    def _remind(self) -> None:
        now = self._store.now()
        if now < self._next_reminders <= now + _REMIND_EVERY:
            return
        self._next_reminders = now + _REMIND_EVERY
        for due in self._store.transact(partial(outbox.reminders_due, by=now)):
            table = None
            with suppress(UnknownTable, Damaged):
                table = self._store.get(due.code)
            self._store.transact(partial(outbox.remind, due=due, table=table))
            gevent.sleep(0.001)  # After a long sleep there can be hundreds.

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
        phone, now = message.phone, self._store.now()
        notification = notifications.as_it_stands(table, phone, message.read())
        spent = message.attempts > len(_RETRY_AFTER)
        if not notification or spent or _is_known(message, table, notification.kind):
            self._close(message)
        elif phone not in table.away_since and self._hub.has_stream(table.code, phone):
            # The stream may be a dead phone's. Then it will go away; otherwise it will call in.
            self._put_off(message, _HELD_FOR, message.attempts)
        elif message.due_at <= now and (
            claimed := self._put_off(message, _CLAIMED_FOR, message.attempts + 1)
        ):
            self._send(claimed, notification)

    def _send(self, message: Message, notification: Notification) -> None:
        to = subscriptions.find(self._store, message.phone)
        # Checked again, since the list may have changed since the phone subscribed.
        endpoint = to and push.listed_endpoint(to.endpoint, self._settings.push_services)
        if not to or not endpoint:
            self._close(message)
            return
        key = subscriptions.key(self._store, push.new_key)
        contact = self._settings.push_contact.removeprefix("mailto:") or f"postmaster@{to.site}"
        turns = listings.count_waiting(self._store, message.phone)
        words = self._word(message.code, notification, to.language, turns)
        answer = push.send(key, contact, to, endpoint, message.code, words)
        _log.info("push table=%s status=%d", message.code, answer.status)
        if answer.status in _GONE:
            subscriptions.remove(self._store, message.phone, to.endpoint)
        elif answer.status in _PASSING and message.attempts <= len(_RETRY_AFTER):
            wait = max(_RETRY_AFTER[message.attempts - 1], answer.retry_after)
            self._put_off(message, min(wait, _LONGEST_RETRY), message.attempts)
        else:
            self._close(message, notification.kind if answer.status in range(200, 300) else None)

    def _put_off(self, message: Message, seconds: float, attempts: int) -> Message | None:
        until = self._store.now() + seconds
        return self._store.transact(lambda db: outbox.put_off(db, message, until, attempts))

    def _close(self, message: Message, told: About | None = None) -> None:
        self._store.transact(lambda connection: outbox.close(connection, message, told))


def _is_known(message: Message, table: Table, kind: About) -> bool:
    repeat = message.unseen_kind == kind and notifications.is_said_once(table, kind)
    return repeat or message.seen >= message.revision
