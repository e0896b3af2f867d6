import time

import gevent
import pytest

from webapp.live.hub import UNKNOWN_REVISION, Hub, Listener
from webapp.settings import Settings
from webapp.tables.refusals import TooMany


def join(hub, code="CCCCC", phone="ana", hung_up=False):
    listener = Listener(code, phone, False, lambda: hung_up)
    hub.join(listener)
    listener.take_revision()
    return listener


def test_only_a_table_s_own_listeners_are_stirred():
    hub = Hub(Settings())
    here, elsewhere = join(hub), join(hub, "DDDDD")
    hub.publish("CCCCC", 1)
    assert (here.wait(0), elsewhere.wait(0)) == (True, False)


def test_a_slow_listener_has_one_revision_waiting_however_many_were_published():
    hub = Hub(Settings())
    listener = join(hub)
    for revision in (1, 3, 2):
        hub.publish("CCCCC", revision)
    assert (listener.wait(0), listener.take_revision(), listener.wait(0)) == (True, 3, False)


def test_news_of_what_was_already_shown_is_ignored_but_a_resync_is_not():
    hub = Hub(Settings())
    listener = join(hub)
    listener.shown = 3
    hub.publish("CCCCC", 3)
    assert not listener.wait(0)
    hub.resync_all()
    assert (listener.wait(0), listener.take_revision()) == (True, UNKNOWN_REVISION)


def test_so_is_news_of_what_was_being_read_when_it_came():
    hub = Hub(Settings())
    listener = join(hub)
    hub.publish("CCCCC", 3)
    listener.shown = 3
    assert not listener.wait(0)


def test_news_that_comes_just_as_a_wait_runs_out_is_not_lost():
    hub = Hub(Settings())
    listener = join(hub)
    # The sleep holds up the loop until both timers have run out.
    gevent.spawn_later(0.001, hub.publish, "CCCCC", 1)
    gevent.spawn(time.sleep, 0.02)
    assert listener.wait(0.01) or listener.wait(5)


def test_a_stream_whose_phone_has_gone_makes_way():
    hub = Hub(Settings(streams_per_phone=1))
    gone = join(hub, hung_up=True)
    join(hub)
    assert gone.closed
    with pytest.raises(TooMany):
        join(hub)


def test_closing_wakes_and_forgets_every_listener():
    hub = Hub(Settings())
    listener = join(hub)
    listener.shown = 3
    hub.close()
    assert (listener.wait(0), listener.closed, len(hub)) == (True, True, 0)
