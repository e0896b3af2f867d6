"""A game needs its rules, a presenter, its templates and two registry lines: no shared file."""

import json
import re
from pathlib import Path

import pytest

from tests.support.phone import gather, soup, words
from tests.third_game import hunch
from webapp.games.registry import GAMES
from webapp.presenters.registry import PRESENTERS

HERE = Path(__file__).parent
CHECKOUT = HERE.parents[1]


@pytest.fixture
def room(room, monkeypatch):
    monkeypatch.setitem(GAMES, "hunch", hunch.GAME)
    monkeypatch.setitem(PRESENTERS, "hunch", hunch.PRESENTER)
    room.app.jinja_env.loader.searchpath.append(str(HERE))
    return room


def test_it_is_played_on_two_phones_and_looked_back_at(room):
    ana, ben = gather(room, "hunch", "Ana", "Ben")
    ana.set_up("deal 1", first="1", **{"hunch-top": "99"})
    hers, his = room.table(ana).match.position.state.numbers
    assert re.findall(r"number is (\d+)", ana.sees()) == [str(hers)]
    assert "Waiting for Ben" in ana.sees()
    assert "up to 99" in ben.sees("/cards")
    ben.play("1 higher" if his > hers else "1 lower")
    assert "Ben wins!" in ana.sees()
    assert "Ben guessed" in ana.sees("/log")
    assert f"{hers} against {his}" in ana.sees("/games/1")
    assert f"were {hers} and {his}" in ana.sees("/games/1/recap")
    assert json.loads(ana.get("/games/1.json").text)["game"] == "hunch"


def test_on_one_phone_it_has_privacy_screens_and_hints(room):
    phone = room.phone().open_table("hunch")
    phone.set_up("deal 1", first="0", hints="true")
    assert "Pass the phone to Player 1" in phone.sees()
    assert "Your number" not in phone.sees()
    uncovered = words(soup(phone.look(0, hint="yes")))
    assert "Your number is" in uncovered
    assert "It is the likelier." in uncovered


def test_its_bot_plays(room):
    phone = room.phone().open_table("hunch", "computer")
    phone.set_up("deal 1", first="1")
    room.wait(2, here=[phone])
    assert "wins! Pipbot guessed" in phone.sees()


def test_it_is_offered_and_taught(room):
    phone = room.phone("")
    assert "Is your number the higher?" in phone.sees("/")
    assert "Guess right to win." in phone.sees("/rules/hunch")
    assert phone.page("/learn/hunch").select_one("[aria-describedby]")["value"] == "0 higher"
    assert "You win!" in phone.post("/learn/hunch/moves", move="0 higher", prompt="0").text


def test_the_docs_list_the_templates_that_a_game_supplies():
    docs = (CHECKOUT / "docs/developing/adding-a-game.md").read_text()
    listed = re.findall(r"^\| `(\w+\.html)`", docs, re.MULTILINE)
    assert sorted(listed) == sorted(file.name for file in (HERE / "hunch").iterdir())
