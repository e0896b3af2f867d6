"""One gevent process: the HTTP server and the chores that run beside it."""

import logging
import re
import select
import signal
import socket
from collections.abc import Callable
from typing import Any

import gevent
from flask import Flask
from gevent.event import Event
from gevent.pool import Pool
from gevent.pywsgi import WSGIHandler, WSGIServer

from webapp.routes.services import Services
from webapp.routes.stream import HUNG_UP
from webapp.tables import archive
from webapp.tables.refusals import Unavailable

_log = logging.getLogger("webapp")

# Also what frees a stream whose reader has stalled.
_SOCKET_TIMEOUT = 65
_SWEEP_EVERY = 2.0
# Phones need a moment to find a restarted server before any of them is called away.
_FIRST_SWEEP = 5.0
_TIDY_EVERY = 3600.0
_RETRY_AFTER = 1.0
_SEAT_TOKEN = re.compile(r"(?<=/seats/).*", re.IGNORECASE)


class Handler(WSGIHandler):
    def handle(self) -> None:
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(_SOCKET_TIMEOUT)
        super().handle()

    def get_environ(self) -> dict[str, Any]:
        return {**super().get_environ(), HUNG_UP: self._hung_up}

    def _hung_up(self) -> bool:
        """A stream's reader sends nothing, so anything to read is the end of the connection."""
        if self.socket is None or self.socket.fileno() < 0:
            return True
        poll = select.poll()
        poll.register(self.socket, select.POLLIN)
        return bool(poll.poll(0))

    def log_request(self) -> None:
        """No query, header or body, and no seat token: any of them could hold a secret."""
        path = _SEAT_TOKEN.sub("-", (self.path or "").partition("?")[0])
        took = (self.time_finish - self.time_start) * 1000
        _log.info("%s %.200a %s %.0fms", self.command, path, self.code, took)


def serve(app: Flask, on_ready: Callable[[int], None]) -> None:
    """Run until told to stop. `on_ready` gets the port, which matters when 0 was asked for."""
    services: Services = app.extensions["partyline"]
    address = (services.settings.host, services.settings.port)
    server = WSGIServer(address, app, handler_class=Handler, spawn=Pool(), backlog=1024)
    server.start()

    stopping = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stopping.set)
    chores = [
        gevent.spawn(_repeat, services.clock.tick),
        gevent.spawn_later(_FIRST_SWEEP, _repeat, services.presence.sweep, _SWEEP_EVERY),
        gevent.spawn_later(
            _FIRST_SWEEP,
            _repeat,
            lambda: archive.delete_idle(services.store, services.settings),
            _TIDY_EVERY,
        ),
    ]
    on_ready(server.socket.getsockname()[1])
    stopping.wait()

    gevent.killall(chores)
    services.hub.close()
    server.stop(timeout=0.5)
    services.store.engine.dispose()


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
