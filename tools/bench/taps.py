"""Whole games in Chromium, counted tap by tap. Medium bots choose the people's moves."""

import asyncio
import time
from collections import Counter
from contextlib import contextmanager
from functools import wraps
from random import Random

from playwright.sync_api import expect, sync_playwright

from e2e import chromium
from e2e.player import PHONE, Party, Player
from tests.support.party import store_of
from tests.support.server import Server, StagedServer
from webapp.games.position import Position
from webapp.games.registry import GAMES
from webapp.tables import timers

GAMES_EACH = 3
#: What a person who already knows their move takes over each tap.
SECONDS_A_TAP = 0.7
SECONDS_TO_TAP_AGAIN = 0.2
# Playwright's own waiting backs off to half a second, which would be counted against the bots.
_AT_THE_FRAME_THAT_SHOWS = """async (selector) => {
    const shown = () => document.querySelector(selector)?.checkVisibility();
    while (!shown()) await new Promise(requestAnimationFrame);
}"""


class Counted(Player):
    """Makes no tap that a player would not: a choice that comes ready made is left alone."""

    def __init__(self, page, counts, pause=0):
        super().__init__(page)
        self.counts, self.pause = counts, pause

    def tap(self, name):
        self._count()
        super().tap(name)

    def press(self, selector):
        control = self.screen.locator(selector).first
        if not (selector.startswith("input") and control.is_checked()):
            self._count()
            control.click()

    def _count(self):
        self.counts["taps"] += 1
        time.sleep(self.pause)

    def reach_decision(self):
        self.counts["screens"] += self.button("show me").count()
        super().reach_decision()


class Room:
    def __init__(self, browser, server):
        self.browser, self.server, self.store = browser, server, store_of(server)
        self.counts = Counter()

    def sit(self, game, groups, seed, **options):
        self.rng = Random(seed)
        seats = sum(map(len, groups))
        opening = Position.opening(GAMES[game], seats, options).settle(self.rng)
        path, links = self.server.import_table(opening)
        self.code = path.removeprefix("/t/")
        return Party([self.phone(Counter()).sit(links, group) for group in groups])

    def phone(self, counts, pause=0):
        context = self.browser.new_context(
            base_url=self.server.url, viewport=PHONE, reduced_motion="reduce"
        )
        return Counted(context.new_page(), counts, pause)

    def start_counting(self, party):
        for phone in party:
            phone.counts = self.counts

    def close(self):
        for context in self.browser.contexts:
            context.close()

    @property
    def table(self):
        return self.store.get(self.code)

    def positions(self):
        while not (position := self.table.match.position).finished:
            yield position

    def choose(self, position, seat):
        return str(position.game.bots["medium"](position.view(seat), self.rng))

    def answers(self, position):
        """The call, if anyone would make one; or else everyone's answer."""
        seats = self.rng.sample(position.waiting, len(position.waiting))
        moves = [self.choose(position, seat) for seat in seats]
        return [move for move in moves if move.endswith("call")][:1] or moves


def in_a_browser(count):
    """Playwright's blocking API cannot share the benchmark's thread."""

    def run(folder):
        with sync_playwright() as playwright:
            return list(count(chromium.launch(playwright), folder))

    @wraps(count)
    async def measure(folder):
        for line in await asyncio.to_thread(run, folder):
            yield line

    return measure


@contextmanager
def staged(browser, folder):
    with StagedServer(folder) as server:
        yield Room(browser, server)


@in_a_browser
def taps_on_one_phone(browser, folder):
    with staged(browser, folder) as room:
        for seed in range(GAMES_EACH):
            [phone] = party = room.sit("power", [range(5)], seed)
            phone.press(".lap form button")
            expect(phone.page.locator(".lap")).to_have_count(0)
            room.start_counting(party)
            for position in room.positions():
                room.counts["turns"] += position.game.decided_openly(position.state)
                party.play(room.answers(position)[0])
            room.close()
    taps, screens, turns = (room.counts[each] for each in ("taps", "screens", "turns"))
    yield (
        f"POWER, five on one phone, {turns} turns: {taps / turns:.2f} taps and "
        f"{screens / turns:.2f} privacy screens a turn"
    )


