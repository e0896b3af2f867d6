"""What every screen has to get right, whoever is looking at it and on whatever."""

from axe_playwright_python.base import AXE_SCRIPT

from e2e import legibility
from e2e.player import PHONE

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
SMALL_PHONES = [(320, 568), (375, 553)]
SIZES = [*SMALL_PHONES, (640, 360), (768, 1024), (1920, 1080)]

# The dark theme changes only colours, so it is held only to the rules about colour.
_AXE_RULES = {"light": WCAG_22_AA, "dark": ["color-contrast", "link-in-text-block"]}
_AXE = """async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 120)}`);
}"""

_TOO_WIDE = """() => [...document.querySelectorAll("html, dialog[open], .sheet-of-paper")]
    .some((each) => each.scrollWidth > each.clientWidth)"""

# A link inside a sentence is exempt, and a checkbox is as big as its label.
_SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest("p a"))
    .filter((each) => {
        const { offsetWidth, offsetHeight } = each.closest("label") ?? each;
        return Math.min(offsetWidth, offsetHeight) < 44;
    })
    .map((each) => each.outerHTML.slice(0, 80))"""

_BROKEN_WORDS = """() => [...document.querySelectorAll(".card b, .action b, .library b")]
    .filter((each) => {
        const word = new Range();
        word.selectNodeContents(each);
        return word.getClientRects().length > 1;
    })
    .map((each) => each.textContent)"""

# Safari aligns a block's content only from 17.4.
_ALIGNED_BLOCKS = """() => [...document.querySelectorAll("body *")]
    .filter((each) => {
        const { display, alignContent } = getComputedStyle(each);
        return alignContent !== "normal" && display.endsWith("block") && !each.matches("input");
    })
    .map((each) => each.outerHTML.slice(0, 80))"""

# An icon is a background at one side, with padding to keep the words off it.
_ICONS_UNDER_WORDS = """() => [...document.querySelectorAll("body *")]
    .filter((each) => {
        const style = getComputedStyle(each);
        if (!style.backgroundImage.startsWith("url") || !each.textContent.trim()) return false;
        const roomAtLeft = parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
        return style.backgroundPositionX.includes("100%") ? roomAtLeft > 8 : roomAtLeft < -8;
    })
    .map((each) => each.outerHTML.slice(0, 80))"""

# Forms, labels and morphing all go by id, and a board, a hand and a sheet share one page.
_REPEATED_IDS = """() => [...document.querySelectorAll("[id]")]
    .filter((each) => document.getElementById(each.id) !== each)
    .map((each) => each.id)"""


def faults(page, sizes=SIZES, themes=("dark", "light")):
    yield from (f"two elements are #{each}" for each in page.evaluate(_REPEATED_IDS))
    yield from (f"align-content on {each}" for each in page.evaluate(_ALIGNED_BLOCKS))
    yield from (f"an icon lies under {each}" for each in icons_under_words(page))
    page.emulate_media(reduced_motion="reduce")
    yield from _axe_violations(page, themes)
    yield from legibility.faults(page)
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        yield from (f"{width}x{height}: {fault}" for fault in _layout_faults(page))
        yield from (f"{width}x{height}: {word} breaks" for word in page.evaluate(_BROKEN_WORDS))
        upright = height > width or (width, height) == SIZES[-1]
        yield from (f"{width}x{height}: {fault}" for fault in legibility.faults(page, upright))
    page.set_viewport_size(PHONE)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    yield from (f"200% text: {fault}" for fault in _layout_faults(page))
    page.evaluate("document.documentElement.style.fontSize = ''")


def icons_under_words(page):
    return page.evaluate(_ICONS_UNDER_WORDS)


def scrolls(page):
    return page.evaluate("document.documentElement.scrollHeight > innerHeight")


def _axe_violations(page, themes):
    for theme in themes:
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        page.emulate_media(color_scheme=theme)
        yield from (f"{theme}: {fault}" for fault in page.evaluate(_AXE, _AXE_RULES[theme]))


def _layout_faults(page):
    if page.evaluate(_TOO_WIDE):
        yield "scrolls sideways"
    yield from (f"small target {html}" for html in page.evaluate(_SMALL_TARGETS))
