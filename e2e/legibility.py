"""Whether a player can see the action, who is who, and what their decision is about."""

from base64 import b64encode
from pathlib import Path

_CHECK = Path(__file__).with_suffix(".js").read_text()
_LINE_BREAKS = Path(__file__).with_name("line_breaks.js").read_text()
_CONTRAST = Path(__file__).with_name("contrast.js").read_text()
_NO_INK = """() => {
    const styles = new CSSStyleSheet();
    styles.replaceSync("* { -webkit-text-fill-color: transparent }");
    document.adoptedStyleSheets.push(styles);
}"""
_LATEST_EVENT = ".story p:not(.tip, :has(~ :not(.tip)))"
_PARTS = {
    "actions": ".dock :is(button, .button, summary, label), .urgent button, .bar [data-cover]",
    "needed": f".status, .players li, {_LATEST_EVENT}, .dock .card, .countdown, .scores",
    "floating": ".toast, .signals p, .warning, .hint, .urgent",
    "pictures": ".claimed i",
}


def faults(page, all_at_once=True):
    """A phone on its side is allowed to scroll, so there not everything is in sight at once."""
    return page.evaluate(_CHECK, {**_PARTS, "allAtOnce": all_at_once}) + page.evaluate(_LINE_BREAKS)


def faint_text(page):
    """Judged from pixels, since a browser that repaints a page leaves its styles as they were."""
    written = page.screenshot(animations="disabled")
    page.evaluate(_NO_INK)
    blank = page.screenshot(animations="disabled")
    page.evaluate("document.adoptedStyleSheets.pop()")
    return page.evaluate(_CONTRAST, [b64encode(each).decode() for each in (written, blank)])