@in_a_browser
def taps_in_election(browser, folder):
    with staged(browser, folder) as room:
        for seed in range(GAMES_EACH):
            [phone] = party = room.sit("election", [(0, 1)], seed)
            room.start_counting(party)
            for position in room.positions():
                _lay_quickly(phone, room.answers(position)[0])
            yield f"Election, three rounds on one phone: {room.counts.pop('taps')} taps"
            room.close()


def _lay_quickly(phone, move):
    phone.reach_decision()
    row, before = phone.screen.locator(f'input[value="{move}"]'), phone.revision
    if "place" in move and row.is_checked():
        phone.tap("Lay it")
        phone.catch_up(before + 1)
    else:
        time.sleep(0.6)  # Any sooner on one spot is a double tap.
        phone.play(move)


@in_a_browser
def taps_on_six_phones(browser, folder):
    """With no choice made in any menu. Whoever would not call leaves a ticking phone alone."""
    with staged(browser, folder) as room:
        for seed in range(GAMES_EACH):
            _play_on_six_phones(room, seed)
    standing, taps, allowed = (room.counts[each] for each in ("standing", "taps", "allowed"))
    yield (
        f"POWER on six phones: {standing} of {taps} taps let a claim stand "
        f"({standing / taps:.0%}), for {allowed} such answers"
    )


def _play_on_six_phones(room, seed):
    party = room.sit("power", [[seat] for seat in range(6)], seed)
    for phone in party:  # So that no claim stands before its callers have been chosen.
        phone.page.clock.install()
        phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    room.start_counting(party)
    for position in room.positions():
        moves = room.answers(position)
        if moves[0].endswith("allow"):
            _let_stand(room, party, moves)
        else:
            party.play(moves[0])
    room.close()


def _let_stand(room, party, moves):
    room.counts["allowed"] += len(moves)
    for move in moves:
        phone = party[int(move.split()[0])]
        if phone.has(".ticking"):
            before = phone.revision
            phone.page.clock.fast_forward(timers.stands_after(room.table) * 1000)
            phone.catch_up(before + 1)
            party.catch_up()
        else:
            room.counts["standing"] += 1
            party.play(move)


@in_a_browser
def waiting_for_bots(browser, folder):
    """On a real clock, until the person is out or has won."""
    with Server(folder / "server") as server:
        room = Room(browser, server)
        for pace, hurrying in (("Normal", False), ("Quick", False), ("Quick", True)):
            started, deciding = time.monotonic(), 0
            for seed in range(GAMES_EACH if pace == "Quick" else 1):
                setting_up = time.monotonic()
                phone = _against_three_bots(room, pace, seed)
                started += time.monotonic() - setting_up
                deciding += _play_until_out(room, phone, hurrying)
            total = time.monotonic() - started
            waiting = total - deciding
            yield (
                f"POWER against three bots, {pace.lower()} pace{', hurried' * hurrying}: "
                f"{waiting:.0f} of {total:.0f} s spent waiting ({waiting / total:.0%})"
            )


def _against_three_bots(room, pace, seed):
    room.close()
    room.rng, phone = Random(seed), room.phone(Counter(), SECONDS_A_TAP)
    phone.page.goto("/")
    phone.button("computer").last.click()
    phone.ready().press("#options > summary")
    phone.page.get_by_label(pace).click()
    phone.tap("Deal the cards")
    expect(phone.page.locator(".boardroom")).to_be_visible()
    room.code = phone.page.url.rpartition("/")[2]
    return phone


def _play_until_out(room, phone, hurrying):
    """Returns the seconds for which the phone had a decision on it."""
    deciding = 0
    while True:
        phone.page.evaluate(_AT_THE_FRAME_THAT_SHOWS, ".asking, .finale, .mine.out")
        started, position = time.monotonic(), room.table.match.position
        if position.finished or 0 not in position.game.still_in(position.state):
            return deciding
        if 0 in position.waiting:
            before = phone.revision
            phone.tap_out(room.choose(position, 0))
            deciding += time.monotonic() - started
            phone.catch_up(before + 1)
            if hurrying:  # The finger is already there, and a tap while waiting is still waiting.
                time.sleep(SECONDS_TO_TAP_AGAIN)
                phone.page.evaluate("document.querySelector('.waiting .status')?.click()")


MEASURES = [
    taps_on_one_phone,
    taps_in_election,
    taps_on_six_phones,
    waiting_for_bots,
]
