"""Election's board on phones as people set them, and through a tap that fails."""

from base64 import b64encode
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from e2e import audit, chromium, games
from e2e.player import open_phone
from tests.games.deals import election
from tests.support.room import Room

LOOKALIKES = ("Alexandra Featherstone A", "Alexandra Featherstone B")
LOOPBACK = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
CONTRAST_IN_THE_MIDDLE = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt());
    const picture = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(16, 16).getContext("2d");
    pen.drawImage(picture, 8 - picture.width / 2, 8 - picture.height / 2);
    const greens = pen.getImageData(0, 0, 16, 16).data.filter((_, index) => index % 4 === 1);
    return Math.max(...greens) - Math.min(...greens);
}"""


def style(locator, name, pseudo=None):
    return locator.evaluate(
        "(each, [name, pseudo]) => getComputedStyle(each, pseudo)[name]", [name, pseudo]
    )


def under_way():
    return election(games.VOTES, ("K 2", "Q"), ["0 place 1", "1 place 1"])


def test_a_tap_after_a_whole_pair_starts_a_new_one(sit):
    _, ben = party = sit(games.one_round().play_all(games.ONE_ROUND_MOVES[:4]))
    rows = ben.page.get_by_role("checkbox")
    for slot in (0, 2, 1, 4):
        rows.nth(slot).click()
    ben.press(".confirm")
    party.sees("Ben used a joker to swap Retirees (10) and Teachers (9).")


def test_money_can_be_read_under_a_forced_dark_theme(sit, browser):
    ana, _ = sit(under_way())
    path = chromium.find(SimpleNamespace(chromium=browser.browser_type))
    flags = ["--blink-settings=forceDarkModeEnabled=true", "--host-resolver-rules=" + LOOPBACK]
    with browser.browser_type.launch(executable_path=path, args=flags) as android:
        page = open_phone(android, reduced_motion="reduce")
        page.goto(ana.page.url)
        pictures = [b64encode(each.screenshot()).decode() for each in page.locator("i.up").all()]
    assert [ana.page.evaluate(CONTRAST_IN_THE_MIDDLE, each) > 120 for each in pictures] == [
        True
    ] * 2


def test_high_contrast_shows_the_choice_the_turn_and_the_leader(sit):
    ana, _ = sit(under_way(), forced_colors="active")
    page = ana.page
    page.get_by_role("radio").first.click()
    chosen, other = page.locator(".contest").all()[:2]
    assert (style(chosen, "outlineStyle"), style(other, "outlineStyle")) == ("solid", "none")
    assert len({style(each, "color") for each in page.locator(".party").all()}) == 2
    arrow = style(page.locator(".lead-0 .vote"), "backgroundColor", "::before")
    assert arrow == style(page.locator("html"), "color")


@pytest.mark.parametrize("size", [(320, 568), (375, 553)], ids=str)
def test_a_small_screen_shows_the_action_and_tells_long_names_apart(sit, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    ana, ben = sit(under_way(), players=LOOKALIKES, viewport=viewport)
    assert not audit.scrolls(ana.page)
    assert not audit.scrolls(ben.page)
    ana.page.get_by_role("radio").first.click()
    assert not audit.scrolls(ana.page)
    expect(ana.button("Lay it")).to_be_in_viewport(ratio=1)
    names = ana.page.locator(".party bdi")
    expect(names).to_have_text(["Al…A", "Al…B"])
    assert names.evaluate_all("all => all.every((each) => each.scrollWidth <= each.clientWidth)")
    spare = ana.page.locator(".vote b").evaluate_all(
        """all => all.map((worth) => {
            const name = new Range();
            name.selectNode(worth.nextSibling);
            const { left, right } = name.getBoundingClientRect();
            const card = worth.parentNode.getBoundingClientRect();
            const gap = left - worth.getBoundingClientRect().right;
            return Math.min(gap, card.right - right, worth.clientWidth - worth.scrollWidth + 5);
        })"""
    )
    assert min(spare) >= 5


@pytest.mark.extended
def test_a_request_to_take_a_card_back_stays_in_sight_under_a_note(sit, server):
    ana, ben = sit(election(games.VOTES, ("K 2", "Q 3")))
    store = Room(server.environment["DATABASE_URL"]).store
    store.change(ana.page.url.rpartition("/")[2], lambda table: table.preferring(apart=True))
    store.engine.dispose()
    ana.visit(ana.page.url).page.get_by_label("Add a note to your move").fill("Beat that king")
    ana.play("0 place 0")
    ana.tap("Take back")
    ben.sees("Beat that king")
    approve, dock = ben.button("Approve").bounding_box(), ben.page.locator("#dock").bounding_box()
    assert approve["y"] + approve["height"] <= dock["y"]
