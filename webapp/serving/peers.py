"""Reading from and writing to a client, who may be slow, stalled or never done."""

import socket
import time
from contextlib import suppress
from io import RawIOBase
from typing import Any

import gevent
import gevent.socket

#: About what one waiting connection keeps in memory.
_PLACE_BYTES = 32_768
_READABLE = 1


class Crowd:
    """The connections that the server is waiting on: idle, still sending, or not reading.

    When there are too many, the longest wait is ended. Refusing the newest instead would let
    whoever stalls the most connections keep everyone else out.
    """

    def __init__(self, places: int) -> None:
        self._free = places
        self._places: dict[socket.socket, int] = {}

    def enter(self, connection: socket.socket, places: int = 1) -> None:
        self._free -= places
        while self._free < 0 and self._places:
            self.leave(longest := next(iter(self._places)))
            with suppress(OSError):
                longest.shutdown(socket.SHUT_RDWR)
        self._places[connection] = places

    def leave(self, connection: socket.socket) -> None:
        self._free += self._places.pop(connection, 0)


class Peer(RawIOBase):
    """One client's socket. It may be silent for `timeout`, and take `patience` over a request."""

    def __init__(self, connection: Any, crowd: Crowd, timeout: float, patience: float) -> None:
        self._socket = connection
        self._crowd = crowd
        self._timeout = timeout
        self._patience = patience
        self._deadline: float | None = None
        self._readable = gevent.get_hub().loop.io(connection.fileno(), _READABLE)
        connection.settimeout(timeout)

    def expect_request(self) -> None:
        """Its time starts with its first byte."""
        self._deadline = None

    def give_way(self) -> None:
        """To the others, if this request was sent with the last and so was not waited for."""
        if self._deadline is None:
            gevent.sleep(0)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        seconds = self._timeout
        if self._deadline is not None:
            seconds = min(seconds, self._deadline - time.monotonic())
        if seconds <= 0:
            raise TimeoutError("too slow")
        self._crowd.enter(self._socket)
        try:
            # Even if bytes are waiting, or a client that never paused would have the whole server.
            gevent.socket.wait(self._readable, seconds, TimeoutError("too slow"))
        except TimeoutError:
            self._deadline = 0
            raise
        finally:
            self._crowd.leave(self._socket)
        if self._deadline is None:
            self._deadline = time.monotonic() + self._patience
        count: int = self._socket.recv_into(buffer)
        return count

    def send(self, data: bytes) -> None:
        try:
            sent = self._socket.send(data, timeout=0.0)
        except BlockingIOError:
            sent = 0
        if sent < len(data):
            self._crowd.enter(self._socket, 1 + len(data) // _PLACE_BYTES)
            try:
                self._socket.sendall(memoryview(data)[sent:])
            except OSError as error:
                raise ConnectionError("not reading") from error
            finally:
                self._crowd.leave(self._socket)

    def hung_up(self) -> bool:
        """A stream's reader sends nothing, so anything to read is the end of the connection."""
        self._socket.settimeout(0)
        try:
            self._socket.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        finally:
            self._socket.settimeout(self._timeout)
        return True

    def close(self) -> None:
        if not self.closed:
            self._readable.close()
        super().close()
