"""However a shared phone comes back to the table, it comes back covered."""

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from tests.games.deals import election, power

# Nothing public mentions these two until somebody shows or claims one.
HANDS = ("lawyer businessman", "lawyer businessman")
SECRETS = ("lawyer", "businessman")


def assert_covered(phone):
    expect(phone.page.locator("#board .screen, main [name=seat]").first).to_be_visible()
    expect(phone.page.locator(".uncovered")).to_have_count(0)
    everything = phone.page.content()
    if phone.scripted:
        everything += phone.page.evaluate(
            "JSON.stringify([localStorage, sessionStorage, history.state])"
        )
    assert not [secret for secret in SECRETS if secret in everything.lower()]


@pytest.fixture(params=["the opening look", "a peek"])
def occasion(request):
    return request.param


@pytest.fixture(params=[True, False], ids=["with JavaScript", "without"])
def looking(request, sit, occasion):
    [phone] = sit(power(HANDS), [0, 1], java_script_enabled=request.param)
    assert_covered(phone)
    if occasion == "a peek":
        phone.uncover()
    else:
        phone.tap("show me")
    phone.sees("Businessman")
    return phone


def test_a_reload_is_covered(looking):
    looking.page.reload()
    assert_covered(looking)


def test_a_second_tab_is_covered(looking):
    tab = Player(looking.page.context.new_page(), looking.scripted)
    assert_covered(tab.visit(looking.page.url))


def test_back_and_forward_are_covered(looking):
    looking.open("Hide")
    assert_covered(looking)
    looking.uncover()
    looking.sees("Businessman")
    looking.page.goto("/rules/election")
    steps = 1 if looking.scripted else 3
    for go in [looking.page.go_back] * steps + [looking.page.go_forward] * (steps - 1):
        go(wait_until="commit")
        assert_covered(looking)


def test_hide_covers_again(looking):
    looking.open("Hide")
    assert_covered(looking)


def test_locking_the_phone_covers_the_hand(sit):
    [phone] = sit(power(HANDS), [0, 1])
    phone.uncover()
    phone.hide()
    assert_covered(phone)


def test_a_hand_that_arrives_after_the_phone_was_locked_is_not_shown(sit):
    [phone] = sit(power(HANDS), [0, 1])
    held = []
    phone.page.route("**/look", lambda route: held.append(route))
    with phone.page.expect_request("**/look"):
        phone.tap("show me")
    phone.hide()
    phone.hide(False)
    with phone.page.expect_request_finished(lambda request: request.url.endswith("/look")):
        held[0].continue_()
    expect(phone.page.locator("#look")).not_to_contain_class("htmx-request")
    assert_covered(phone)


def test_an_idle_hand_is_covered(sit):
    [phone] = sit(power(HANDS), [0, 1])
    phone.page.clock.install()
    phone.uncover()
    phone.page.clock.fast_forward(31_000)
    assert_covered(phone)


def test_the_second_half_of_a_double_tap_does_not_reach_the_next_players_button(sit):
    [phone] = sit(election(face_down=True), [0, 1])
    phone.uncover()
    # Looks at the button in the instant that it appears, which no real tap could beat.
    phone.page.evaluate(
        """() => document.addEventListener("covered", () => {
            const button = document.querySelector(".cover button");
            const { x, y, width, height } = button.getBoundingClientRect();
            const touched = document.elementFromPoint(x + width / 2, y + height / 2);
            window.reached = button.contains(touched);
        })"""
    )
    phone.play("0 place 0")
    assert phone.page.evaluate("window.reached") is False
    phone.uncover()
    phone.sees("For Ben only")


@pytest.mark.parametrize("scripted", [True, False], ids=["with JavaScript", "without"])
def test_anyone_can_check_their_cards_in_two_taps_and_the_log_says_so(sit, scripted):
    hands = ("banker ceo", "lawyer businessman")
    [phone] = sit(power(hands), [0, 1], java_script_enabled=scripted)
    phone.reach_decision()
    phone.open("Ben")
    expect(phone.button("I’m Ben")).to_be_visible()
    assert "Businessman" not in phone.page.content()
    phone.tap("I’m Ben")
    phone.sees("Businessman")
    phone.open("Hide", "Menu", "Log")
    expect(phone.page.locator(".log")).to_contain_text("Ben looked at their cards.")


def test_another_phones_move_leaves_an_open_hand_open(sit):
    ana, shared = sit(power(("banker ceo", *HANDS)), [0], [1, 2])
    shared.tap("I’m Ben")
    ana.play("0 collect")
    expect(shared.button("Show the table")).to_be_visible()
    shared.sees("For Ben only")
    shared.tap("Show the table")
    assert_covered(shared)
    shared.sees("Pass the phone to Cy")


def test_a_privacy_screen_names_someone_new_only_after_a_tap(sit):
    shared, _ = sit(election(money=("A", "K", "Q"), face_down=True), [0, 1], [2])
    shared.sees("Pass the phone to Ana")
    other_tab = Player(shared.page.context.new_page()).visit(shared.page.url)
    other_tab.play("0 place 0")
    expect(shared.button("Show the table")).to_be_visible()
    expect(shared.button("show me")).to_have_count(0)
    shared.tap("Show the table")
    expect(shared.button("I’m Ben")).to_be_visible()


def test_without_htmx_the_private_counts_go_when_the_phone_is_locked(server, new_phone):
    phone = Player(new_phone(), scripted=False)
    phone.page.route("**/htmx*", lambda route: route.abort())
    phone.sit(server.import_table(election(face_down=True))[1], [0, 1]).tap("show me")
    phone.tap("How to play")
    phone.page.get_by_text("Cards still to come").click()
    expect(phone.page.locator(".counts")).to_be_visible()
    phone.page.wait_for_load_state()
    phone.hide()
    expect(phone.page.locator(".counts")).to_have_count(0)


def test_on_your_own_phone_cards_and_telling_buttons_lie_covered(sit):
    _, ben = sit(power(HANDS, ["0 ceo 1", "1 allow"]))
    assert "Businessman" not in ben.page.locator("body").aria_snapshot()
    expect(ben.button("Block")).to_have_count(0)
    ben.uncover()
    expect(ben.button("Block")).to_be_visible()
    ben.hide()
    expect(ben.button("Block")).to_have_count(0)


def test_cards_can_be_left_face_up(sit):
    ana, _ = sit(power(HANDS))
    ana.open("Menu", "Settings")
    ana.page.get_by_label("Leave my cards face up").check()
    ana.page.reload()
    ana.sees("Businessman")
