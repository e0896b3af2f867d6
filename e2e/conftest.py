import pytest
from playwright.sync_api import expect, sync_playwright

from e2e import chromium
from e2e.player import PATIENCE_MS, Party, Player, open_phone
from tests.support.server import Server

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests, with the waits that people need made short."""
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, bot_pace=0.05, away_after=1, ask_after=1, handover_countdown=2) as server:
        yield server


@pytest.fixture
def new_phone(browser, server):
    """Opens a page in a browser context of its own. A script error fails the test."""
    pages, errors = [], []

    def new_phone(**options):
        page = open_phone(browser, **{"base_url": server.url, **options})
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on(
            "console", lambda line: "Content Security" in line.text and errors.append(line.text)
        )
        pages.append(page)
        return page

    yield new_phone
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def sit(server, new_phone):
    """Imports a position, and seats each group of seats on a phone: by default, one seat each."""

    def sit(position, *groups, players=None, at=server, **options):
        _, links = at.import_table(position, players)
        groups = groups or [[seat] for seat in range(position.seats)]
        options.setdefault("base_url", at.url)
        scripted = options.get("java_script_enabled", True)
        return Party([Player(new_phone(**options), scripted).sit(links, seats) for seats in groups])

    return sit
