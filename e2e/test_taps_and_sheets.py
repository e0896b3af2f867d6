"""A tap lands on what was meant, and what is on the screen follows the server."""

import pytest
from playwright.sync_api import expect

from e2e import games
from e2e.player import Player
from tests.games.deals import election

# Taps the same spot again in the instant that the screen changes, which no finger could beat.
TAP_AGAIN = """([event, x, y]) => {
    window.second = new Promise((resolve) => document.addEventListener(event, () => {
        const under = document.elementFromPoint(x, y).closest("a, button, summary, label");
        resolve(under?.outerHTML ?? null);
    }, { once: true }));
}"""


def second_tap_lands_on(phone, control, event="screen"):
    control.click(trial=True)
    box = control.bounding_box()
    phone.page.evaluate(
        TAP_AGAIN, [event, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    )
    control.click()
    return phone.page.evaluate("window.second")


def radio(phone, group, label):
    return phone.page.get_by_role("group", name=group).last.get_by_label(label, exact=True)


@pytest.fixture
def lobby(new_phone):
    host, guest = Player(new_phone()), Player(new_phone())
    host.page.goto("/")
    host.button("A phone each").last.click()
    guest.visit(host.ready().page.url).page.get_by_label("Your name").fill("Ben")
    guest.tap("Take a seat")
    host.sees("Ben")
    return host, guest


def test_a_double_tap_on_lay_it_does_not_ask_for_the_next_players_hint(sit):
    [phone] = sit(election("7", ("K", "Q")), [0, 1])
    phone.allow_hints()
    phone.slow_down()
    phone.page.get_by_role("radio", name="Drivers").click()
    assert second_tap_lands_on(phone, phone.button("Lay it")) is None


def test_a_double_tap_removes_one_player(lobby):
    host, _ = lobby
    for name in ("Dotbot", "Dotbot 2"):
        host.tap("+ Bot")
        host.sees(name)
    assert second_tap_lands_on(host, host.button("Remove Dotbot").first) is None
    host.tap("Remove Dotbot 2")
    expect(host.screen.locator(".people li")).to_have_count(2)


def test_a_double_tap_on_change_game_does_not_deal(sit):
    [phone] = sit(games.FINISHED["power"], [0, 1])
    phone.sees("Review")
    assert second_tap_lands_on(phone, phone.button("Change game")) is None
    phone.sees("Deal the cards")


def test_a_hand_is_covered_on_the_tap_and_not_on_the_answer(sit):
    [phone] = sit(election("7", ("K", "Q"), face_down=True), [0, 1])
    phone.uncover()
    phone.page.route("**/moves", lambda route: None)
    phone.page.get_by_role("radio", name="Drivers").click()
    with phone.page.expect_request("**/moves"):
        phone.tap("Lay it")
    assert phone.page.locator(".uncovered").count() == 0


def test_options_follow_the_server_and_only_a_change_is_sent(lobby):
    host, guest = lobby
    for phone in lobby:
        phone.press("#options > summary")
    with host.page.expect_request("**/setup") as sent:
        radio(host, "Hints", "On").click()
    assert sent.value.post_data == "hints=true&ask=yes"
    radio(host, "Time to call", "60 s").click()
    expect(radio(guest, "Hints", "On")).to_be_checked()
    expect(radio(guest, "Time to call", "60 s")).to_be_checked()

    host.page.route("**/setup", lambda route: route.fulfill(status=502))
    with host.page.expect_response("**/setup"):
        radio(host, "Hints", "Off").click()
    expect(radio(host, "Hints", "On")).to_be_checked()


def test_an_open_sheet_follows_the_table_but_for_the_field_being_typed_in(lobby):
    host, guest = lobby
    host.open("Menu", "Names and seats")
    sheet = host.page.get_by_role("dialog")
    sheet.get_by_label("Name of player 1").fill("An")
    guest.page.get_by_label("Name of player 2").fill("Benedict")
    guest.tap("Player on this phone")
    expect(sheet.get_by_label("Name of player 2")).to_have_value("Benedict")
    expect(sheet.get_by_label("Name of player 3")).to_be_visible()
    host.page.keyboard.type("a\n")
    expect(guest.screen.locator(".people li").first).to_contain_text("Ana")
    expect(guest.page.get_by_label("Name of player 2")).to_have_value("Benedict")


def test_a_spent_qr_code_comes_down(sit, new_phone):
    [shared] = sit(games.duel(), [0, 1])
    shared.open("Menu", "Names and seats")
    shared.button("Move to another phone").first.click()
    link = shared.page.get_by_label("Link", exact=True).input_value()
    Player(new_phone()).sit_by_tapping([link[link.index("/t/") :]], [0])
    expect(shared.page.get_by_role("dialog")).to_contain_text("seat moved to another phone")
    expect(shared.page.locator(".qr, .hand")).to_have_count(0)


def test_back_closes_a_sheet_and_only_then_leaves_the_table(lobby):
    host, _ = lobby
    table, sheet = host.page.url, host.page.get_by_role("dialog")
    host.open("Menu")
    expect(sheet).to_be_visible()
    host.page.evaluate("history.back()")
    expect(sheet).to_have_count(0)
    assert host.page.url == table
    host.open("Menu")
    host.tap("Close")
    expect(sheet).to_have_count(0)
    host.page.evaluate("history.back()")
    expect(host.page.get_by_role("link", name="Open a saved game")).to_be_attached()


def test_a_reload_does_not_restart_a_lesson(new_phone):
    phone = Player(new_phone()).visit("/learn/power")
    phone.tap("Collect")
    expect(phone.page.locator("h1")).to_contain_text("step 2 of")
    phone.page.reload()
    expect(phone.page.locator("h1")).to_contain_text("step 2 of")
