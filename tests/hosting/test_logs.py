"""What a real server writes down, and its metrics."""

import re
import socket
import subprocess
import sys

import pytest

from tests.games.deals import election, power
from tests.support.party import Party, Stream
from tests.support.phone import import_table
from tests.support.server import Client, Server

REQUEST_LINE = r"[\d-]+ [\d:,]+ \S+ \S+ \d{3} \d+ms"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server


def send(server, request):
    with socket.create_connection(("127.0.0.1", server.port), 20) as connection:
        connection.sendall(request.encode())
        return connection.recv(100)


def test_one_line_for_each_request_with_no_cookie_token_or_card(server):
    party = Party(server, power())
    ana = party.phones[0]
    _, [link, _] = import_table(party.store, power())
    token = link.rpartition("/")[2]
    for path in (link, f"{link}/", link.replace("seats", "seat"), f"/?link={link}", "/%0Aforged"):
        ana.client.get(path)
    assert b"400" in send(server, f"GET {link} and more HTTP/1.1\r\n\r\n")
    assert b"200" in send(server, f"GET {link.replace('seats', '%73eats')} HTTP/1.1\r\n\r\n")
    ana.look(0)
    with Stream(ana):
        party.finish()
        server.stop()

    log = server.log.read_text()
    assert log.count(f"POST {ana.table}/moves 200") == len(party.taps)
    assert [line for line in log.splitlines() if not re.fullmatch(REQUEST_LINE, line)] == []
    for secret in (token, *ana.client.cookies.values(), "banker", "ceo", "lawyer", "politician"):
        assert secret not in log


FAILURES = """
import flask, gevent, sys
from webapp.serving import logs

def fail(secret):
    raise KeyError(secret)

logs.install()
secret = sys.argv[1]
app = flask.Flask("webapp")
app.add_url_rule("/seats/<secret>", view_func=fail)
app.test_client().get(f"/seats/{secret}")
gevent.spawn(fail, secret).join()
gevent.get_hub().threadpool.spawn(fail, secret).wait()
"""


def test_a_failure_in_a_route_a_greenlet_or_a_thread_is_logged_without_its_values():
    run = [sys.executable, "-c", FAILURES, "lawyer"]
    log = subprocess.run(run, capture_output=True, text=True, check=True).stderr
    assert log.count(", in fail") >= 2
    assert "KeyError" in log
    assert "lawyer" not in log


def test_metrics_are_on_their_own_port_only(tmp_path):
    with Server(tmp_path, metrics_port=0) as server:
        port = re.search(r"metrics on port (\d+)", server.log.read_text())[1]
        metrics = Client(f"http://127.0.0.1:{port}")
        assert server.client().get("/metrics").status_code == 404
        with Stream(Party(server, election()).phones[0]):
            page = metrics.get("/metrics").text
    assert 'partyline_requests_total{status="404"} 1.0' in page
    assert "partyline_request_seconds_count 3.0" in page
    assert "partyline_streams 1.0" in page
