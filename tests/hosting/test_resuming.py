"""A machine that is suspended: a frozen process, a clock that leaps, and dead connections."""

import socket
import struct

from tests.games.deals import power
from tests.support.phone import Phone
from tests.support.server import StagedServer, wait_until


def stream_of(server, phone):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    head = f"Host: 127.0.0.1\r\nCookie: phone={phone.client.cookies['phone']}"
    connection.sendall(f"GET {phone.table}/events HTTP/1.1\r\n{head}\r\n\r\n".encode())
    assert connection.recv(12) == b"HTTP/1.1 200"
    return connection


def seconds_left(phone):
    return [int(each["data-seconds"]) for each in phone.page().select(".countdown")]


def test_a_countdown_that_was_slept_through_starts_again_and_the_game_goes_on(tmp_path):
    with StagedServer(tmp_path) as server:
        _, links = server.import_table(power())
        ana, ben = (Phone(server.client()).take_seat(link) for link in links)
        ana.play("0 banker")
        server.advance(15)
        claim, reset, silent = ben.prompt, stream_of(server, ana), stream_of(server, ben)
        assert seconds_left(ben) == [5]
        with silent:
            with server.suspended(5 * 3600):
                reset.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                reset.close()
            wait_until(lambda: seconds_left(ben) == [20])
            server.advance(19)
            assert ben.prompt == claim
            ben.play("1 allow")
            assert "Ana took $3." in ana.sees()
        assert server.client().get("/healthz").status_code == 200
    assert "Traceback" not in server.log.read_text()
