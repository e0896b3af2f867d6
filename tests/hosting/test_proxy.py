"""Behind a real TLS reverse proxy."""

import re
import socket
import subprocess
from pathlib import Path

import pytest

from tests.games.deals import election
from tests.support.party import Party, Stream
from tests.support.programs import free_port, program, require
from tests.support.server import Client, Server, wait_until


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, trust_proxy=True, new_tables_per_hour=1) as server:
        yield server


@pytest.fixture
def browser(server, tmp_path):
    """Makes clients that reach the server through nginx, and check its certificate."""
    nginx = require(program("nginx", "/usr/sbin"), "nginx")
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem"
    subject = "-subj /CN=partyline -addext subjectAltName=IP:127.0.0.1"
    openssl = [require(program("openssl"), "openssl"), *request.split(), *subject.split()]
    subprocess.run(openssl, cwd=tmp_path, check=True, capture_output=True)
    port = free_port()
    config = Path(__file__).with_name("nginx.conf").read_text()
    config = config.replace("PUBLIC_PORT", str(port)).replace("APP_PORT", str(server.port))
    (tmp_path / "nginx.conf").write_text(config)

    def browser():
        client = Client(f"https://127.0.0.1:{port}")
        client.verify = str(tmp_path / "certificate.pem")
        client.headers["Origin"] = client.url
        return client

    with subprocess.Popen([nginx, "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]) as proxy:
        try:
            wait_until(lambda: listening(port))
            yield browser
        finally:
            proxy.terminate()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_whole_game_with_every_move_streamed_at_once(server, browser):
    party = Party(server, election(rounds=1), [browser(), browser()])
    with Stream(party.phones[0]) as ana, Stream(party.phones[1]) as ben:
        while not party.over:
            party.tap()
            ana.catch_up(party.table)
            ben.catch_up(party.table)
    assert party.phones[0].get("/games/1.json").json()["moves"][-1] == party.taps[-1]


def test_the_app_knows_that_it_is_on_https(server, browser):
    phone = Party(server, election(), [browser(), browser()]).phones[0]
    assert {cookie.secure for cookie in phone.client.cookies} == {True}
    assert "Strict-Transport-Security" in phone.get().headers
    assert re.search(rf"https://[\d.:]+{phone.table}", phone.get("/invite").text)


def test_a_client_cannot_choose_its_own_address(browser):
    def open_table(claimed):
        forged = {"Fly-Client-IP": claimed, "X-Forwarded-For": claimed}
        form = {"game": "power", "company": "one_phone"}
        return browser().post("/tables", data=form, headers=forged).status_code

    assert [open_table("192.0.2.1"), open_table("192.0.2.2")] == [303, 429]
