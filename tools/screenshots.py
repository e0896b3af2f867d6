"""Regenerates the README's screenshots from real play: `make screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from e2e import chromium, games
from e2e.player import Party, Player, open_phone
from tests.games.deals import power
from tests.support.server import StagedServer

FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"


def take_all(browser, server):
    def phone():
        return Player(open_phone(browser, base_url=server.url, device_scale_factor=1.5))

    def seated(position):
        return Party([phone().sit(server.import_table(position)[1], range(position.seats))])

    def take(player, name):
        player.page.wait_for_load_state("load")
        player.page.wait_for_timeout(1500)  # For the art to load and the cards to land.
        player.page.screenshot(path=FOLDER / f"{name}.png")

    visitor = phone()
    visitor.page.goto("/")
    take(visitor, "home")

    party = seated(games.one_round().play_all(games.ONE_ROUND_MOVES[:5]))
    party.play("1 place 4", "0 place 4", "1 place 2", "0 place 7", "1 place 8")
    party[0].page.get_by_role("radio", name="Farmers").click()
    take(party[0], "election")

    hands = ("banker lawyer", "politician ceo", "businessman banker")
    party = seated(
        power(hands, ["0 collect", "1 banker", "2 call", "1 flip politician", "2 collect"])
    )
    party[0].uncover()
    take(party[0], "power-hand")
    party.play("0 ceo 2")
    take(party[0], "power-claim")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as data,
        StagedServer(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        take_all(chromium.launch(playwright, machines_fonts=True), server)
