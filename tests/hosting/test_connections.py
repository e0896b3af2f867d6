"""Connections that misbehave, and many that do not."""

import socket
from contextlib import ExitStack

from tests.games.deals import election
from tests.support.party import Party, Stream, store_of
from tests.support.phone import Phone
from tests.support.server import Server, wait_until


def connect(server, request):
    connection = socket.socket()
    connection.settimeout(30)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(request.encode())
    return connection


def everything(connection):
    with connection, connection.makefile("rb") as reader:
        return reader.read()


def test_a_stalled_reader_holds_up_nobody_and_is_dropped(tmp_path):
    with Server(tmp_path, socket_timeout=2) as server:
        party = Party(server, election(rounds=5))
        with connect(server, f"GET /t/{party.code}/events HTTP/1.1\r\n\r\n") as stalled:
            assert b"200" in stalled.recv(15)
            with Stream(party.phones[0]) as stream:
                while not party.over:
                    party.tap(persist=True)  # Its own idle connection may just have been closed.
                    stream.catch_up(party.table)
                wait_until(lambda: "/events" in server.log.read_text())
            assert len(everything(stalled)) < 200_000
    assert "Traceback" not in server.log.read_text()
    assert "uncaught" not in server.log.read_text()


def test_a_silent_connection_is_closed(tmp_path):
    with Server(tmp_path, socket_timeout=0.2) as server:
        assert everything(connect(server, "GET / HT")) == b""


def test_a_closed_tab_frees_its_stream_at_once(tmp_path):
    with Server(tmp_path, streams_per_phone=1) as server:
        party = Party(server, election())
        ana = party.phones[0]
        with Stream(ana) as first:
            assert ana.get("/events", stream=True).status_code == 429
            party.tap()
            first.catch_up(party.table)
        with Stream(ana) as second:
            second.catch_up(party.table)


def test_head_on_the_stream_has_no_body_and_leaves_the_connection_usable(tmp_path):
    with Server(tmp_path) as server:
        head = f"HEAD /t/{Party(server, election()).code}/events HTTP/1.1\r\n\r\n"
        answers = everything(connect(server, f"{head}GET /healthz HTTP/1.0\r\n\r\n"))
    first, second, body = answers.split(b"\r\n\r\n")
    assert first.startswith(b"HTTP/1.1 200")
    assert second.startswith(b"HTTP/1.1 200")
    assert body == b"ok\n"


def test_a_body_is_never_taken_for_the_next_request(tmp_path):
    inner = "GET /inner HTTP/1.0\r\n\r\n"
    outer = f"GET / HTTP/1.1\r\nConnection: upgrade\r\nContent-Length: {len(inner)}\r\n\r\n"
    with Server(tmp_path) as server:
        answers = everything(connect(server, f"{outer}{inner}GET /healthz HTTP/1.0\r\n\r\n"))
    assert answers.endswith(b"ok\n")


def test_too_large_a_body_is_refused_unread_or_in_chunks(tmp_path):
    with Server(tmp_path, request_bytes=100) as server:
        with connect(server, "POST /tables HTTP/1.1\r\nContent-Length: 999999\r\n\r\n") as unsent:
            assert b"413" in unsent.recv(15)
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        for padding, status in ((b"x", 303), (b"x" * 200, 413)):
            chunks = iter([b"game=power&company=one_phone&padding=", padding])
            assert server.client().post("/tables", data=chunks, headers=form).status_code == status


def test_two_hundred_phones_behind_one_address_all_play(tmp_path):
    with Server(tmp_path) as server, ExitStack() as open_streams:
        store = store_of(server)
        for _ in range(100):
            host = Phone(open_streams.enter_context(server.client()))
            guest = Phone(open_streams.enter_context(server.client()))
            guest.table = host.open_table("election", "own_phones").table
            code = host.table.removeprefix("/t/")
            assert guest.post("/join", name="Ben").status_code == 200
            assert host.post("/setup", do="deal 1", first=0).status_code == 200
            for seat, phone in enumerate((host, guest)):
                open_streams.enter_context(Stream(phone))
                match = store.get(code).match
                while seat in match.position.waiting:  # A joker gives another go.
                    assert phone.move(match.position.legal[0], match.prompt).status_code == 200
                    match = store.get(code).match
