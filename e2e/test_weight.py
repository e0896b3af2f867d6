"""What a first visit costs on a restaurant's signal."""

import re

import pytest

from e2e import games, languages
from e2e.player import Player
from tests.games.deals import election

FIRST_VISIT_BYTES = 75_000
SCRIPT_BYTES = 28_000
FRAGMENT_BYTES = 8_000

# Ten different voting blocs, and POWER's five actions, load the most art that a screen can.
GAMES = {
    "election": (election(games.VOTES, ("K 2", "Q"), ["0 place 0", "1 place 0"]), "0 place 1"),
    "power": (games.five(), "0 banker"),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "code", ["en", *(pytest.param(code, marks=pytest.mark.extended) for code in ("de", "ar", "hi"))]
)
def test_a_first_visit_is_light(sit, new_phone, server, game, code, monkeypatch):
    """The languages are those with the larger font, and with two and three bytes a letter."""
    position, move = GAMES[game]
    seated, _ = sit(position, [0], range(1, position.seats))
    if code != "en":
        languages.understand(code, monkeypatch)
    phone = Player(new_phone(locale=code, storage_state=seated.page.context.storage_state()))
    requests = []
    phone.page.on("requestfinished", lambda request: requests.append(request))
    phone.visit(seated.page.url).page.wait_for_load_state("load")
    with phone.page.expect_response("**/moves") as answer:
        phone.play(move)

    sent = {
        request.url: request.sizes()["responseHeadersSize"] + request.sizes()["responseBodySize"]
        for request in requests
    }
    # The browser fetches the service worker by itself, apart from the page.
    worker = server.client().get("/service-worker.js", headers={"Accept-Language": code})
    headers = "".join(f"{name}: {value}\r\n" for name, value in worker.headers.items())
    sent[worker.url] = len(headers) + int(worker.headers["Content-Length"])
    scripts = [size for url, size in sent.items() if url.endswith(".js")]
    fragment = len(answer.value.body())
    print(f"{game}, {code}: {sum(sent.values())} bytes, {sum(scripts)} of script, move {fragment}")
    assert all(url.startswith(server.url) for url in sent)
    assert len(scripts) == 3
    assert sum("/fonts/" in url for url in sent) <= 1
    assert sum(scripts) <= SCRIPT_BYTES
    assert fragment <= FRAGMENT_BYTES
    # The stream never finishes, so its first message is counted as one more fragment.
    assert sum(sent.values()) + fragment <= FIRST_VISIT_BYTES


def test_static_files_are_compressed_fingerprinted_and_cached_for_good(new_phone):
    page = new_phone()
    with page.expect_response("**/all.css") as stylesheet:
        page.goto("/")
    assert re.search(r"/static/[0-9a-f]{8}/", stylesheet.value.url)
    assert stylesheet.value.headers["content-encoding"] == "gzip"
    assert "immutable" in stylesheet.value.headers["cache-control"]
