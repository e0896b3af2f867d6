"""A call is played out before its verdict is told, and dollars and cards are seen to move."""

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from tests.games.deals import power

pytestmark = pytest.mark.extended

HANDS = ("banker ceo", "lawyer politician", "businessman ceo")
MOVING = {"reduced_motion": "no-preference"}
# Every animation that a script starts, since one may be over before a test looks.
WATCH = """() => {
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        const seats = [...document.querySelectorAll(".roster li, .chair")];
        moved.push(`${this.className}@${seats.indexOf(this.closest("li"))}`);
        return animate.apply(this, given);
    };
    window.heard = [];
    for (const type of ["moment", "tune"]) {
        document.addEventListener(type, ({ detail }) => heard.push(detail.tune));
    }
    // The page's clock does not hold a stylesheet's animations, and one that ends cannot be sought.
    document.addEventListener("moment", () => document.getElementById("moment")
        .getAnimations({ subtree: true }).forEach((each) => each.pause()));
    window.buzzes = 0;
    navigator.vibrate = () => buzzes++;
}"""
TOLD = """() => [
    document.title, buzzes, /true|owes/.test(document.getElementById("announcer").textContent),
    ...[...document.querySelectorAll("#board :is(li, .story, .status)")].map((e) => e.textContent),
]"""
SEEK = """ms => document.getElementById("moment").getAnimations({ subtree: true })
    .forEach((each) => { each.pause(); each.currentTime = ms; })"""


def stop_clocks(*players):
    for each in players:
        each.page.clock.install(time=0)
        each.page.clock.pause_at(600)
        each.page.evaluate(WATCH)


def moment(player):
    return player.page.locator("#moment > *")


def send(player, move):
    """As another tab would, so that it can be done while this one plays a moment."""
    page = player.page.request.get(player.page.url).text()
    prompt = page.split('data-prompt="')[1].split('"')[0]
    assert player.page.request.post(
        f"{player.page.url}/moves", form={"prompt": prompt, "move": move}
    ).ok


def test_every_screen_holds_the_verdict_until_the_card_has_turned(sit, new_phone):
    ana, ben, cy = party = sit(power(HANDS, ["0 banker"]), **MOVING)
    tv = Player(new_phone(**MOVING)).visit(f"{ana.page.url}/tv")
    screens = [*party, tv]
    stop_clocks(*screens)
    before = [each.page.evaluate(TOLD) for each in screens]
    cy.tap_out("2 call")
    for each, told in zip(screens, before, strict=True):
        expect(moment(each)).to_contain_text("Cy calls Ana!")
        each.page.evaluate(SEEK, 1490)
        expect(moment(each).get_by_text("True")).to_be_hidden()
        assert each.page.evaluate(TOLD) == told
        each.page.evaluate(SEEK, 2100)
        expect(moment(each).get_by_text("True")).to_be_visible()
        each.page.wait_for_function("() => heard.length >= 2", polling=50)

    ben.page.mouse.click(100, 100)  # It was already on its way.
    expect(moment(ben)).to_be_visible()
    ben.page.clock.run_for(500)
    ben.page.mouse.click(100, 100)
    ben.sees("Cy owes a card")
    for each in screens:
        each.page.clock.run_for(2700)
        each.sees("Cy owes a card")

    send(cy, "2 flip businessman")
    for each in screens:
        each.sees("Ana took $3")
        moved = each.page.evaluate("moved")
        assert moved.count("coin@-1") == 3
        assert {each.split()[-1] for each in moved if "business" in each} == {"businessman@2"}


def test_with_reduced_motion_or_after_a_reload_the_verdict_is_simply_there(sit):
    ana, ben = sit(power(moves=["0 banker"]))
    stop_clocks(ana)
    ben.play("1 call")
    ana.sees("it was true")
    ben.page.emulate_media(**MOVING)
    fetched = []
    ben.page.on("request", lambda request: fetched.append(request.url))
    ben.visit(ben.page.url).sees("it was true")
    assert [url for url in fetched if "/pages/" in url and "-power" in url] == []


def test_a_countdown_ends_the_moment(sit):
    ana, ben = sit(power(moves=["0 politician"]), **MOVING)
    stop_clocks(ana)
    send(ben, "1 call")
    expect(moment(ana)).to_contain_text("Ben calls Ana!")
    send(ana, "0 flip ceo")
    send(ben, "1 banker")
    ana.sees("Do you believe it?")
    expect(moment(ana)).to_have_count(0)


def test_a_second_call_and_the_result_each_wait_their_turn(sit):
    [phone] = sit(power(moves=["0 politician"]), [0, 1], **MOVING)
    stop_clocks(phone)
    phone.page.evaluate(
        """document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
            window.arrived = ctx.text;
        })"""
    )
    send(phone, "1 call")
    expect(moment(phone)).to_contain_text("Ben calls Ana!")
    for move in ("0 flip ceo", "1 collect", "0 ceo 1"):
        send(phone, move)
    phone.page.wait_for_function("() => arrived.includes('overthrow')", polling=50)
    for move in ("1 call", "0 flip banker"):
        send(phone, move)
    phone.page.wait_for_function("() => arrived.includes('data-lost')", polling=50)

    phone.page.clock.run_for(2700)
    expect(moment(phone)).to_contain_text("CEO")
    expect(phone.page.locator("#screen.playing")).to_be_attached()
    phone.page.clock.run_for(2700)
    phone.page.wait_for_function("() => moved.includes('gone banker@0')", polling=50)
    expect(phone.page.locator("#screen.playing")).to_be_attached()
    phone.page.clock.run_for(1100)
    expect(phone.page.locator("#screen.over")).to_be_attached()


def test_a_call_covers_a_hand_on_a_shared_phone(sit):
    shared, cy = sit(power(HANDS, ["0 banker"]), [0, 1], [2], **MOVING)
    shared.press(".players li:nth-child(2) a")
    shared.tap("show me")
    expect(shared.page.locator(".uncovered")).to_be_visible()
    stop_clocks(shared)
    send(cy, "2 call")
    expect(moment(shared)).to_contain_text("Cy calls Ana!")
    expect(shared.page.locator(".uncovered")).to_have_count(0)


def test_the_lesson_stages_the_coachs_call(new_phone):
    learner = Player(new_phone(**MOVING)).visit("/learn/power?at=1")
    stop_clocks(learner)
    learner.tap_out("0 banker")
    expect(moment(learner)).to_contain_text("Coach calls")
    learner.page.clock.run_for(2700)
    learner.sees("Now call Coach’s CEO a bluff.")
