import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

from tests.games.deals import election
from tests.support.party import Party, Stream
from tests.support.programs import free_port
from tests.support.server import PARTYLINE, Server
from webapp.settings import BadSettings, Settings
from webapp.storage.engine.database import database_url

CHECKOUT = Path(__file__).parents[2]
PRODUCTION = {"PARTYLINE_PRODUCTION": "true", "SECRET_KEY": "k" * 32}


def refusal(folder, **environment):
    environment = {
        "HOME": str(folder),
        "PARTYLINE_HOST": "127.0.0.1",
        "PORT": "0",
        "DATABASE_URL": "sqlite:///games.db",
        **environment,
    }
    options = {"cwd": folder, "capture_output": True, "text": True, "timeout": 60}
    ended = subprocess.run([PARTYLINE, "serve"], env=environment, **options)
    assert ended.returncode == 1
    assert "Traceback" not in ended.stderr
    return ended.stderr


@pytest.mark.parametrize(
    ("environment", "reason"),
    [
        (PRODUCTION | {"SECRET_KEY": ""}, "SECRET_KEY must be set"),
        (PRODUCTION | {"SECRET_KEY": "short"}, "16 characters or more"),
        (PRODUCTION | {"DATABASE_URL": ""}, "DATABASE_URL must be set"),
        (PRODUCTION, "is not on the volume /data"),
        (PRODUCTION | {"PARTYLINE_VOLUME": "."}, "No volume is mounted"),
        ({"DATABASE_URL": "mysql://127.0.0.1/games"}, "must be sqlite:///FILE or postgresql"),
        ({"PORT": "70000"}, "PORT cannot be '70000'"),
        ({"PARTYLINE_BOT_PACE": "inf"}, "PARTYLINE_BOT_PACE cannot be"),
    ],
)
def test_it_refuses_to_start_and_says_why(tmp_path, environment, reason):
    assert reason in refusal(tmp_path, **environment)
    assert not list(tmp_path.rglob("*.db"))


def test_a_port_in_use_is_a_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in refusal(tmp_path, PORT=str(taken.getsockname()[1]))


def test_a_database_that_is_not_there_is_a_sentence_without_its_password(tmp_path, postgresql_url):
    url = postgresql_url.replace("@", ":hunter2@") + "_missing"
    said = refusal(tmp_path, **PRODUCTION, DATABASE_URL=url)
    assert "The database cannot be used" in said
    assert "hunter2" not in said


def test_postgresql_without_its_driver_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadSettings, match="pip install"):
        database_url("postgres://127.0.0.1/games")


def test_with_no_settings_a_private_key_is_made_once(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path)})
    assert Settings.load({}).secret_key == Settings.load({}).secret_key != ""
    [key] = tmp_path.rglob("secret_key")
    assert key.stat().st_mode & 0o077 == key.parent.stat().st_mode & 0o077 == 0


def test_it_listens_on_one_port_unless_metrics_are_asked_for(tmp_path):
    with Server(tmp_path) as server:
        sockets = psutil.Process(server.process.pid).net_connections()
        assert [each.laddr.port for each in sockets] == [server.port]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_it_stops_without_waiting_for_streams_or_idle_connections(tmp_path, database_url, number):
    with Server(tmp_path, database_url, PARTYLINE) as server, ExitStack() as held:
        party = Party(server, election())
        streams = [held.enter_context(Stream(phone)) for phone in party.phones * 4]
        held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        party.tap()
        server.process.send_signal(number)
        # Less than a ping's interval or a socket's timeout, with room for a busy machine.
        assert server.process.wait(10) == 0
        for stream in streams:  # A stream that was cut, not ended, would raise.
            assert b"event: bye" not in stream.rest()
    assert "error" not in server.log.read_text().lower()


@pytest.mark.extended
def test_with_reload_it_picks_up_code_templates_styles_and_scripts(tmp_path):
    for folder in ("webapp", "templates", "static"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    launcher = tmp_path / "partyline"
    launcher.write_text(f'#!/bin/sh\nPYTHONPATH="{tmp_path}" exec "{PARTYLINE}" "$@" --reload\n')
    launcher.chmod(0o755)
    server = Server(tmp_path, command=str(launcher))
    server.port = free_port()
    edits = [
        ("webapp/routes/assets.py", '\nroutes.get("/new")(lambda: "edited")\n', "/new"),
        ("templates/manifest.json", "edited", "/manifest.webmanifest"),
        ("static/css/base.css", ".edited { color: red }", "/static/0/css/all.css"),
        ("static/js/stream.js", "const edited = 1;", "/static/0/js/all.js"),
    ]
    with server:
        for file, addition, path in edits:
            assert "edited" not in server.client().get(path).text
            with (tmp_path / file).open("a") as source:
                source.write(addition)
            assert server.url in server.process.stdout.readline()
            assert "edited" in server.client().get(path).text
        [child] = psutil.Process(server.process.pid).children()
    assert not child.is_running()
