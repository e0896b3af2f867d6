"""The Dockerfile, fly.toml and docs/hosting/, against the app and each other."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import msgspec
import psutil
import pytest

from tests.support.phone import Phone
from tests.support.programs import hand_over, require, unprivileged
from tests.support.server import Client
from webapp.settings import Settings, variable_for

ROOT = Path(__file__).parents[2]
FLY = tomllib.loads((ROOT / "fly.toml").read_text())
STEPS = re.findall(r"^([A-Z]+) (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
FIELDS = msgspec.structs.fields(Settings)


def steps(instruction):
    return [argument for name, argument in STEPS if name == instruction]


IMAGE_ENV = dict(step.split("=", 1) for step in steps("ENV"))


def test_fly_and_the_image_agree_with_the_settings(room):
    given = IMAGE_ENV | FLY["env"]
    assert given.keys() - {"PATH"} <= {variable_for(field.name) for field in FIELDS}
    settings = Settings.load(given | {"SECRET_KEY": "k" * 32})
    service = FLY["http_service"]
    assert settings.production
    assert settings.trust_proxy
    assert settings.host == "0.0.0.0"
    assert settings.port == service["internal_port"] == int(*steps("EXPOSE"))
    assert settings.metrics_port == FLY["metrics"]["port"] != settings.port
    assert settings.volume == FLY["mounts"]["destination"]
    assert settings.database_url.startswith(f"sqlite:///{settings.volume}/")
    assert settings.streams_in_all < service["concurrency"]["hard_limit"]
    assert 200 <= service["concurrency"]["soft_limit"] <= 500  # What one shared CPU can serve.
    assert room.phone().client.get(service["checks"][0]["path"]).status_code == 200


def test_the_image_is_given_what_it_copies_and_does_not_run_as_root():
    allowed = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert {name for step in steps("COPY") for name in step.split()[:-1]} == set(allowed)
    [user] = steps("USER")
    assert re.search(rf"useradd .*{user} .*-o {user} {Settings().volume}", steps("RUN")[0])


def test_the_docs_list_every_setting_with_its_default():
    page = (ROOT / "docs/hosting/settings.md").read_text()
    listed = dict(re.findall(r"^\| `([A-Z_]+)` \| `?([^`|]+?)`? \|", page, re.MULTILINE))
    assert listed == {
        variable_for(field.name): "none" if field.default == "" else str(field.default).lower()
        for field in FIELDS
    }


def python_for_anyone():
    """Root's own Python may be in a folder that nobody else can enter."""
    check = "import ensurepip, sys; assert sys.version_info >= (3, 11)"
    for python in (os.path.realpath(sys.executable), "/usr/bin/python3"):
        command = ["sh", "-c", f"'{python}' -c '{check}'"]
        if subprocess.run(command, cwd="/", capture_output=True, **unprivileged()).returncode == 0:
            return python
    return None


@pytest.fixture
def image():
    """The Dockerfile's steps, with a temporary folder for /opt and this machine's Python."""
    python = require(python_for_anyone(), "a Python with venv that any user can run")
    with tempfile.TemporaryDirectory() as opt:
        Path(opt).chmod(0o755)
        (source := Path(opt, "source")).mkdir()
        for *names, target in map(str.split, steps("COPY")):
            for name in names:
                copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
                copy(ROOT / name, source / target)
        for step in steps("RUN")[1:]:  # The first makes the user.
            step = re.sub("^python", python, step.replace("/opt", opt))
            subprocess.run(step, shell=True, cwd=source, check=True)
        shutil.rmtree(source)
        yield IMAGE_ENV | {"PATH": IMAGE_ENV["PATH"].replace("/opt", opt).replace(":$PATH", "")}


@pytest.fixture
def folder_on_a_mount():
    require(os.path.ismount("/dev/shm"), "/dev/shm, to stand in for a volume")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        hand_over(folder)
        yield folder


@pytest.mark.extended
def test_the_image_installs_and_serves_as_an_ordinary_user(image, folder_on_a_mount):
    here = {
        "SECRET_KEY": "k" * 32,
        "DATABASE_URL": f"sqlite:///{folder_on_a_mount}/partyline.db",
        "PARTYLINE_VOLUME": "/dev/shm",
        "PARTYLINE_HOST": "127.0.0.1",
        "PARTYLINE_METRICS_PORT": "0",
        "PORT": "0",
    }
    command = json.loads(*steps("CMD"))
    options = {"env": image | FLY["env"] | here, "cwd": folder_on_a_mount, **unprivileged()}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            client = Client(server.stdout.readline().split()[-1])
            assert psutil.Process(server.pid).uids().real != 0
            phone = Phone(client).open_table("election")
            assert phone.post("/setup", do="deal 1").status_code == 200
            assert client.get(phone.page().select_one("[rel=stylesheet]")["href"]).ok
        finally:
            server.terminate()
    assert server.returncode == 0
