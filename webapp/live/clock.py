"""Bots' turns and deadlines. Each is a `due_at` in the database, so a restart loses none."""

import logging
from contextlib import suppress
from functools import partial
from math import inf
from random import Random

import gevent
from gevent.event import Event

from webapp.games.phrases import say
from webapp.settings import Settings
from webapp.storage import deadlines
from webapp.storage.store import Store
from webapp.tables import play, timers
from webapp.tables.codes import Code
from webapp.tables.next_game import rematch
from webapp.tables.next_game.state import Pace
from webapp.tables.refusals import Stale, Unavailable, UnknownTable
from webapp.tables.seats import asking, knocking
from webapp.tables.table import Table
from webapp.tables.this_game import bots, interruptions
from webapp.threads import run_in_thread

_log = logging.getLogger(__name__)

_LONGEST_NAP = 1.0
# A deadline this late passed while the server was down, so nobody had the chance to answer.
_MISSED_AFTER = 3.0
_POSTPONE_FOR = 60.0


class Clock:
    """Every process runs one. Changes are conditional on the revision, so each fires once."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self._firing: set[Code] = set()
        self._alarm = Event()
        self._next_look = 0.0

    def keep_time(self, patience: float) -> None:
        """Tick, and sleep until the next look or until a table needs one sooner."""
        self._alarm.clear()
        self._next_look = inf
        nap = self.tick(patience)
        self._next_look = self._store.now() + nap
        self._alarm.wait(nap)

    def wake_if_due(self, table: Table) -> None:
        """Quick or hurried bots move sooner than the clock would next look by itself."""
        if table.preferences.pace is Pace.QUICK or table.this_game.bots_hurried:
            due = timers.bots_due(table, self._settings.bot_pace)
            if due is not None and due < self._next_look:
                self._alarm.set()

    def tick(self, patience: float | None = None) -> float:
        """Start everything that is due, and return how long there is until the next look.

        Whatever takes longer than `patience` carries on in the background.
        """
        started = self._store.now()
        due = deadlines.reached(self._store, started)
        new = {code: revision for code, revision in due.items() if code not in self._firing}
        self._firing.update(new)
        gevent.joinall([gevent.spawn(self._fire_safely, *each) for each in new.items()], patience)
        # No timer is shorter than this but those that `wake_if_due` is told of.
        nap = min(_LONGEST_NAP, self._settings.bot_pace)
        due_at = deadlines.soonest(self._store, started)
        return nap if due_at is None else min(nap, max(0, due_at - self._store.now()))

    def _fire_safely(self, code: Code, revision: int) -> None:
        try:
            self._fire(self._store.get(code))
        except (UnknownTable, Unavailable):
            pass  # It is gone, or it will still be due at the next look.
        except Exception as error:
            with suppress(Unavailable):
                later = self._store.now() + _POSTPONE_FOR
                if deadlines.postpone(self._store, code, revision, later):
                    _log.error("postponed table=%s error=%s", code, type(error).__name__)
        finally:
            self._firing.remove(code)

    def _fire(self, table: Table) -> None:
        now, change = self._store.now(), partial(self._store.change, table.code)
        rng = self._store.rng
        bots_due = timers.bots_due(table, self._settings.bot_pace)
        if table.changed_at > now + deadlines.CLOCKS_DIFFER_BY:
            change(timers.restarted)  # Any change brings a table back to the present.
        elif self._missed(table, now):
            change(self._start_over)
        elif _reached(timers.request_due(table), now):
            change(asking.complete)
        elif _reached(timers.end_due(table), now):
            change(interruptions.lapse)
        elif _reached(timers.offer_due(table), now):
            change(partial(rematch.settle, rng=rng))
        elif _reached(knocking.lapse_due(table), now):
            change(knocking.lapse)
        elif _reached(bots_due, now):
            prompt, moves = table.game_in_play().prompt, run_in_thread(bots.answers, table, rng)
            self.wake_if_due(change(partial(play.by_bots, prompt=prompt, moves=moves, rng=rng)))
        elif _reached(timers.countdown_due(table), now):
            change(partial(_let_stand, rng=rng))

    def _missed(self, table: Table, now: float) -> bool:
        dues = (timers.request_due(table), timers.countdown_due(table))
        return any(_reached(due, now - _MISSED_AFTER) for due in dues)

    def _start_over(self, table: Table) -> Table:
        if not self._missed(table, table.changed_at):
            return table
        return timers.restarted(asking.counted_afresh(table, self._settings.handover_countdown))


def _let_stand(table: Table, rng: Random) -> Table:
    if not _reached(timers.countdown_due(table), table.changed_at):
        raise Stale(say("The countdown is still running."))
    return play.by_silence(table, table.game_in_play().prompt, rng)


def _reached(due: float | None, now: float) -> bool:
    return due is not None and due <= now
