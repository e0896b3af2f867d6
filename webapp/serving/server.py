"""One gevent process: the HTTP server and the chores that run beside it."""

import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import gevent
from flask import Flask
from gevent.event import Event
from gevent.pool import Group, Pool
from gevent.pywsgi import WSGIServer

from webapp.live import push_sender
from webapp.serving import compiling
from webapp.serving.handler import Count, Handler
from webapp.serving.peers import AT_ONCE, Waiting, WaitingConnections
from webapp.storage import phone_links, phone_moves
from webapp.storage.admin import retention
from webapp.storage.engine.database import database_url
from webapp.storage.push import subscriptions
from webapp.storage.standings import backfill
from webapp.tables.refusals import Unavailable
from webapp.web.services import Services

_log = logging.getLogger(__name__)

_SWEEP_EVERY = 2.0
# Phones need a moment to find a restarted server before any of them is called away.
_FIRST_SWEEP = 5.0
_TIDY_EVERY = 3600.0
_COUNT_EVERY = 60.0
_RETRY_AFTER = 1.0
# A bot that takes longer is left to think while the clock goes on.
_CLOCK_PATIENCE = 0.05
# For each step of stopping, so that all of them fit in three seconds.
_GRACE = 0.5
_SPARE_CONNECTIONS = 1000
# While a thread is thinking, a move waits this long after each of its system calls.
_THREAD_TURN = 0.0002
# The default from Python 3.13 on; before that it is 700.
_ALLOCATIONS_PER_COLLECTION = 2000


def serve(app: Flask, on_ready: Callable[[int], None]) -> None:
    """Run until told to stop. `on_ready` gets the port, which matters when 0 was asked for."""
    services: Services = app.extensions["partyline"]
    settings = services.settings
    waiting = settings.idle_connections + settings.slow_connections
    connections = settings.streams_in_all + waiting + _SPARE_CONNECTIONS
    _allow_open_files(connections + _SPARE_CONNECTIONS)
    handler: Any = partial(
        Handler,
        timeout=settings.socket_timeout,
        count=_serve_metrics(services),
        patience=settings.request_timeout,
        waiting=Waiting(
            WaitingConnections(settings.idle_connections),
            WaitingConnections(settings.slow_connections),
        ),
    )
    address = (settings.host, settings.port)
    server = WSGIServer(address, app, handler_class=handler, spawn=Pool(connections), backlog=4096)
    server.max_accept = AT_ONCE  # The rest of a crowd waits in the kernel's queue.
    app.jinja_env.loader = compiling.OffTheLoop()
    chores = _start_chores(app, services)
    _shorten_collections()
    sys.setswitchinterval(_THREAD_TURN)
    server.start()

    stopping = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stopping.set)
    on_ready(server.socket.getsockname()[1])
    stopping.wait()

    server.close()
    chores.kill(timeout=_GRACE)
    services.hub.close()
    server.stop(timeout=_GRACE)
    with suppress(Unavailable, TimeoutError), gevent.Timeout(_GRACE, TimeoutError):
        services.presence.save()
    services.store.engine.dispose()


def _allow_open_files(wanted: int) -> None:
    """The usual soft limit, 256 or 1,024, would be reached long before any of the app's."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):  # macOS has a ceiling below its hard limit.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))


def _shorten_collections() -> None:
    """A full garbage collection stops every table. Leave out what is loaded for good."""
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)


def _serve_metrics(services: Services) -> Count | None:
    settings = services.settings
    if settings.metrics_port is None:
        return None
    from webapp.serving.metrics import Metrics  # Most runs need not wait for Prometheus to load.

    metrics = Metrics(open_streams=partial(len, services.hub))
    server = WSGIServer((settings.host, settings.metrics_port), metrics.app, log=None)
    server.start()
    _log.info("metrics on port %d", server.socket.getsockname()[1])
    return metrics.count


def _start_chores(app: Flask, services: Services) -> Group:
    store, settings = services.store, services.settings
    tidy = partial(_tidy, services)
    chores = Group()
    chores.spawn(_repeat, partial(services.clock.keep_time, _CLOCK_PATIENCE))
    chores.spawn(_repeat, partial(services.push_sender.tick, 0), push_sender.EVERY)
    chores.add(gevent.spawn_later(_FIRST_SWEEP, _repeat, services.presence.sweep, _SWEEP_EVERY))
    chores.add(gevent.spawn_later(_FIRST_SWEEP, _repeat, tidy, _TIDY_EVERY))
    count = partial(backfill.catch_up, store)
    chores.add(gevent.spawn_later(_FIRST_SWEEP, _repeat, count, _COUNT_EVERY))
    if settings.production:
        chores.add(gevent.spawn_later(_FIRST_SWEEP, compiling.ahead_of_time, app.jinja_env))
    if store.engine.dialect.name == "postgresql":
        listen = partial(
            services.relay.listen,
            database_url(settings.direct_database_url or settings.database_url),
            connected=store.forget_all,
            changed=services.hub.publish,
            deleted=store.forget,
        )
        chores.spawn(_repeat, listen, _RETRY_AFTER)
    return chores


def _tidy(services: Services) -> None:
    retention.delete_idle(services.store, services.settings)
    subscriptions.delete_unused(services.store)
    phone_links.delete_expired(services.store)
    phone_moves.delete_expired(services.store)


def _repeat(chore: Callable[[], float | None], every: float = 0) -> None:
    """A chore may return how long to wait before the next time. No failure ends it."""
    while True:
        try:
            pause = chore() or every
        except Unavailable as error:
            _log.warning("database unavailable: %s", error)
            pause = _RETRY_AFTER
        except Exception:
            _log.exception("chore failed")
            pause = max(every, _RETRY_AFTER)
        gevent.sleep(pause)
