"""Reading from and writing to a client, who may be slow, stalled or never done."""

import socket
import time
from contextlib import suppress
from io import RawIOBase
from typing import Any, NamedTuple

import gevent
import gevent.socket
from gevent.lock import Semaphore

#: How many new connections, or pieces of large bodies, are taken between other work.
AT_ONCE = 3

#: About what one waiting connection keeps in memory.
_PLACE_BYTES = 32_768
_TURN_SECONDS = 0.001
_READABLE = 1


class WaitingConnections:
    """Connections that the server is waiting on.

    When there are too many, the longest wait is ended. Refusing the newest instead would let
    whoever stalls the most connections keep everyone else out.
    """

    def __init__(self, places: int) -> None:
        self._free = places
        self._places: dict[socket.socket, int] = {}
        self._turn = Semaphore(AT_ONCE)

    def enter(self, connection: socket.socket, places: int = 1) -> None:
        self._free -= places
        while self._free < 0 and self._places:
            self.leave(longest := next(iter(self._places)))
            with suppress(OSError):
                longest.shutdown(socket.SHUT_RDWR)
        self._places[connection] = places

    def leave(self, connection: socket.socket) -> None:
        self._free += self._places.pop(connection, 0)

    def take_turn(self) -> None:
        """However many are ready at once, a few go on at a time, and moves are made between."""
        with self._turn:
            gevent.sleep(_TURN_SECONDS)


class Waiting(NamedTuple):
    """Apart, so that too many of one kind close none of the other."""

    idle: WaitingConnections
    #: Still sending a request, or not reading an answer.
    slow: WaitingConnections


class Peer(RawIOBase):
    """One client's socket. It may be silent for `timeout`, and take `patience` over a request."""

    def __init__(self, connection: Any, waiting: Waiting, timeout: float, patience: float) -> None:
        self._socket = connection
        self._crowds = waiting
        self._timeout = timeout
        self._patience = patience
        self._deadline: float | None = None
        self._received = 0
        self._readable = gevent.get_hub().loop.io(connection.fileno(), _READABLE)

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
        if self._deadline is None:
            self._await_request()
        self._crowds.slow.enter(self._socket)
        try:
            if self._received > _PLACE_BYTES:
                self._crowds.slow.take_turn()
            if (left := (self._deadline or 0) - time.monotonic()) <= 0:
                raise TimeoutError("too slow")
            self._socket.settimeout(min(left, self._timeout))
            count: int = self._socket.recv_into(buffer)
        except TimeoutError:
            self._deadline = 0
            raise
        finally:
            self._crowds.slow.leave(self._socket)
        self._received += count
        return count

    def _await_request(self) -> None:
        self._crowds.idle.enter(self._socket)
        try:
            # Even if it is there already, or a client that never paused would have the server.
            gevent.socket.wait(self._readable, self._timeout, TimeoutError("silent"))
            if not self._received:
                self._crowds.idle.take_turn()
        finally:
            self._crowds.idle.leave(self._socket)
        self._deadline, self._received = time.monotonic() + self._patience, 0

    def send(self, data: bytes) -> None:
        try:
            sent = self._socket.send(data, timeout=0.0)
        except BlockingIOError:
            sent = 0
        if sent < len(data):
            self._crowds.slow.enter(self._socket, 1 + len(data) // _PLACE_BYTES)
            try:
                self._socket.settimeout(self._timeout)
                self._socket.sendall(memoryview(data)[sent:])
            except OSError as error:
                raise ConnectionError("not reading") from error
            finally:
                self._crowds.slow.leave(self._socket)

    def hung_up(self) -> bool:
        """A stream's reader sends nothing, so anything to read is the end of the connection."""
        self._socket.settimeout(0)
        try:
            self._socket.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return True

    def close(self) -> None:
        if not self.closed:
            self._readable.close()
        super().close()
