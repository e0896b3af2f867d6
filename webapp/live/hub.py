"""Telling this process's open streams that their table has changed."""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from gevent.event import Event

from webapp.games.phrases import say
from webapp.settings import Settings
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.refusals import TooMany

#: Higher than any real revision, so that whoever hears it asks the database.
UNKNOWN_REVISION = sys.maxsize


@dataclass(eq=False, slots=True)
class Listener:
    """One stream. It holds a number, not a queue, so a slow reader piles nothing up."""

    code: Code
    phone: Phone
    watching: bool
    hung_up: Callable[[], bool]
    revision: int = UNKNOWN_REVISION
    #: The revision last sent. A change made here is heard of twice: directly, and by the relay.
    shown: int = -1
    closed: bool = False
    _stirred: Event = field(default_factory=Event)
    address: str = ""

    def tell(self, revision: int) -> None:
        if revision > self.shown:
            self.revision = max(self.revision, revision)
            self._stirred.set()

    def close(self) -> None:
        self.closed = True
        self._stirred.set()

    def wait(self, timeout: float) -> bool:
        if self.revision <= self.shown and not self.closed:
            self._stirred.clear()  # It was told while that very revision was being read.
        self._stirred.wait(timeout)
        stirred = self._stirred.is_set()  # It may have been told just as the time ran out.
        self._stirred.clear()
        return stirred

    def take_revision(self) -> int:
        """The highest revision told since this was last called."""
        revision, self.revision = self.revision, 0
        return revision


class Hub:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._all: set[Listener] = set()
        self._by_table: defaultdict[Code, set[Listener]] = defaultdict(set)
        self._by_phone: defaultdict[Phone, set[Listener]] = defaultdict(set)
        self._by_address = Counter[str]()

    def __len__(self) -> int:
        return len(self._all)

    def join(self, listener: Listener) -> None:
        limits = self._settings
        # Not `_full`: looking for the departed among thousands would make refusing slow.
        if len(self._all) >= limits.streams_in_all:
            raise TooMany(say("The server has all the live connections it can hold."))
        if self._by_address[listener.address] >= limits.streams_per_address:
            raise TooMany(say("This network has all the live connections that it may."))
        if self._full(self._by_phone.get(listener.phone, ()), limits.streams_per_phone):
            raise TooMany(say("This phone has too many tabs open."))
        watchers = [each for each in self._by_table.get(listener.code, ()) if each.watching]
        if listener.watching and self._full(watchers, limits.watchers_per_table):
            self._make_way(watchers, listener)
        self._all.add(listener)
        self._by_address[listener.address] += 1
        self._by_table[listener.code].add(listener)
        self._by_phone[listener.phone].add(listener)

    def leave(self, listener: Listener) -> None:
        if listener.closed:
            return
        listener.close()
        self._all.discard(listener)
        self._by_table[listener.code].discard(listener)
        self._by_phone[listener.phone].discard(listener)
        self._by_address[listener.address] -= 1
        if not self._by_address[listener.address]:
            del self._by_address[listener.address]
        if not self._by_table[listener.code]:
            del self._by_table[listener.code]
        if not self._by_phone[listener.phone]:
            del self._by_phone[listener.phone]

    def has_stream(self, code: Code, phone: Phone) -> bool:
        streams = self._by_phone.get(phone, ())
        return any(each.code == code and not each.hung_up() for each in streams)

    def publish(self, code: Code, revision: int) -> None:
        for listener in self._by_table.get(code, ()):
            listener.tell(revision)

    def resync(self, code: Code) -> None:
        self.publish(code, UNKNOWN_REVISION)

    def resync_all(self) -> None:
        for code in self._by_table:
            self.resync(code)

    def close(self) -> None:
        for listener in list(self._all):
            self.leave(listener)

    def _make_way(self, watchers: list[Listener], newcomer: Listener) -> None:
        """A table's places are shared out between addresses, so that no one can hold them all."""
        held = Counter(each.address for each in watchers)
        most = max(watchers, key=lambda each: held[each.address])
        if held[most.address] <= held[newcomer.address] + 1:
            raise TooMany(say("This table has all the watchers it can take."))
        self.leave(most)

    def _full(self, listeners: Collection[Listener], limit: int) -> bool:
        """Streams whose phones have gone linger until a write fails, and must not count."""
        if len(listeners) < limit:
            return False
        gone = [listener for listener in listeners if listener.hung_up()]
        staying = len(listeners) - len(gone)
        for listener in gone:
            self.leave(listener)
        return staying >= limit
