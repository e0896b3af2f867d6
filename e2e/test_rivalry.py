"""A table's own page, and a home page that keeps up with its tables."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest
from playwright.sync_api import expect

from e2e import audit
from e2e.player import Player
from tests.games.deals import power, random_game
from tests.support.rivalries import SECOND_SEAT_WINS, add_game
from tests.support.room import Room
from webapp.tables.next_game.dealing import with_record

_BADGES = "navigator.setAppBadge = async (count) => { window.badge = count; };"
# It answers at once, so that an hour of the page's clock needs no network.
_COUNTED_LOOKS = """() => {
    window.looks = 0;
    window.fetch = async () => ({ ok: false, count: window.looks++ });
}"""
_COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
HOUR = 3_600_000
MARCH_2_UTC = datetime(2030, 3, 2, 3, tzinfo=UTC).timestamp()


def _ended_early(table):
    return with_record(table, table.match, replace(table.match.record, stopped=True))


@pytest.fixture
def rivals(sit, server):
    """Ana and Ben, with a phone each, after some games that Cy sometimes joined."""
    ana, ben, _ = sit(power(("banker ceo", "lawyer ceo", "lawyer banker")))
    room, rng = Room(server.environment["DATABASE_URL"]), Random(3)
    code = ana.page.url.rpartition("/")[2]
    room.store.change(code, _ended_early)
    for seed in range(14):
        game, seats = rng.choice([("election", 2), ("power", 2), ("power", 3)])
        *_, end = random_game(game, seats, {}, seed)
        add_game(room.store, code, end, list(range(seats)))
    room.store.engine.dispose()
    return ana, ben


def test_the_page_is_named_paged_and_downloaded(rivals):
    ana, _ = rivals
    page = ana.page
    page.goto(f"{page.url}/rivalry")
    page.get_by_text("Name this table").click()
    page.get_by_label("The table’s name").fill("Sunday league")
    ana.tap("Save")
    expect(page.locator("h1")).to_have_text("Sunday league")
    page.get_by_role("link", name="Older games").click()
    expect(page.locator("#games h2")).to_be_in_viewport()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all games").click()
    assert len(download.value.path().read_text().splitlines()) == 15
    page.get_by_text("Rename this table").click()
    assert list(audit.faults(page)) == []


def test_the_home_page_keeps_up_and_then_lets_the_server_sleep(rivals, new_phone, server):
    ana, _ = rivals
    _, links = server.import_table(power(), ["Dee", "Ana"])
    dee, page = Player(new_phone()).sit(links, [0]), ana.sit(links, [1]).page
    page.add_init_script(_BADGES)
    page.goto("/")
    page.wait_for_function("() => window.htmx")
    page.clock.install()
    with page.expect_response("**/my-tables"):  # From now on, its timers are the test's.
        page.evaluate(_COME_BACK)
    expect(page.locator("#waiting")).to_contain_text("Waiting for Dee")

    dee.play("0 collect")
    page.clock.fast_forward(5000)
    expect(page.locator("#your_turn")).to_contain_text("Dee and Ana")
    expect(page).to_have_title("(1) Party Line")
    assert page.evaluate("window.badge") == 1
    assert "your-turn" in page.locator("[rel=icon]").get_attribute("href")

    page.evaluate(_COUNTED_LOOKS)
    for _ in range(2):
        page.clock.run_for(HOUR)
        assert 100 < page.evaluate("window.looks") <= 141
    page.evaluate(f"{_COME_BACK}; window.looks = 0")
    page.clock.run_for(20_000)
    assert page.evaluate("window.looks") > 0


def test_the_same_people_are_a_tap_from_their_table(rivals, server):
    ana, _ = rivals
    table = ana.page.url
    ana.sit(server.import_table(power())[1], [0]).page.goto("/")
    ana.page.get_by_text("Not in the same room?").click()
    assert list(audit.faults(ana.page)) == []
    ana.page.locator("#again").get_by_role("button", name="Play Election").click()
    expect(ana.page).to_have_url(table)
    expect(ana.ready().screen).to_contain_text("Election")


def test_a_shared_phone_asks_who_it_is_and_a_game_is_left_out_on_its_own_day(sit, server):
    (phone,) = sit(SECOND_SEAT_WINS, [0, 1], timezone_id="America/Los_Angeles")
    page, table = phone.page, phone.page.url
    phone.tap("Change game")
    page.get_by_label("Name of player 2").fill("Mum")
    page.get_by_label("Name of player 2").blur()
    phone.sees("Is Mum a new name for Ben, or someone else?")
    assert list(audit.faults(page)) == []
    phone.tap("Someone else")
    expect(page.get_by_label("Name of player 2")).to_have_value("Mum")

    with closing(sqlite3.connect(server.environment["DATABASE_URL"].split("///")[1])) as db, db:
        db.execute("UPDATE games SET result = json_set(result, '$.at', ?)", [MARCH_2_UTC])
    page.goto(f"{table}/rivalry")
    expect(page.locator(".poster")).to_contain_text("Ben won the last game")
    expect(page.locator("time")).to_have_text("Mar 1, 2030")
    page.get_by_role("link", name="Correct the standings").click()
    phone.tap("Leave it out")
    expect(page.locator("#games")).to_contain_text("Left out")
    page.get_by_role("link", name="Correct the standings").click()
    assert list(audit.faults(page)) == []
