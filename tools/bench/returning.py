"""How long a phone in a real browser takes to show a move that it missed."""

import time

from playwright.sync_api import sync_playwright

from e2e import chromium
from e2e.player import Player, open_phone
from tests.games.deals import power

TRIES = 3


def slowest_returns(server):
    """By what kept the phone away: the most seconds that it took, once that had cleared."""
    with server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        return {
            cause.__name__: max(_time_to_return(browser, server, cause) for _ in range(TRIES))
            for cause in (lock, tunnel, restart)
        }


def _time_to_return(browser, server, cause):
    _, links = server.import_table(power())
    mover, absent = (
        Player(open_phone(browser, base_url=server.url)).sit(links, [seat]) for seat in (0, 1)
    )
    cleared_at = cause(server, mover, absent)
    absent.catch_up(mover.revision)
    seconds = time.perf_counter() - cleared_at
    for each in (mover, absent):
        each.page.context.close()
    return seconds


def lock(server, mover, absent):
    absent.hide()
    mover.play("0 collect")
    cleared_at = time.perf_counter()
    absent.hide(False)
    return cleared_at


def tunnel(server, mover, absent):
    absent.page.context.set_offline(True)
    mover.play("0 collect")
    cleared_at = time.perf_counter()
    absent.page.context.set_offline(False)
    return cleared_at


def restart(server, mover, absent):
    server.kill()
    server.start()
    cleared_at = time.perf_counter()
    mover.play("0 collect")
    return cleared_at
