"""Phones as people set them: forced dark, high contrast, translated, and left in the background."""

import re

import pytest
from playwright.sync_api import expect

from e2e import chromium, games, legibility
from e2e.player import Player, open_phone
from tests.games.deals import power
from tests.support.server import wait_until

# As Chrome's translator does: each run of text is wrapped twice and reworded, new ones too.
_TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            const parent = text.parentElement;
            if (!text.data.trim() || !parent.translate || parent.closest("font, option")) continue;
            const [outer, inner] = [0, 1].map(() => document.createElement("font"));
            inner.textContent = text.data;
            outer.append(inner);
            text.replaceWith(outer);
        }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.fixture(scope="module")
def darkening_browser(playwright):
    browser = chromium.launch(playwright, flags=["--blink-settings=forceDarkModeEnabled=true"])
    yield browser
    browser.close()


@pytest.mark.parametrize("game", ["election", "power"])
@pytest.mark.extended
def test_every_card_can_be_read_under_a_forced_dark_theme(darkening_browser, server, game):
    """With a light theme preferred, as some Android browsers have it, a page cannot opt out."""
    page = open_phone(darkening_browser, base_url=server.url, reduced_motion="reduce")
    position = games.one_round().play_all(games.ONE_ROUND_MOVES[:3])
    _, links = server.import_table(position if game == "election" else games.duel())
    Player(page).sit(links, [0, 1]).uncover()
    page.wait_for_load_state("load")
    assert legibility.faint_text(page) == []
    page.context.close()


def test_every_state_shows_in_high_contrast(sit):
    position = power(["banker ceo"] * 2 + ["lawyer ceo"], ["0 politician", "1 call", "0 flip ceo"])
    _, ben, _ = sit(position, forced_colors="active", reduced_motion="reduce")
    outline = "(each) => getComputedStyle(each).outlineStyle"
    rows = ben.screen.locator(".players li > *")
    assert [row.evaluate(outline) for row in rows.all()] == ["none", "solid", "none"]
    dead = ben.screen.locator(".pile i")
    expect(dead).to_have_css("background-image", re.compile("linear-gradient"))
    expect(ben.page.get_by_role("link", name="Menu")).to_be_visible()
    bars = "getComputedStyle(document.querySelector('.menu'), '::before').backgroundImage"
    assert ben.page.evaluate(bars) != "none"
    ben.press("summary.ceo")
    ben.press('[value="1 ceo 2"]')
    picks = ben.screen.locator("[open] .picks label")
    assert [pick.evaluate(outline) for pick in picks.all()] == ["none", "solid"]


@pytest.mark.extended
def test_a_translated_page_keeps_names_and_codes_and_every_control_works(sit):
    party = sit(games.duel(), permissions=["clipboard-read", "clipboard-write"])
    ana, _ = party
    for phone in party:
        phone.page.evaluate(_TRANSLATE)
    ana.open("Invite")
    ana.button("Share").locator("font font").click()
    expect(ana.button("Copied")).to_be_visible()
    kept = re.compile(rf"Ana|Ben|{ana.page.url.rpartition('/')[2]}")
    expect(ana.page.locator(":is(main, dialog) font", has_text=kept)).to_have_count(0)
    ana.tap("Close")
    party.play(games.DUEL_MOVES[0])
    expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"^\d+$"))
    party.play(*games.DUEL_MOVES[1:])
    party.sees("Ana wins!")
    expect(ana.page.locator(":is(main, dialog) font", has_text=kept)).to_have_count(0)


def in_the_background(phone):
    phone.page.clock.install()
    phone.page.evaluate(
        """() => {
            window.notes = 0;
            OscillatorNode.prototype.start = () => (window.notes += 1);
            OscillatorNode.prototype.stop = () => {};
        }"""
    )
    with phone.page.expect_response("**/glance*"):
        phone.leave()


def half_a_minute_passes(phone, until):
    """A second at a time would be slow, and one leap could come before the wait has been set."""
    wait_until(lambda: phone.page.clock.fast_forward(29_000) or until in phone.page.title())


@pytest.mark.parametrize("sounds", [True, False])
def test_a_tab_in_the_background_learns_of_its_turn_and_of_a_nudge(sit, server, sounds):
    ana, ben = sit(games.duel())
    icon = ben.page.locator("link[rel=icon]")
    ben.open("Menu", "Settings")
    ben.page.get_by_label("Sounds").set_checked(sounds)
    ben.tap("Close")
    in_the_background(ben)
    ana.play("0 collect")
    half_a_minute_passes(ben, until="Your turn")
    expect(icon).to_have_attribute("href", re.compile("your-turn"))
    heard = ben.page.evaluate("window.notes")
    assert bool(heard) == sounds

    with ana.page.expect_response("**/nudge"):
        ana.tap("Nudge")
    server.advance(21)  # The nudge has left the screen, and glancing has not kept Ben present.
    ana.sees("Ben (away)")
    half_a_minute_passes(ben, until="Nudged")
    assert ben.page.evaluate("window.notes") == 2 * heard

    ben.hide(False)
    expect(icon).to_have_attribute("href", re.compile("logo"))
    expect(ben.page).not_to_have_title(re.compile("Nudged"))


def test_only_a_browser_that_is_too_old_is_told_so(new_phone):
    page = new_phone()
    message = page.get_by_text("This browser is too old")
    page.goto("/")
    expect(message).to_be_hidden()

    def unknown_unit(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("1rlh", "1zzz"))

    page.route("**/all.css", unknown_unit)
    page.reload()
    expect(message).to_be_visible()
