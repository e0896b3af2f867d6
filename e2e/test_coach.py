"""Asking the coach, and trying a game again."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e import audit
from tests.games.deals import random_game, record_of
from tests.games.long_games import long_game

*_, ELECTION = random_game("election", 3, {"rounds": 2, "tricks": True}, seed=1)
*_, POWER = random_game("power", 3, {}, seed=5)
ASK = "Luck or skill? Ask the coach"


@pytest.mark.extended
def test_from_a_recap_to_the_chart_to_a_moment_to_practice(server, new_phone):
    page = new_phone()
    page.goto(f"{server.import_table(ELECTION)[0]}/games/1/recap")
    page.get_by_role("link", name=ASK).click()
    expect(page.locator(".verdict")).to_contain_text("The cards")
    page.get_by_text("The chart as a table").click()
    assert list(audit.faults(page)) == []

    page.locator(".plot rect").nth(12).click()
    expect(page.locator("#told")).to_contain_text("Move 12 of")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#told")).to_contain_text("Move 13 of")
    page.get_by_role("link", name="Try it again").click()
    page.get_by_role("button", name="Play as Ben").click()
    expect(page.locator(".ballot .contest i.up")).to_have_count(
        sum("place" in move for move in ELECTION.moves[: 4 + 13])
    )


def test_a_file_s_report_is_still_there_after_back(new_phone, tmp_path):
    (file := tmp_path / "game.json").write_text(json.dumps(record_of(POWER)))
    page = new_phone()
    page.goto("/records")
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Open it").click()
    page.get_by_role("button", name=ASK).click()
    expect(page).to_have_url(re.compile(r"/records/coach\?game="))
    page.get_by_text("Every call, made or passed up").click()
    page.locator(".case a").last.click()
    expect(page.locator("#told")).to_contain_text("claimed")
    page.go_back(wait_until="commit")
    expect(page.locator(".case").first).to_contain_text("Odds of a bluff")
    assert list(audit.faults(page)) == []
    page.go_back(wait_until="commit")
    expect(page.locator("#stepper")).to_be_visible()


@pytest.mark.extended
def test_the_report_takes_the_place_of_its_progress_bar(new_phone):
    """A game so long that the first answer is the bar, on any but a very fast machine."""
    page = new_phone()
    page.goto("/records")
    record = json.dumps(record_of(long_game(900), stopped=True)).encode()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Open it").click()
    page.get_by_role("button", name=ASK).click()
    expect(page.get_by_role("heading", name="The costliest decisions")).to_be_visible()
    expect(page.locator("form progress")).to_have_count(0)
