"""Learning the games, and looking back at one."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from tests.games.deals import power

both_ways = pytest.mark.parametrize("scripted", [True, False], ids=["script", "no-script"])

#: Each step's taps, by the role and name of the control.
LESSONS = {
    "election": [
        [("radio", "Farmers"), ("button", "Lay it")],
        [("radio", "Nurses"), ("button", "Lay it")],
        [("radio", "Sailors"), ("button", "Lay it")],
        [("radio", "Bakers"), ("button", "Lay it")],
        [("checkbox", "Retirees"), ("checkbox", "Hermits"), ("button", re.compile("^Swap$"))],
        [("radio", "Teachers"), ("button", "Lay it")],
    ],
    "power": [
        [("button", "Collect")],
        [("button", "Banker")],
        [("radio", "Call the bluff"), ("button", "Yes, call it")],
        [("button", "Show the Lawyer")],
        [("radio", "Banker"), ("button", "Lose this card")],
        [("button", "Politician")],
        [("radio", "Businessman"), ("button", "Swap")],
        [("button", "Let it stand")],
        [("button", "Block with the Businessman")],
        [("summary", "Overthrow"), ("button", "Pay $8 and overthrow")],
    ],
}
TWO_CATCHES = ["0 collect", "1 banker", "0 call", "1 flip lawyer"]
TWO_CATCHES += ["0 collect", "1 ceo 0", "0 call", "1 flip politician"]


def tap(page, role, name):
    summary = page.locator("summary", has_text=name)
    (summary if role == "summary" else page.get_by_role(role, name=name)).click()


def start_lesson(new_phone, game, scripted=True):
    page = new_phone(java_script_enabled=scripted, reduced_motion="reduce")
    return Player(page, scripted).visit(f"/learn/{game}").page


@both_ways
@pytest.mark.parametrize("game", LESSONS)
@pytest.mark.extended
def test_a_lesson_fits_the_phone_and_leads_to_a_real_game(new_phone, game, scripted):
    page = start_lesson(new_phone, game, scripted)
    for number, taps in enumerate(LESSONS[game], 1):
        expect(page.locator("h1")).to_contain_text(f"step {number} of")
        page.evaluate("document.fonts.ready")
        assert page.locator("#screen").bounding_box()["height"] <= page.viewport_size["height"]
        for role, name in taps:
            tap(page, role, name)
    expect(page.locator("#status")).to_have_text("You win!")
    tap(page, "button", "Play against the computer")
    expect(page.locator("#screen.lobby")).to_be_visible()


def test_another_move_gets_a_nudge_and_is_cleared(new_phone):
    page = start_lesson(new_phone, "election")
    tap(page, "radio", "Sailors")
    tap(page, "button", "Lay it")
    expect(page.locator("#announcer")).to_contain_text("Good thought!")
    expect(page.locator(":checked")).to_have_count(0)


def test_the_rules_open_over_a_game_and_close_again(new_phone, server):
    _, links = server.import_table(power())
    ana = Player(new_phone()).sit(links, [0])
    address = ana.page.url
    ana.open("Menu", "Rules")
    expect(ana.page.get_by_role("dialog")).to_contain_text("Harmony Jablon")
    ana.tap("Close")
    ana.sees("Ana, your turn")
    assert ana.page.url == address


def test_a_game_is_stepped_through_by_keyboard(new_phone, server):
    path, _ = server.import_table(power(moves=TWO_CATCHES))
    page = Player(new_phone()).visit(path).page
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".claims li")).to_have_count(2)
    page.get_by_role("link", name="Step through it").click()
    page.wait_for_function("() => window.htmx")
    told, slider = page.locator("#told"), page.get_by_role("slider")
    page.get_by_role("button", name="Next").focus()
    for number in (1, 2):
        page.keyboard.press("Enter")
        expect(told).to_contain_text(f"Move {number} of 8")
    expect(slider).to_have_value("2")
    slider.focus()
    for key, number in (("ArrowRight", 3), ("End", 8), ("ArrowLeft", 7)):
        page.keyboard.press(key)
        expect(told).to_contain_text(f"Move {number} of 8")
    tap(page, "button", "Back")
    expect(slider).to_have_value("6")


@both_ways
def test_a_downloaded_game_opens_again(new_phone, server, tmp_path, scripted):
    path, _ = server.import_table(power(moves=TWO_CATCHES))
    page = new_phone(java_script_enabled=scripted)
    page.goto(f"{path}/games/1")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    download.value.save_as(tmp_path / "game.json")

    page.goto("/")
    page.get_by_role("link", name="Open a saved game").click()
    page.get_by_label(".json file").set_input_files(tmp_path / "game.json")
    tap(page, "button", "Open it")
    expect(page.locator(".face")).to_have_text(["Banker", "CEO", "Lawyer", "Politician"])
    if scripted:
        page.wait_for_function("() => window.htmx")
    for name, line in (("Last", "Ana won."), ("Back", "Move 7 of 8"), ("First", "The deal.")):
        tap(page, "button", name)
        expect(page.locator("#told")).to_contain_text(line)
