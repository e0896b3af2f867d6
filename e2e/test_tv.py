"""A TV that is left alone for an evening."""

from itertools import product

import pytest
from playwright.sync_api import expect

from e2e import audit, games, legibility
from e2e.player import Player
from e2e.tour import LONG_NAMES, TEN_HANDS
from tests.games.deals import election, power, random_game
from webapp.settings import Settings

SCREEN = {"width": 1280, "height": 720}
WAKE_LOCKS = """
    window.locks = [];
    Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
        const lock = { released: false, release: async () => void (lock.released = true) };
        return locks.push(lock), lock;
    } } });
"""
AWAKE = "count => locks.filter((lock) => !lock.released).length === count"
# Words that are off the screen, outside their own tile, or too small for three metres.
UNREADABLE = """() => [...document.querySelectorAll("#screen *:not(svg, svg *)")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
    .filter((each) => {
        const frames = ".chair, .plate, .bloc, .wire, .floor, li, .picture-area, #screen";
        const inner = each.getBoundingClientRect();
        const outer = each.parentElement.closest(frames).getBoundingClientRect();
        const spill = Math.max(
            outer.left - inner.left, inner.right - outer.right,
            outer.top - inner.top, inner.bottom - outer.bottom,
        );
        const small = parseFloat(getComputedStyle(each).fontSize) < innerHeight / 43;
        return small || (spill > 4 && !each.matches("mark"));
    })
    .map((each) => each.outerHTML.slice(0, 80))"""


@pytest.fixture
def switch_on(new_phone):
    def switch_on(phone, **options):
        tv = Player(new_phone(viewport=SCREEN, **options), options.get("java_script_enabled", True))
        tv.page.add_init_script(WAKE_LOCKS)
        return tv.visit(f"{phone.page.url}/tv")

    return switch_on


def four_parties():
    history = random_game("election", 4, {"tricks": True}, seed=3)
    return [each for each in history if each.view(None).trick][-1]


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(None, id="lobby"),
        pytest.param(power(TEN_HANDS, ["0 ceo 1"]), id="POWER"),
        pytest.param(four_parties(), id="Election"),
        pytest.param(games.FINISHED["election"], id="result"),
    ],
)
@pytest.mark.extended
def test_each_picture_can_be_read_and_passes_the_audit(sit, new_phone, switch_on, position):
    if position:
        (phone,) = sit(position, [0], players=LONG_NAMES[: position.seats])
    else:
        phone = Player(new_phone())
        phone.page.goto("/")
        phone.button("A phone each").last.click()
    page = switch_on(phone.ready(), reduced_motion="reduce").page
    assert page.evaluate(UNREADABLE) == []
    assert list(audit.faults(page)) == []


@pytest.mark.extended
def test_the_longest_sentences_fit_and_break_only_between_words(sit, server, switch_on):
    ordinary = ["Alexandria", "Bartholomew", "Christopher", "Dominique", "Evangeline", "Francesca"]
    two_swaps = ["0 place 0", "1 swap 1 2", "1 swap 3 4", "1 place 0"]
    positions = [
        power(TEN_HANDS[:6], ["0 ceo 1"]),
        power(TEN_HANDS[:4], ["0 ceo 1"]),
        election("K 5 9 7 2 3 4 5 7 9", ("K rally", "X X 4"), two_swaps, tricks=True),
        four_parties(),
    ]
    page = switch_on(sit(power(), [0])[0], reduced_motion="reduce").page
    for position, names in product(positions, (ordinary, LONG_NAMES)):
        path, links = server.import_table(position, names[: position.seats])
        for link in links if names is ordinary else ():  # The others show as away.
            page.request.post(link, max_redirects=0)
        page.goto(f"{path}/tv")
        page.evaluate("document.fonts.ready")
        assert page.evaluate(UNREADABLE) + legibility.faults(page) == []


def test_opened_from_the_invitation_it_is_no_sign_of_its_seat(sit, server):
    ana, ben = sit(games.duel())
    ana.open("Invite to")
    requests = []
    with ana.page.context.expect_page() as opened:
        ana.open("Show it on a TV")
    tv = Player(opened.value).ready()
    tv.page.on("request", lambda request: requests.append(request.url))
    ana.leave()
    server.advance(int(Settings().away_after) + 1)
    expect(tv.page.locator(".absent bdi")).to_have_text("Ana")
    tv.hide()
    with tv.page.expect_response("**/tv/events"):
        tv.hide(False)
    ben.call_in()
    ben.sees("Ana (away)")
    assert [each for each in requests if "/t/" in each and "/tv" not in each] == []


def test_it_outlasts_a_restart_being_hidden_and_its_table(sit, server, switch_on):
    (phone,) = sit(games.duel(), [0, 1])
    tv = switch_on(phone)
    tv.page.wait_for_function(AWAKE, arg=1)
    server.kill()
    expect(tv.page.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    phone.visit(phone.page.url)

    def post(path, **form):
        assert phone.page.request.post(phone.page.url + path, form=form).ok

    post("/pause")
    tv.sees("Paused by")
    tv.hide()
    tv.page.wait_for_function(AWAKE, arg=0)
    post("/concede", number=1, seat=1)
    tv.hide(False)
    tv.sees("Ana wins!")
    tv.page.wait_for_function(AWAKE, arg=1)
    post("/delete")
    expect(tv.page.get_by_text("This table has closed")).to_be_visible()
    expect(phone.page.get_by_text("has been deleted")).to_be_visible()
    tv.page.wait_for_function(AWAKE, arg=0)


def test_with_no_stream_it_polls_and_after_a_new_release_it_reloads(sit, switch_on):
    ana, _ = sit(election(games.VOTES, ("K", "Q")))
    tv = switch_on(ana)
    tv.page.route("**/tv/events*", lambda route: route.abort())
    tv.visit(tv.page.url)
    ana.play("0 place 0")
    tv.sees("Ana laid a king on Drivers (7).")

    def from_another_release(route):
        text = tv.page.request.get(tv.page.url, headers={"HX-Request": "true"}).text()
        route.fulfill(body=text.replace('data-script="/static/', 'data-script="/static/new'))

    with tv.page.expect_event("load"):
        tv.page.route("**/tv?since=*", from_another_release, times=1)


def test_without_javascript_it_reloads(sit, switch_on):
    ana, _ = sit(election(games.VOTES, ("K", "Q")))
    tv = switch_on(ana, java_script_enabled=False)
    ana.play("0 place 0")
    tv.sees("Ana laid a king on Drivers (7).")
