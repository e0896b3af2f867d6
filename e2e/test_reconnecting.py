"""What an open page does when its server restarts, goes back in time, or loses the table."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from e2e import games
from e2e.player import Player


def copy(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def block_streams(phone):
    phone.page.route("**/events*", lambda route: route.abort())
    phone.page.reload()
    phone.ready()


def test_after_a_restart_a_page_resumes_its_stream_with_no_new_screen(sit, server):
    party = sit(games.duel())
    ana = party[0]
    server.kill()
    expect(ana.page.get_by_text("Reconnecting")).to_be_visible()
    # Or a poll could be the first to find the server, in the instant after a stream had failed.
    ana.page.route(f"{ana.page.url}?since=*", lambda route: route.abort())
    with ana.page.expect_response(f"**/events?since={ana.revision}"):
        server.start()
    expect(ana.page.get_by_text("Reconnecting")).to_be_hidden()
    party.play(*games.DUEL_MOVES[:4])


@pytest.mark.parametrize("learns_from", ["stream", "poll", "tap"])
@pytest.mark.extended
def test_a_page_follows_its_table_back_to_a_restored_backup(sit, server, tmp_path, learns_from):
    database = server.environment["DATABASE_URL"].removeprefix("sqlite:///")
    party = sit(games.duel())
    ana, _ = party
    saved = str(ana.revision)
    copy(database, tmp_path / "backup.db")
    party.play("0 collect", "1 collect")
    if learns_from != "stream":
        block_streams(ana)
    if learns_from != "poll":
        ana.page.route(f"{ana.page.url}?since=*", lambda route: route.fulfill(status=204))

    server.kill()
    copy(tmp_path / "backup.db", database)
    server.start()
    if learns_from == "tap":
        ana.tap("Collect")
    expect(ana.page.locator("#screen")).to_have_attribute("data-revision", saved)
    ana.ready().play("0 collect")


def deleted_under(phone):
    assert phone.page.request.post(f"{phone.page.url}/delete").ok


@pytest.fixture
def host(new_phone):
    page = new_phone()
    page.clock.install()
    opened = page.request.post("/tables", form={"game": "power", "company": "own_phones"})
    return Player(page).visit(opened.url)


@pytest.mark.parametrize("streams", [True, False])
def test_a_page_whose_table_is_gone_says_so(host, streams):
    if not streams:
        block_streams(host)
    deleted_under(host)
    expect(host.page.locator("h1")).to_have_text("This table has been deleted")
