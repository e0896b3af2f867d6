"""Knocking at a locked table, and a second phone saying who it is."""

from playwright.sync_api import expect

from e2e.audit import faults
from e2e.player import Player
from tests.games.deals import power


def test_a_knock_is_answered_and_a_removal_lasts(sit, new_phone):
    ana, _ = sit(power())
    table = ana.page.url
    ana.page.request.post(f"{table}/concede", form={"number": 1, "seat": 0})
    ana.page.request.post(f"{table}/lock")
    visitor = new_phone()
    visitor.goto(table)
    assert list(faults(visitor)) == []
    visitor.get_by_label("Your name").fill("Cy")
    visitor.get_by_role("button", name="Knock").click()
    ana.sees("Cy is knocking.")
    assert list(faults(ana.page)) == []
    ana.tap("Let in")
    expect(visitor.locator("#lobby")).to_contain_text("Ana")
    Player(visitor).ready()
    ana.page.request.post(f"{table}/setup", form={"do": "remove 2"})
    expect(visitor.locator("main")).to_contain_text("Ana removed you from the table.")


def test_a_second_phone_takes_its_own_seat_from_a_shared_one(sit, new_phone):
    (shared,) = sit(power(), [0, 1])
    shared.page.request.post(f"{shared.page.url}/concede", form={"number": 1, "seat": 0})
    ben = Player(new_phone()).visit(shared.page.url)
    assert list(faults(ben.page)) == []
    expect(ben.button("Take a seat")).to_be_in_viewport(ratio=1)
    ben.tap("I’m Ben")
    shared.tap("Approve")
    expect(ben.button("Rematch")).to_be_visible()
