"""The result: that it fits, turns POWER's cards over in order, and is shared."""

import pytest
from playwright.sync_api import expect

from e2e import audit
from e2e.player import Player
from e2e.tour import LONG_NAMES
from tests.games.deals import power, random_game
from tests.routes.test_recap import TWO_CATCHES

pytestmark = pytest.mark.extended

_TOPS = "() => [...document.querySelectorAll('.result > *')].map((each) => each.offsetTop)"
_HIDDEN_PART = "(paper) => paper.scrollHeight - paper.clientHeight"
_FACE_UP_AT = """(ms) => {
    const cards = [...document.querySelectorAll(".exhibit li")];
    for (const each of ms === null ? [] : window.turning) each.currentTime = ms;
    return cards.filter((card) => getComputedStyle(card, "::after").visibility === "hidden").length;
}"""
_HOLD_THE_CARDS = """new MutationObserver(() => {
    const turning = document.querySelector(".exhibit")?.getAnimations({ subtree: true });
    if (!turning?.length || window.turning) return;
    window.turning = turning;
    for (const each of turning) each.pause();
}).observe(document, { childList: true, subtree: true })"""
_A_SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ text, files: [file] }) => {
    const withinTheTap = window.event?.type === "click";
    const { width } = await createImageBitmap(file);
    window.shared = { text, name: file.name, width, withinTheTap };
}"""
_COUNT_PICTURES = """{
    const Made = File;
    window.File = function (...parts) { window.drawn = true; return new Made(...parts); };
}"""


@pytest.mark.parametrize(("game", "seats"), [("election", 4), ("power", 10)])
def test_it_fits_in_german_and_nothing_moves_as_its_parts_arrive(new_phone, server, game, seats):
    *_, end = random_game(game, seats, {}, seed=5)
    _, links = server.import_table(end, LONG_NAMES[:seats])
    page, held = new_phone(locale="de"), []
    page.route("**/luck", lambda route: held.append(route))
    with page.expect_request("**/luck"):
        Player(page).sit(links, range(seats))
    page.evaluate("document.fonts.ready")
    before = page.evaluate(_TOPS)
    page.unroute("**/luck")
    expect(page.locator(".luck p")).to_be_visible()
    assert page.evaluate(_TOPS) == before
    assert page.locator(".result").evaluate(_HIDDEN_PART) == 0
    assert not audit.scrolls(page)


def test_the_hand_is_turned_over_and_then_the_lies_until_a_tap(sit, new_phone):
    party = sit(power(moves=TWO_CATCHES[:-1]), reduced_motion="no-preference")
    tv = new_phone(reduced_motion="no-preference", viewport={"width": 1280, "height": 720})
    Player(tv).visit(f"{party[0].page.url}/tv")
    for page in (party[0].page, tv):
        page.evaluate(_HOLD_THE_CARDS)
    party.play(TWO_CATCHES[-1])
    for page in (party[0].page, tv):
        page.wait_for_function("() => window.turning")
        assert [page.evaluate(_FACE_UP_AT, ms) for ms in (1000, 2000, 3000, 0)] == [1, 2, 3, 0]
        page.locator(".exhibit").click()
        assert page.evaluate(_FACE_UP_AT, None) == 3


def test_share_has_its_picture_ready_for_the_tap(new_phone, server):
    _, links = server.import_table(power(moves=TWO_CATCHES))
    page = new_phone()
    page.add_init_script(f"{_A_SHARE_SHEET}; {_COUNT_PICTURES}")
    page.route("**/luck", lambda route: route.fulfill(status=204))
    ana = Player(page).sit(links, [0])
    page.wait_for_function("() => window.drawn")
    ana.tap("Share")
    assert page.wait_for_function("() => window.shared").json_value() == {
        "text": "POWER · Ana wins! Ana called, and it was a bluff: Ben had no CEO!",
        "name": "party-line.png",
        "width": 1080,
        "withinTheTap": True,
    }


def test_with_no_share_sheet_the_picture_is_saved(sit):
    [phone] = sit(power(moves=TWO_CATCHES), [0, 1])
    expect(phone.page.locator(".luck p")).to_be_visible()
    with phone.page.expect_download() as saved:
        phone.tap("Share")
    assert saved.value.suggested_filename == "party-line.png"
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")


def test_without_javascript_the_cards_are_face_up_and_share_shows_its_line(sit):
    options = {"java_script_enabled": False, "reduced_motion": "no-preference"}
    [phone] = sit(power(moves=TWO_CATCHES), [0, 1], **options)
    expect(phone.page.locator(".highlight:not(.turning) li")).to_have_count(3)
    expect(phone.page.locator(".sharing > button")).to_be_hidden()
    phone.press(".sharing summary")
    phone.sees("POWER · Ana wins!")
