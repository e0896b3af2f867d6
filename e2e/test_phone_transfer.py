"""Moving to a new phone, and keeping a recovery link."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e import audit, games
from e2e.player import Player


def link_on(page):
    return urlsplit(page.get_by_role("textbox", name="Link", exact=True).input_value()).path


@pytest.mark.extended
def test_a_shared_phone_is_moved_and_then_recovered_without_script(sit, new_phone):
    [old] = sit(games.duel(), [0, 1])
    table = urlsplit(old.page.url).path
    old.page.goto(f"/move?table={table[3:]}")
    assert list(audit.faults(old.page)) == []
    old.tap("Make a recovery link")
    recovery = link_on(old.page)
    old.page.goto("/move")
    old.tap("Show the link")
    expect(old.page.get_by_role("img", name="QR code")).to_be_visible()
    assert list(audit.faults(old.page)) == []

    new = Player(new_phone())
    new.page.goto(link_on(old.page))
    assert list(audit.faults(new.page)) == []
    new.tap("Move to this phone")
    expect(new.page.get_by_text("Your tables are now on this phone.")).to_be_visible()
    expect(old.page.get_by_text("Your tables have moved")).to_be_visible()
    expect(old.page.get_by_role("img", name="QR code")).to_have_count(0)
    expect(new.visit(table).page.locator("#screen")).to_have_attribute("data-held", "0 1")

    found = Player(new_phone(java_script_enabled=False), scripted=False)
    found.page.goto(recovery)
    found.tap("Move to this phone")
    expect(found.visit(table).page.locator("#screen")).to_have_attribute("data-held", "0 1")
    expect(new.page.locator("#screen")).to_have_attribute("data-held", "")
