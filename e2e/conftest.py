import pytest
from playwright.sync_api import expect, sync_playwright

from e2e import chromium
from e2e.player import PATIENCE_MS, Party, Player, open_phone
from tests.support.programs import folder_in_memory
from tests.support.server import StagedServer
from webapp.web.i18n import catalogues

expect.set_options(timeout=PATIENCE_MS)


def pytest_configure():
    catalogues.compile_changed()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright)


@pytest.fixture
def server(tmp_path):
    """One for each test, since a test moves its clock and uses up its dice."""
    with (
        folder_in_memory() as folder,
        StagedServer(tmp_path / "server", f"sqlite:///{folder}/partyline.db") as server,
    ):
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
        # Closing can hang on a request that a test's route has just intercepted.
        for tab in page.context.pages:
            tab.unroute_all(behavior="ignoreErrors")
        page.context.close()
    assert errors == []


@pytest.fixture
def sit(server, new_phone):
    """Imports a position, and seats each group of seats on a phone: by default, one seat each."""

    def sit(position, *groups, players=None, **options):
        _, links = server.import_table(position, players)
        groups = groups or [[seat] for seat in range(position.seats)]
        scripted = options.get("java_script_enabled", True)
        return Party([Player(new_phone(**options), scripted).sit(links, seats) for seats in groups])

    return sit
