"""Installed away from the checkout, the package brings its templates, art, words and migrations."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.games.deals import power
from tests.support.phone import Phone
from tests.support.server import Server
from webapp.web.i18n.catalogues import offered

pytestmark = pytest.mark.extended

CHECKOUT = Path(__file__).parents[2]
PACKAGED = ("pyproject.toml", "README.md", "hatch_build.py", "webapp", "templates", "static")


def run(*command, **options):
    subprocess.run([str(word) for word in command], check=True, **options)


def wheel(folder):
    """Built through the source archive, so that both are checked."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    folder.mkdir()
    for name in PACKAGED:
        copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy
        copy(CHECKOUT / name, folder / name)
    shutil.copy(CHECKOUT / ".gitignore", folder)  # So that no compiled catalogue comes along.
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "All"]):
        run("git", *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


def environment(folder):
    """It borrows this one's libraries, but not its link to the checkout, and downloads nothing."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_a_whole_game(source, tmp_path):
    tools = environment(tmp_path / "venv")
    offline = ("--no-index", "--no-build-isolation", "--ignore-installed", "--no-deps")
    run(tools / "python", "-m", "pip", "install", *offline, source(tmp_path / "source"))

    with Server(tmp_path / "data", command=str(tools / "partyline")) as server:
        phone = Phone(server.client())
        for link in server.import_table(power(("banker ceo", "lawyer politician")))[1]:
            phone.take_seat(link)
        phone.play("0 ceo 1", "1 call", "1 flip lawyer", "1 flip politician")
        assert "Ana wins!" in phone.sees()
        stylesheet = phone.page().select_one("link[rel=stylesheet]")["href"]
        assert "--felt" in phone.client.get(stylesheet).text
        for language in offered().values():
            page = phone.client.get("/", headers={"Accept-Language": language.tag})
            assert f'<html lang="{language.tag}"' in page.text
