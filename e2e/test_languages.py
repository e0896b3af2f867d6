"""The longest words, the other direction and a script without spaces, on a small phone."""

import sys
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import audit, games, languages, tour
from e2e.player import Party, Player
from e2e.test_fonts import fonts_of
from tests.support.programs import require
from tools.catalogues.messages import source_of
from webapp.web.i18n.catalogues import LANGUAGES, offered

JAPANESE_FONT = Path("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf")
WRITE_IN = """async (heading, text) => {
  heading.textContent = text;
  heading.getBoundingClientRect();
  await document.fonts.ready;
}"""


@pytest.fixture
def reading(monkeypatch):
    """Gives the options for a phone whose browser asks for a language."""

    def reading(code):
        if code == "ja" and sys.platform == "linux":
            require(JAPANESE_FONT.exists(), "Debian's fonts-droid-fallback")
        languages.understand(code, monkeypatch)
        return {"locale": offered()[code].tag}

    return reading


@pytest.mark.extended
@pytest.mark.parametrize("leg", tour.LEGS, ids=lambda leg: leg.__name__)
@pytest.mark.parametrize("code", ["de", "ar", "ja"])
def test_every_screen_fits(code, leg, sit, new_phone, reading):
    """What fits the smallest phone fits the rest, and the tour in English tries those.

    A translation has English's markup and colours, so only turning a page round is news to axe.
    """
    checks = {"sizes": audit.SMALL_PHONES[:1], "themes": ["light"] if code == "ar" else []}
    options, faults = reading(code), []
    for name, page in leg(partial(sit, **options), partial(new_phone, **options)):
        expect(page.locator("html")).to_have_attribute("lang", code)
        page.evaluate("document.fonts.ready")
        if page.locator(".screen.playing:visible").count() and audit.scrolls(page):
            faults.append(f"{name}: a game in play scrolls at 360x640")
        faults += [f"{name}: {fault}" for fault in audit.faults(page, **checks)]
    assert not faults, "\n".join(faults)


@pytest.mark.extended
def test_a_whole_game_is_played_between_two_languages(server, new_phone, reading):
    _, links = server.import_table(games.duel())
    ana = Player(new_phone(**reading("ar"))).sit(links, [0])
    ben = Player(new_phone()).sit(links, [1])
    party = Party([ana, ben])
    for move in games.DUEL_MOVES:
        party.play(move)
        hers, his = (set(phone.screen.inner_text()) for phone in party)
        assert "\N{ARABIC LETTER ALEF}" in hers - his
    ben.sees("Ana wins!")
    expect(ana.screen.locator(".finale")).to_contain_text("Ana")
    assert "wins" not in ana.screen.inner_text()


@pytest.mark.parametrize(("code", "name"), [("ar", "Ana"), ("en", "ليلى")])
def test_icons_keep_clear_of_a_name_that_runs_the_other_way(sit, reading, code, name):
    ana, ben = sit(games.duel(), **reading(code))
    table = ana.page.url
    ana.page.request.post(f"{table}/setup", form={"name-0": name})
    ana.page.request.post(f"{table}/players/0/bot")
    expect(ben.page.locator(".players li:has([data-bot])")).to_contain_text(name)
    assert audit.icons_under_words(ben.page) == []
    ben.page.request.post(f"{table}/concede", form={"number": 1, "seat": 1})
    ben.page.request.post(f"{table}/lobby")
    expect(ben.page.locator(".people li:has([data-bot])")).to_contain_text(name)
    assert audit.icons_under_words(ben.page) == []


def test_a_language_is_chosen_from_the_menu_and_remembered(sit, reading):
    reading("de")
    ana, ben = party = sit(games.duel())
    ana.open("Menu", "Settings")
    ana.page.locator(".languages summary").click()
    assert list(audit.faults(ana.page)) == []
    ana.tap("Deutsch")
    expect(ana.page.locator("html")).to_have_attribute("lang", "de")
    ana.ready()
    party.play("0 collect")
    assert "collected" in ben.screen.inner_text()
    assert "collected" not in ana.screen.inner_text()
    ana.page.goto("/")
    expect(ana.page.locator(".languages summary")).to_contain_text("Deutsch")


def test_a_language_is_chosen_without_javascript(new_phone, reading):
    page = new_phone(java_script_enabled=False, **reading("ja"))
    page.goto("/")
    page.locator(".languages summary").click()
    page.get_by_role("button", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.extended
@pytest.mark.parametrize("code", [each.code for each in LANGUAGES])
def test_a_phone_downloads_only_the_letters_of_its_language(new_phone, reading, code):
    page, fetched = new_phone(**reading(code)), set()
    page.on("request", lambda request: fetched.add(request.url.rpartition("/")[2]))
    for path in ("/", "/rules/power", "/rules/election"):
        page.goto(path)
        page.evaluate("document.fonts.ready")
    subset = "western" if code in ("de", "es", "fr", "pt_BR") else "basic"
    if subset == "western":
        letters = "".join(filter(str.isalpha, set(source_of(code).read_text("utf-8"))))
        page.locator("h1").evaluate(WRITE_IN, f"{letters} {letters.upper()}")
    fonts = set() if code == "hi" else {f"jost-{subset}.woff2"}
    assert {name for name in fetched if name.endswith(".woff2")} == fonts


@pytest.mark.skipif(sys.platform != "linux", reason="Only on Linux does Chromium use fontconfig.")
def test_japanese_is_measured_in_real_glyphs(new_phone, reading):
    page = new_phone(**reading("ja"))
    page.goto("/rules/power")
    assert "Droid Sans Fallback" in [font["familyName"] for font in fonts_of(page, "h1")]
