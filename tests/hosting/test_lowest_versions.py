"""The lowest version of each dependency that pyproject.toml allows really works."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.games.deals import power
from tests.support.phone import Phone
from tests.support.server import Server, wait_until

CHECKOUT = Path(__file__).parents[2]


def lowest():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    for each in map(
        Requirement, project["dependencies"] + project["optional-dependencies"]["postgres"]
    ):
        if not each.marker or each.marker.evaluate():
            name = each.name + "".join(f"[{extra}]" for extra in each.extras)
            yield name + str(each.specifier).replace(">=", "==")


@pytest.mark.extended
@pytest.mark.skipif(sys.version_info >= (3, 13), reason="Some have no wheel for so new a Python.")
def test_they_serve_a_whole_game(tmp_path, postgresql_url):
    libraries = tmp_path / "libraries"
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-compile",
        "--only-binary=:all:",
    ]
    subprocess.run([*install, "--target", libraries, *lowest()], check=True)
    command = tmp_path / "partyline"  # With -S, it sees none of this environment's libraries.
    command.write_text(
        f'#!/bin/sh\nPYTHONPATH="{libraries}:{CHECKOUT}" exec "{sys.executable}" -S '
        '-c "from webapp.cli import main; main()" "$@"\n'
    )
    command.chmod(0o755)

    with Server(tmp_path / "data", command=str(command), metrics_port=0) as server:
        phone = Phone(server.client())
        for link in server.import_table(power(("banker ceo", "lawyer politician")))[1]:
            phone.take_seat(link)
        phone.play("0 ceo 1", "1 call", "1 flip lawyer", "1 flip politician")
        assert "Ana wins!" in phone.sees()
        for path in ("/invite", "/tv", "/rivalry", "/games/1/recap"):
            assert phone.get(path, headers={"Accept-Language": "ar"}).status_code == 200, path
        wait_until(lambda: phone.get("/games/1/coach").status_code == 200)
        upload = {"file": phone.get("/games/1.json").content}
        assert phone.client.post("/records", files=upload).status_code == 200
        for path in ("/", "/notifications", "/healthz"):
            assert phone.client.get(path).status_code == 200, path
        assert phone.client.get("/", headers={"Host": "xn--"}).status_code == 400
    assert 'File "' not in server.log.read_text()
    for words in (
        ["to-postgres", postgresql_url],
        ["arena", "power", "--players=easy,easy", "--games=1"],
        ["arena", "election", "--players=hard,hard", "--games=2"],
    ):
        subprocess.run([command, *words], env=server.environment, check=True)
