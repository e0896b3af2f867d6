"""The viewer keeps its place through a reload, and on a slow line."""

import json
import re

from playwright.sync_api import expect

from tests.games.deals import election, lay_round, record_of

FINISHED = lay_round(election(rounds=1))


def step_and_reload(page):
    for number in (1, 2, 3):
        page.get_by_role("button", name="Next").click()
        expect(page.locator("#told")).to_contain_text(f"Move {number} of 20.")
    expect(page).to_have_url(re.compile("move=3$"))
    page.reload()
    expect(page.locator("#told")).to_contain_text("Move 3 of 20.")
    page.get_by_role("button", name="Back").click()
    expect(page.locator("#told")).to_contain_text("Move 2 of 20.")


def test_a_table_s_game(server, new_phone):
    page = new_phone()
    page.goto(f"{server.import_table(FINISHED)[0]}/games/1")
    step_and_reload(page)


def test_taps_that_outrun_their_answers_all_count(server, new_phone):
    page = new_phone()
    page.goto(f"{server.import_table(FINISHED)[0]}/games/1?move=1")
    page.wait_for_function("() => window.htmx")
    page.route("**/games/1?*", lambda route: None)
    for name in ["Next"] * 10 + ["Back"]:
        page.get_by_role("button", name=name).click()
    expect(page.get_by_role("slider")).to_have_value("10")
    page.unroute("**/games/1?*")
    expect(page.locator("#told")).to_contain_text("Move 10 of 20.")


def test_an_opened_file(new_phone, tmp_path):
    (file := tmp_path / "game.json").write_text(json.dumps(record_of(FINISHED)))
    page = new_phone()
    page.goto("/records")
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Open it").click()
    step_and_reload(page)
