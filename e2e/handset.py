"""Playing in any of `engines`, by touching the screen where a control is."""

import re

from e2e.player import Taps
from tests.support.server import wait_until

# A control is touched once it is what a finger would hit, which a new one is not at first.
_WHERE = """([selector, words]) => {
    const named = (each) => new RegExp(words, "i").test((each.ariaLabel ?? each.innerText).trim());
    const control = [...document.querySelectorAll(selector)]
        .find((each) => each.checkVisibility({ visibilityProperty: true }) && named(each));
    if (!control) return null;
    control.scrollIntoView({ block: "nearest" });
    const box = control.getBoundingClientRect();
    const point = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    if (!control.contains(document.elementFromPoint(...point))) return null;
    window.missed = false;
    const judge = ({ target }) => (window.missed = !control.contains(target));
    document.addEventListener("click", judge, { capture: true, once: true });
    return point;
}"""
_SEEN = """(selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility()).map((each) => each.innerText)"""
_LOADED = "() => Boolean(window.htmx) && document.fonts.status === 'loaded'"


class Handset(Taps):
    def __init__(self, engine):
        self.engine = engine
        self.seats = []

    def sit(self, url, links, seats):
        for seat in seats:
            self.engine.go(url + links[seat])
            self.loaded().tap("Take the seat")
            self.ready()
        self.seats = list(seats)
        return self

    def until(self, condition):
        def between_pages():
            try:
                return condition()
            except self.engine.BETWEEN_PAGES:
                return None

        return wait_until(between_pages, 60)

    def loaded(self):
        self.until(lambda: self.engine.run(_LOADED))
        return self

    def ready(self):
        self.until(lambda: self.seen("#screen, .uncovered"))
        return self.loaded()

    def seen(self, selector):
        """The text of each element that is on the screen."""
        return self.engine.run(_SEEN, selector)

    def has(self, selector):
        return bool(self.seen(selector))

    def sees(self, text):
        self.until(lambda: text in " ".join(" ".join(self.seen(".screen")).split()))

    @property
    def revision(self):
        return self.engine.run("() => +document.getElementById('screen').dataset.revision")

    def catch_up(self, revision):
        self.until(lambda: self.revision >= revision)

    def press(self, selector, words=""):
        """Again if it missed: a control can move between being found and being touched."""

        def touched():
            self.engine.touch(*self.until(lambda: self.engine.run(_WHERE, [selector, words])))
            return self.until(lambda: self.engine.run("() => [!window.missed]"))[0]

        wait_until(touched, 60)

    def tap(self, name):
        self.press("button", name.pattern if isinstance(name, re.Pattern) else re.escape(name))

    def uncover(self):
        if self.seen(".cover"):
            self.tap("show me")
            self.until(lambda: self.seen(".uncovered"))
        if self.seen(".deciding:not([open]) > summary"):
            self.press(".deciding > summary")

    def play(self, move):
        self.uncover()
        before = self.revision
        self.tap_out(move)
        self.catch_up(before + 1)
