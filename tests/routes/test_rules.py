import pytest

from tests.support.phone import HTMX, soup, words
from webapp.games.registry import GAMES


@pytest.fixture
def client(room):
    return room.app.test_client()


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_begin_with_five_lines_and_mark_what_is_not_the_authors(client, game):
    page = soup(client.get(f"/rules/{game}"))
    assert len(page.select(".idea li")) == 5
    assert {"Ruling", "House rule"} <= {words(tag) for tag in page.select(".rules .tag")}
    assert page.select_one(f'a[href="/learn/{game}"]')


@pytest.mark.parametrize(
    ("game", "credit"), [("election", "stgabe.blogspot.com"), ("power", "Harmony Jablon")]
)
def test_each_game_is_credited(client, game, credit):
    assert credit in client.get(f"/rules/{game}").text


@pytest.mark.parametrize("game", GAMES)
def test_over_a_game_the_rules_are_a_sheet_with_no_link_away(client, game):
    sheet = soup(client.get(f"/rules/{game}", headers=HTMX))
    assert sheet.select_one("#sheet-title")
    assert not sheet.select("html, a")


def test_an_unknown_game_has_no_rules(client):
    assert client.get("/rules/chess").status_code == 404
