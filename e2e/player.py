"""Playing by tapping what a player taps."""

import re
import time
from contextlib import suppress

from playwright.sync_api import Error, expect

PHONE = {"width": 360, "height": 640}
# A service worker would hide page loads from `page.route`, and moments take real time.
_USUAL = {"viewport": PHONE, "service_workers": "block", "reduced_motion": "reduce"}
PATIENCE_MS = 60_000
DEFENCES = {"lawyer": "Show the Lawyer", "block": "the Businessman"}

# A page covers an idle hand and gives up on a slow request, which a busy machine must not cause.
# A test that wants such a timer to run out installs `page.clock`.
_NO_LONG_TIMERS = """{
    const set = setTimeout;
    window.setTimeout = (run, ms, ...rest) => set(run, ms >= 3000 ? 2 ** 31 - 1 : ms, ...rest);
}"""
_END_GUARDS = """() => document.getAnimations()
    .filter((each) => each.effect.getKeyframes().some((frame) => frame.pointerEvents))
    .forEach((each) => each.finish())"""


def open_phone(browser, **options):
    page = browser.new_context(**{**_USUAL, **options}).new_page()
    page.context.add_init_script(_NO_LONG_TIMERS)
    page.set_default_timeout(PATIENCE_MS)
    return page


class Taps:
    """The taps that make each move, for anything that can `tap`, `press` and say what it `has`."""

    def _choose(self, value, name="move"):
        self.press(f'input[name="{name}"][value^="{value}"]')

    def tap_out(self, move):
        match move.split()[1:]:
            case ["place", _]:
                quick = self.has(".quick")
                self._choose(move)
                if not quick:
                    self.tap(re.compile("Lay it|Turn it over"))
            case ["swap", first, second] if first.isdigit():
                self._choose(first, "word-slot")
                self._choose(second, "word-slot")
                self.tap(re.compile("^Swap$"))
            case ["swap", give, take]:
                self._choose(give, "word-give")
                self._choose(take, "word-take")
                self.tap("Swap")
            case ["keep"]:
                self.tap(re.compile("No swap|Keep my hand"))
            case ["collect" | "banker" | "politician" as action]:
                self.tap(re.compile(f"^{action}", re.IGNORECASE))
            case ["ceo" | "overthrow" as action, _]:
                self.press(f"summary.{action}")
                self._choose(move)
                self.tap("and overthrow")
            case ["call"]:
                self._choose(move)
                self.tap("Yes, call it")
            case ["allow"]:
                self.tap(re.compile("Nobody (here )?calls|Let it stand"))
            case ["flip", *_]:
                self._choose(move)
                self.tap("Lose this card")
            case ["block"] if self.has(".blocking"):
                self._choose(move)
                self.tap("Yes, claim it")
            case [defence]:
                self.tap(DEFENCES[defence])


