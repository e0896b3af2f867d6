"""Standings that a release kept come through whole, but for what it had wrong.

Each table's "poster" is what that release showed.
"""

import json
from datetime import datetime

import pytest

from tests.support.phone import soup, words
from tests.support.released import RELEASED, restore
from tests.support.rivalries import poster
from tests.support.room import Room, Time

SAVED = json.loads((RELEASED / "standings_0003.json").read_text())
RECOUNTED = {
    "name taken": "2 Benji 0 Ana Benji has won 2 in a row",
    "unnamed": "2 Player 2 1 Ana 0 Di Ana won the last game",
    "bot": "1 Ana 0 Ben Ana won the last game",
}


@pytest.fixture
def room(blank_url, sqlite_url):
    restore((RELEASED / "standings_0003.sql").read_text(), sqlite_url, blank_url)
    time = Time()
    time.now = SAVED["saved_at"]
    room = Room(blank_url, time)
    yield room
    room.store.engine.dispose()


def phone_at(room, state, index=0):
    phone = room.phone(SAVED["tables"][state]["table"])
    phone.client.set_cookie("phone", SAVED["tables"][state]["phones"][index])
    return phone


def test_totals_are_the_same_unless_a_recount_shows_that_they_were_wrong(room):
    for state in SAVED["tables"].keys() - {"crowd"}:
        ana, expected = phone_at(room, state), SAVED["tables"][state]["poster"]
        expected = expected.removeprefix("All-time wins ")
        assert poster(ana) == RECOUNTED.get(state, expected), state
        ana.post("/title", title="Written again")
        room.store.forget_all()
        assert poster(ana) == RECOUNTED.get(state, expected), state

    assert "Annie 1 Ben 3" in words(soup(phone_at(room, "came back").client.get("/")))
    assert "Cog 1 1 Ana 0 1" in phone_at(room, "bot").sees("/rivalry")
    assert SAVED["tables"]["crowd"]["poster"].count("1 Guest") == 29
    assert poster(phone_at(room, "crowd")).count("1 Guest") == 31

    page = phone_at(room, "minded").page("/rivalry")
    assert words(page.select_one(".habits tbody")).startswith("Ben \N{EN DASH} 100% 1 of 1")
    assert datetime.fromisoformat(page.time["datetime"]).timestamp() == SAVED["saved_at"]


def test_someone_who_had_left_gets_their_record_back(room):
    cy = phone_at(room, "came back", 2).join("CY")
    assert poster(cy).startswith("3 Ben 1 Annie 1 CY")
    assert "were joined by their names" in cy.sees("/corrections")
