"""Safari's engine and Firefox, beside Chromium. None of them can reach htmx's CDN."""

import pytest

from e2e import engines, games
from e2e.handset import Handset
from e2e.player import Party
from tests.games.deals import power

pytestmark = pytest.mark.extended

_CARD_NAMES = """() => [...document.querySelectorAll(".held .card")].map((card) => {
    const [box, name] = [card, card.querySelector("b")].map((each) => each.getBoundingClientRect());
    const picture = parseFloat(getComputedStyle(card).backgroundSize);
    const clear = name.left >= box.left + picture || name.top >= box.top + picture;
    return picture > 30 && clear && name.height > 10 && name.right <= box.right;
})"""
# Or a peek would end after five seconds, which a busy machine could take to look at it.
_PEEKS_LAST = "(on) => document.documentElement.classList.toggle('face-up', on)"
_EVERYTHING = """() => document.documentElement.outerHTML
    + JSON.stringify([localStorage, sessionStorage, history.state])"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with engines.firefox(tmp_path_factory.mktemp("firefox")) as engine:
        yield engine


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    with engines.webkit(tmp_path_factory.mktemp("webkit")) as engine:
        yield engine


@pytest.fixture
def chromium(new_phone):
    return engines.Chromium(new_phone(service_workers="allow"))


@pytest.fixture
def seat(server):
    """Like `sit`, with an engine for each group of seats."""
    used = []

    def seat(position, *groups):
        _, links = server.import_table(position)
        used.extend(engine for engine, _ in groups)
        return Party([Handset(engine).sit(server.url, links, seats) for engine, seats in groups])

    yield seat
    # These two outlive the test, and must not call on a server that has gone.
    for engine in used:
        if not isinstance(engine, engines.Chromium):
            engine.go("about:blank")


def test_a_whole_election_between_webkit_and_firefox_while_chromium_watches(
    seat, server, webkit, firefox, chromium
):
    party = seat(games.one_round(), (webkit, [0]), (firefox, [1]))
    chromium.go(webkit.run("() => location.href"))
    party.append(Handset(chromium).ready())
    party.play(*games.ONE_ROUND_MOVES)
    party.sees("{} votes to {}".format(*games.one_round_totals()))


def test_a_whole_game_of_power_between_all_three(seat, webkit, firefox, chromium):
    hands = ("banker ceo", "politician ceo", "banker businessman")
    party = seat(power(hands), (webkit, [0]), (firefox, [1]), (chromium, [2]))
    for phone in party:
        phone.engine.run(_PEEKS_LAST, True)
        phone.press(".hand > summary")
        phone.until(lambda phone=phone: phone.seen(".held .card"))
        assert phone.engine.run(_CARD_NAMES) == [True, True]
        phone.engine.run(_PEEKS_LAST, False)
    party.play("0 banker", "1 allow", "2 call", "2 flip banker")
    party.play("1 ceo 2", "0 allow", "2 allow", "2 block")
    party.play("2 politician", "0 call", "2 flip", "0 ceo 1", "1 call", "1 flip", "1 flip")
    party.sees("Ana wins!")


@pytest.mark.parametrize("name", ["webkit", "firefox", "chromium"])
def test_a_hand_is_covered_after_a_reload_a_hidden_window_and_back(seat, server, request, name):
    engine = request.getfixturevalue(name)
    caught = power(("lawyer businessman",) * 2, ["0 banker", "1 call"])
    [phone] = seat(caught, (engine, [0, 1]))

    def hide():
        with engine.hidden():
            phone.until(lambda: engine.run("() => document.hidden"))

    def leave_and_go_back():
        engine.go(f"{server.url}/records")
        engine.back()

    for interruption in (engine.reload, hide, leave_and_go_back):
        phone.ready().uncover()
        phone.sees("Businessman")
        interruption()
        phone.sees("Pass the phone to")
        assert "businessman" not in phone.until(lambda: engine.run(_EVERYTHING)).lower()


def test_webkit_draws_menus_in_our_colours_and_is_asked_to_stay_awake_after_a_tap(
    seat, server, webkit
):
    [phone] = seat(games.duel(), (webkit, [0, 1]))
    webkit.run(
        """() => {
            const request = async () => void (window.afterTap = navigator.userActivation.isActive);
            Object.defineProperty(navigator, "wakeLock", { value: { request } });
        }"""
    )
    phone.press(".menu")
    phone.until(lambda: webkit.run("() => window.afterTap"))
    webkit.go(server.url)
    phone.loaded().tap("computer")
    phone.until(lambda: phone.seen("select"))
    assert (
        webkit.run("() => getComputedStyle(document.querySelector('select')).appearance") == "none"
    )