class Player(Taps):
    """One phone, and the seats on it."""

    def __init__(self, page, scripted=True):
        self.page = page
        self.scripted = scripted
        self.seats = []

    def sit(self, links, seats):
        """It sends each link's form without loading its page, which would double the cost."""
        for seat in seats:
            taken = self.page.request.post(links[seat], max_redirects=0)
            assert taken.status == 303
            self.seats.append(seat)
        return self.visit(taken.headers["location"])

    def sit_by_tapping(self, links, seats):
        for seat in seats:
            self.page.goto(links[seat])
            self.tap("Take the seat")
            self.seats.append(seat)
        return self.ready()

    def visit(self, path):
        self.page.goto(path)
        return self.ready()

    def ready(self):
        expect(self.page.locator("#screen")).to_be_attached()
        if self.scripted:
            self.page.wait_for_function("() => window.htmx")
        return self

    @property
    def screen(self):
        """The board, or the hand that is uncovered over it."""
        return self.page.locator(".screen:visible")

    @property
    def revision(self):
        return int(self.page.locator("#screen").get_attribute("data-revision"))

    @property
    def prompt(self):
        return self.page.locator("#screen").get_attribute("data-prompt")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def tap(self, name):
        self.button(name).click()

    def press(self, selector):
        self.screen.locator(selector).first.click()

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def open(self, *links):
        """Follow a chain of links, such as the menu and then one of its entries."""
        for name in links:
            self.page.get_by_role("link", name=name).last.click()

    def sees(self, text):
        expect(self.screen).to_contain_text(text, use_inner_text=True)

    def catch_up(self, revision):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while self.revision < revision:
            assert time.monotonic() < deadline, "The phone never caught up."
            self.page.wait_for_timeout(20)

    def call_in(self):
        """Be heard from at the server's present time, and catch up with what it has done."""
        answer = self.page.request.get(self.page.url).text()
        self.catch_up(int(re.search(r'data-revision="(\d+)"', answer)[1]))

    def leave(self):
        """Lock the phone, and wait until the server knows: time may then be moved on."""
        with self.page.expect_response("**/here"):
            self.hide()

    def hide(self, hidden=True):
        """Lock or unlock the phone. A headless browser never hides a page by itself."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def keep_messages(self):
        """So that reactions and toasts, which fade after a few seconds, stay."""
        self.page.evaluate(
            """() => {
                const styles = new CSSStyleSheet();
                styles.replaceSync(".signals p, .toast { animation: none }");
                document.adoptedStyleSheets = [styles];
            }"""
        )

    def allow_hints(self):
        self.open("Menu", "Names and seats")
        self.page.get_by_role("group", name="Hints").get_by_label("On").click()
        self.tap("Save for the table")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def slow_down(self):
        """So that a card is chosen and then confirmed, on a shared phone too."""
        self.open("Menu", "Settings")
        self.page.get_by_label("Quick play").uncheck()
        self.tap("Close")

    def uncover(self):
        """See the decision with its maker's hand, even where a shared phone offers it without."""
        self.reach_decision()
        if self.screen.locator(".boardroom:has(.actions) a[href*='/check/']").count():
            self.press(".to-move a")
            self.tap("show me")
            expect(self.page.locator(".uncovered")).to_be_visible()

    def skip_the_guards_wait(self):
        """A new control ignores taps for a moment, which was most of a whole game's time."""
        with suppress(Error):  # The page is reloading itself, so the tap waits instead.
            self.page.evaluate(_END_GUARDS)

    def reach_decision(self):
        """Do whatever stands between this player and their decision."""
        if self.screen.locator(".lap").count():
            self.press(".lap form button")
            expect(self.page.locator(".lap")).to_have_count(0)
        if self.button("On to round").count():
            self.tap("On to round")
            expect(self.page.locator(".interlude")).to_have_count(0)
        if self.button("show me").count():
            self.skip_the_guards_wait()
            self.tap("show me")
            expect(self.page.locator(".uncovered")).to_be_visible()
        if (cover := self.screen.locator(".deciding:not([open]) > summary")).count():
            cover.click()

    def put_away_new_card(self, revision):
        self.catch_up(revision)
        expect(self.page.locator(".uncovered")).to_have_attribute("data-prompt", self.prompt)
        self.press("[data-cover]")

    def play(self, move):
        """Make a move, given in the record's notation. `1 flip` gives up the first card."""
        self.reach_decision()
        self.skip_the_guards_wait()
        before, hand = self.revision, self.screen.locator("#secret-defend [name=look]").count()
        self.tap_out(move)
        self.catch_up(before + 1)
        if hand and move.split()[1] in DEFENCES:
            self.put_away_new_card(before + 2)
        expect(self.page.locator(".uncovered")).to_have_count(0)


class Party(list):
    """The phones at one table."""

    def __init__(self, players):
        super().__init__(players)
        self.catch_up()

    def play(self, *moves):
        for move in moves:
            next(each for each in self if int(move.split()[0]) in each.seats).play(move)
            self.catch_up()

    def catch_up(self):
        revision = max(each.revision for each in self)
        for each in self:
            each.catch_up(revision)

    def sees(self, text):
        for each in self:
            each.sees(text)
