"""One HTTP connection: what gevent's own handler needs before it can face the public."""

import logging
import socket
from collections.abc import Callable
from io import BufferedReader
from typing import Any, cast
from urllib.parse import unquote

from gevent.pywsgi import WSGIHandler

from webapp.routes.stream import HUNG_UP

#: Told each request's status and how long it took; None for a stream, which lasts all evening.
Count = Callable[[str, float | None], None]

_log = logging.getLogger(__name__)

# Left alone, the kernel would hold megabytes of old screens for each reader that has stalled.
_SEND_BUFFER = 32_768
# Enough for a tap. Each open stream would keep the usual 8 KB all evening, and read nothing.
_READ_BUFFER = 1024


class Handler(WSGIHandler):
    def __init__(self, *connection: Any, timeout: float, count: Count | None) -> None:
        super().__init__(*connection)
        self.rfile.close()
        self.rfile = cast(BufferedReader, self.socket.makefile("rb", _READ_BUFFER))
        self._timeout = timeout
        self._count = count

    def handle(self) -> None:
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
        self.socket.settimeout(self._timeout)
        super().handle()

    def read_requestline(self) -> str:
        # Or a request that cannot be read would be logged as the one before it.
        self.command = self.path = self.code = None
        return super().read_requestline()

    def get_environ(self) -> dict[str, Any]:
        environ = super().get_environ()
        environ[HUNG_UP] = self._hung_up
        return environ

    def _connection_upgrade_requested(self) -> bool:
        """Nothing here upgrades, and gevent would take such a request's body for the next one."""
        return False

    def _hung_up(self) -> bool:
        """A stream's reader sends nothing, so anything to read is the end of the connection."""
        self.socket.settimeout(0)
        try:
            self.socket.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        finally:
            self.socket.settimeout(self._timeout)
        return True

    def handle_error(self, t: Any, v: Any, tb: Any) -> None:
        if isinstance(v, TimeoutError | ConnectionError):
            self.close_connection = True  # The reader stalled or left, which is no fault here.
        else:
            super().handle_error(t, v, tb)

    def log_error(self, msg: str, *args: object) -> None:
        """gevent would quote what it could not read. The request's own line gives the 400."""

    def log_request(self) -> None:
        """No address, query, header or body. `logs` takes any seat token out of the path."""
        path = unquote((self.path or "-").partition("?")[0])
        # gevent negates the code when the reader has gone, and sets none for a bad request.
        status = str(abs(self.code) if self.code else self.status)
        seconds = self.time_finish - self.time_start
        _log.info(
            "%.10s %.200s %s %.0fms",
            _plain(self.command or "-"),
            _plain(path),
            status,
            seconds * 1e3,
        )
        if self._count:
            self._count(status, None if self.response_use_chunked else seconds)


def _plain(text: str) -> str:
    return text.encode("unicode_escape").decode()
