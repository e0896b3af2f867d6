"""A game's styles reach only its own board, and the shared ones know no game."""

import re

import pytest

from webapp.games.registry import GAMES
from webapp.web.rendering import assets
from webapp.web.rendering.templating import STATIC, TEMPLATES

STYLES, PAGES = STATIC / "css", STATIC / "pages"
#: Offered to every game by the shared stylesheets, though only one may use them today.
SHARED_CONTROLS = {"asking", "danger", "folded", "picks"}

each_game = pytest.mark.parametrize("game", GAMES)


def read(paths):
    return re.sub(r"/\*.*?\*/", "", "\n".join(path.read_text() for path in paths), flags=re.DOTALL)


def selectors(css):
    for head in map(str.strip, re.findall(r"[^{};]+(?=\{)", css)):
        if not head.startswith("@") and head not in ("from", "to"):
            depth, marked = 0, ""
            for letter in head:
                depth += (letter == "(") - (letter == ")")
                marked += "\0" if letter == "," and not depth else letter
            yield from map(str.strip, marked.split("\0"))


def words(text):
    return set(re.findall(r"[a-z][\w-]*", text))


def classes(text):
    return words(" ".join(re.findall(r'class="(.*?)"', text)))


@each_game
def test_a_games_styles_are_scoped_to_its_board(game):
    # A phone's preference or direction is on <html>, so those may come before the scope.
    # The size of a rem can only be set there too.
    scoped = re.compile(
        rf"(html:has\(|\.[\w-]+)?(\[dir=.rtl.])? ?(:where\(\.{game}\)|\.(box-)?{game}(?![\w-]))"
    )
    found = list(selectors(read([*(STYLES / game).rglob("*.css"), *PAGES.glob(f"*-{game}.css")])))
    assert found
    assert [selector for selector in found if not scoped.match(selector)] == []


@each_game
def test_shared_styles_name_no_game_nor_its_art_nor_its_classes(game):
    shared = read(STYLES.glob("*.css"))
    own = set((TEMPLATES / game).rglob("*.html"))
    its, others = read(own), read(set(TEMPLATES.rglob("*.html")) - own)
    # A class may also be a macro's argument.
    its_classes = (classes(its) - classes(others)) | (words(its) - words(others))
    named = set(re.findall(r"\.([a-z][\w-]*)", " ".join(selectors(shared))))
    assert game not in shared.lower()
    assert its_classes
    assert named & its_classes <= SHARED_CONTROLS


@each_game
def test_a_pages_shared_styles_name_no_game(game):
    shared = [path for path in PAGES.glob("*.css") if path.stem.rpartition("-")[2] not in GAMES]
    assert [path.name for path in shared if game in read([path]).lower()] == []


def test_a_pages_own_files_are_served_without_their_comments():
    for name in ("pages/tv.css", "pages/tv.js"):
        comment = (STATIC / name).read_bytes().splitlines()[0]
        assert comment.startswith((b"/*", b"//"))
        assert comment not in assets.files()[name]


def test_no_rule_is_nested_in_another_since_safari_16_4_would_drop_it():
    css = read([*STYLES.rglob("*.css"), *PAGES.glob("*.css")])
    assert re.findall(r"(?:^|[{};])\s*([^@\s{};][^{};]*)\{[^{}]*\{", css) == []
