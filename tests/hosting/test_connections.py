"""Connections that misbehave, and many that do not."""

import socket
from contextlib import ExitStack
from select import select

import gevent.socket
import pytest

from tests.games.deals import election
from tests.support.party import Party, Stream, store_of
from tests.support.phone import Phone
from tests.support.server import Server, wait_until
from webapp.serving.peers import Peer, Waiting, WaitingConnections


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


@pytest.mark.extended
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


def status_of(connection):
    with connection:
        return int(connection.recv(12).split()[1])


def upload(server, address="192.0.2.1", size=1_000_000):
    """Its first bytes only. The server has begun to read it by the time that this returns."""
    head = f"Fly-Client-IP: {address}\r\nContent-Length: {size}\r\nExpect: 100-continue"
    connection = connect(server, f"POST /records HTTP/1.1\r\n{head}\r\n\r\n")
    return connection, int(connection.recv(25).split()[1])


def test_only_so_many_large_uploads_are_taken_at_once(tmp_path):
    limits = {"uploads_per_address": 2, "uploads_in_all": 3, "trust_proxy": True}
    with Server(tmp_path, **limits) as server, ExitStack() as held:

        def begin(*arguments):
            connection, status = upload(server, *arguments)
            held.enter_context(connection)
            return status

        assert [begin("192.0.2.1") for _ in range(3)] == [100, 100, 429]
        assert [begin("192.0.2.2") for _ in range(2)] == [100, 429]
        assert begin("192.0.2.1", 5000) == 100
        held.close()
        wait_until(lambda: begin() == 100)


@pytest.mark.parametrize(
    "beginning",
    [
        "GET / HTTP/1.1\r\nSlow: ",
        "POST /tables HTTP/1.1\r\nContent-Length: 9000\r\n\r\n",
        "POST /records HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nffff\r\n",
    ],
    ids=["headers", "body", "chunks"],
)
def test_a_request_that_trickles_in_runs_out_of_time(tmp_path, beginning):
    with Server(tmp_path, request_timeout=0.3) as server:
        connection = connect(server, beginning)
        wait_until(lambda: select([connection], [], [], 0)[0] or not connection.send(b"x"))
        assert status_of(connection) == 408


def test_the_time_for_a_request_is_not_the_time_for_a_stream_or_an_idle_connection(tmp_path):
    with Server(tmp_path, request_timeout=1) as server:
        party = Party(server, election())
        with Stream(party.phones[0]) as stream:
            idle = connect(server, "HEAD /healthz HTTP/1.1\r\n\r\n")
            assert status_of(connect(server, "GET / HTTP/1.1\r\n")) == 408
            idle.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
            assert everything(idle).count(b"200 OK") == 2
            party.tap()
            stream.catch_up(party.table)


def test_headers_that_are_too_large_too_many_or_malformed(tmp_path):
    cases = {
        f"Cookie: {'x' * 16_000}\r\n": 200,
        f"Cookie: {'x' * 17_000}\r\n": 431,
        f"Cookie: {'x' * 9000}\r\n" * 2: 431,
        "A: b\r\n" * 100: 200,
        "A: b\r\n" * 101: 431,
        "No colon\r\n": 400,
        "Content-Length : 1\r\n": 400,
        "A: b\rContent-Length: 1\r\n": 400,
    }
    with Server(tmp_path) as server:
        for headers, status in cases.items():
            assert status_of(connect(server, f"GET /healthz HTTP/1.1\r\n{headers}\r\n")) == status


@pytest.mark.parametrize(
    ("limit", "sent"), [("idle_connections", ""), ("slow_connections", "GET / HTTP/1.1\r\n")]
)
def test_stalled_connections_make_way_for_those_who_play(tmp_path, limit, sent):
    with Server(tmp_path, **{limit: 5}) as server, ExitStack() as held:
        party = Party(server, election())
        stream = held.enter_context(Stream(party.phones[0]))
        stalled = [held.enter_context(connect(server, sent)) for _ in range(20)]
        wait_until(lambda: len(select(stalled, [], [], 0)[0]) >= 15)
        party.tap(persist=True)
        stream.catch_up(party.table)
    assert "error" not in server.log.read_text()


def test_so_does_an_answer_that_is_not_being_read_and_it_counts_by_its_size():
    crowd = WaitingConnections(10)
    (ours, theirs), newcomer = gevent.socket.socketpair(), socket.socket()
    with (
        ours,
        theirs,
        newcomer,
        Peer(ours, Waiting(WaitingConnections(10), crowd), 600, 600) as peer,
    ):
        sending = gevent.spawn(pytest.raises, ConnectionError, peer.send, bytes(5_000_000))
        gevent.sleep(0)
        assert not sending.ready()
        crowd.enter(newcomer)
        sending.get(timeout=20)
