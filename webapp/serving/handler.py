"""One HTTP connection: what gevent's own handler needs before it can face the public."""

import logging
import re
import socket
from collections.abc import Callable
from http import HTTPStatus
from io import BufferedReader
from typing import Any
from urllib.parse import unquote

from gevent import GreenletExit, pywsgi

from webapp.routes.stream import HUNG_UP
from webapp.serving.peers import Peer, Waiting

#: Told each request's status and how long it took; None for a stream, which lasts all evening.
Count = Callable[[str, float | None], None]

MOST_HEADER_BYTES = 16_384
MOST_HEADERS = 100

_log = logging.getLogger(__name__)

# Left alone, the kernel would hold megabytes of old screens for each reader that has stalled.
_SEND_BUFFER = 32_768
# Enough for a tap. Each open stream would keep the usual 8 KB all evening, and read nothing.
_READ_BUFFER = 2048
_HEADER = re.compile(r"([\w!#$%&'*+.^`|~-]+):([^\r\n\0]*)\r?\n", re.ASCII)
# After these, there is no telling where the next request would begin.
_UNFINISHED = (400, 408)


class _TooLarge(ValueError):
    pass


_REFUSALS: dict[type, tuple[int, str]] = {
    _TooLarge: (431, "The request's headers are too large. Clearing this site's cookies may help."),
    TimeoutError: (408, "The request took too long to arrive."),
}
_UNREADABLE = (400, "The request could not be read.")


class Handler(pywsgi.WSGIHandler):
    def __init__(
        self,
        *connection: Any,
        timeout: float,
        count: Count | None,
        patience: float,
        waiting: Waiting,
    ) -> None:
        super().__init__(*connection)
        self._peer = Peer(self.socket, waiting, timeout, patience)
        self.rfile.close()
        self.rfile = BufferedReader(self._peer, _READ_BUFFER)
        self._count = count
        self._head: bytes | None = None

    def handle(self) -> None:
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
        try:
            super().handle()
        except OSError:  # It left without hearing why it was refused.
            pass
        finally:
            self._peer.close()

    # Reading

    def read_requestline(self) -> str:
        # Or a request that cannot be read would be logged as the one before it.
        self.command = self.path = self.code = None
        self._peer.expect_request()
        line = super().read_requestline()
        self._peer.give_way()
        return line

    def MessageClass(self, *_: Any) -> Any:
        """The headers. gevent would take 6 MB of them, and read them as an email."""
        headers = pywsgi.OldMessage()
        room = MOST_HEADER_BYTES
        for _each in range(MOST_HEADERS + 1):
            line = self.rfile.readline(room + 1).decode("latin-1")
            if line in ("\r\n", "\n"):
                return headers
            if (room := room - len(line)) <= 0:
                break
            if not (header := _HEADER.fullmatch(line)):
                raise ValueError
            headers.set_raw(header[1], header[2].strip(" \t"))
        raise _TooLarge

    def _handle_client_error(self, ex: BaseException) -> tuple[str, bytes]:
        status, why = _REFUSALS.get(type(ex), _UNREADABLE)
        answer = (
            f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\nConnection: close\r\n"
            f"Content-Type: text/plain\r\nContent-Length: {len(why)}\r\n\r\n{why}"
        )
        return str(status), answer.encode()

    def get_environ(self) -> dict[str, Any]:
        environ = super().get_environ()
        environ[HUNG_UP] = self._peer.hung_up
        return environ

    def _connection_upgrade_requested(self) -> bool:
        """Nothing here upgrades, and gevent would take such a request's body for the next one."""
        return False

    # Answering

    def process_result(self) -> None:
        # A stream would keep its request in memory all evening.
        del self.headers, self.requestline
        self.environ = {}
        self.close_connection |= self.code in _UNFINISHED
        super().process_result()

    def finalize_headers(self) -> None:
        super().finalize_headers()
        if self.command == "HEAD":  # gevent would send an empty body's last chunk.
            self.response_use_chunked = False

    def _write_with_headers(self, data: bytes) -> None:
        """In one packet, where gevent sends two."""
        self._head = b"" if data else None
        super()._write_with_headers(data)  # type: ignore[misc]

    def _sendall(self, data: bytes) -> None:
        if self._head == b"":
            self._head = data
            return
        if self._head:
            data, self._head = self._head + data, None
        self.response_length += len(data)
        self._peer.send(data)

    def handle_error(self, t: Any, v: Any, tb: Any) -> None:
        if isinstance(v, TimeoutError | ConnectionError):
            self.close_connection = True  # The reader stalled or left, which is no fault here.
        elif isinstance(v, GreenletExit):  # The server is stopping, and cannot wait for this one.
            self.code, self.close_connection = self.code or 503, True
        else:
            super().handle_error(t, v, tb)

    # Logging

    def log_error(self, msg: str, *args: object) -> None:
        """gevent would quote what it could not read. The request's own line gives the 400."""

    def log_request(self) -> None:
        """No address, query, header or body. `logs` takes any seat token out of the path."""
        path = unquote((self.path or "-").partition("?")[0])
        status = str(self.code or self.status)  # A request that could not be read has no code.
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
