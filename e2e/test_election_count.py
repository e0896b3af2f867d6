"""Election's last card and its count, frame by frame, with each page's clock held still."""

import pytest
from playwright.sync_api import expect

from e2e import audit, games
from e2e.player import Player
from e2e.tour import LONG_NAMES
from tests.games.deals import election, last_card, lay_round

MOVING = {"reduced_motion": "no-preference"}
MOVES = [f"{seat} place {slot}" for slot in range(10) for seat in (0, 1)]
HEAR_TUNES = "tunes = []; document.addEventListener('tune', ({ detail }) => tunes.push(detail))"


@pytest.fixture
def tv_of(new_phone):
    def tv_of(phone):
        page = new_phone(viewport={"width": 1280, "height": 720}, **MOVING)
        return Player(page).visit(f"{phone.page.url}/tv")

    return tv_of


def stop_clocks(*screens):
    for each in screens:
        each.page.clock.install(time=0)
        each.page.clock.pause_at(600)


def totals(screen):
    scores = screen.page.locator("#moment :is(.party, .plate) b")
    return tuple(map(int, scores.all_text_contents()))


@pytest.mark.extended
def test_the_last_card_is_turned_and_counted_before_anyone_is_told_who_won(sit, tv_of):
    ana, ben = sit(last_card("8", "9"), **MOVING)
    screens = (ana, ben, tv_of(ana))
    for each in screens:
        each.sees("Ben needs a 9 or better to take Farmers")
    stop_clocks(*screens)
    ben.page.evaluate(HEAR_TUNES)
    ben.tap("Turn it over")
    for each in screens:
        page, frames = each.page, []
        expect(page.locator("#moment .down")).to_have_count(1)
        page.clock.run_for(400)
        expect(page.locator("#moment .at-stake [data-face]")).to_have_text("9")
        page.clock.run_for(3300)
        for _ in range(4):
            frames.append(totals(each))
            assert "wins!" not in page.content()
            page.clock.run_for(100)
        assert frames[0] == (0, 0) < frames[1] < frames[-1] == (0, 10)
        page.clock.run_for(1000)
        each.sees("Ben wins!")
    assert ben.page.evaluate("tunes.length") == 11


@pytest.mark.extended
def test_a_tap_turns_a_bots_deciding_card_and_only_another_skips_the_count(sit, server):
    ana, ben = sit(last_card("8", "9"), **MOVING)
    ben.page.request.post(f"{ben.page.url}/players/1/bot")
    ana.sees("Hurry up")
    stop_clocks(ana)
    server.advance(5)
    page = ana.page
    expect(page.locator("#moment .at-stake .down")).to_have_count(1)
    expect(page.locator("#moment [data-bot]")).to_have_count(1)
    page.clock.run_for(1000)
    page.mouse.click(100, 300)
    expect(page.locator("#moment .at-stake .up[data-face]")).to_have_text("9")
    assert "wins!" not in page.content()
    page.mouse.click(100, 300)
    ana.sees("wins!")


@pytest.mark.extended
@pytest.mark.parametrize("secret", [False, True])
def test_a_count_between_rounds_reaches_its_totals_while_play_goes_on(sit, tv_of, secret):
    money = ("K 4 9 5", "Q 9 9 3 A")
    position = election(games.VOTES, money, MOVES[:-1], face_down=secret, head_start=[0, 50])
    final = lay_round(position).state.totals
    ana, ben = sit(position, **MOVING)
    tv = tv_of(ana)
    stop_clocks(ana, tv)
    ben.page.emulate_media(reduced_motion="reduce")
    ben.play(MOVES[-1])
    for each in (ana, tv):
        expect(each.page.locator("#moment .up")).to_have_count(0 if secret else 20)
        expect(each.page.locator("#moment .down")).to_have_count(20 if secret else 0)
        assert totals(each) == (0, 50)
    ben.play(lay_round(position).legal[0])
    for each in (ana, tv):
        each.page.clock.run_for(3500)
        assert totals(each) == final
        expect(each.page.locator("#moment .up")).to_have_count(20)
    tv.page.clock.run_for(500)
    expect(tv.page.locator("#moment > *")).to_have_count(0)
    ana.page.mouse.click(100, 300)
    expect(ana.button("On to round 2")).to_be_visible()


@pytest.mark.extended
def test_one_tap_on_its_row_turns_it_on_a_shared_phone(sit):
    (phone,) = sit(last_card("8", "7"), [0, 1], players=LONG_NAMES[:2])
    assert not audit.scrolls(phone.page)
    assert list(audit.faults(phone.page)) == []
    phone.page.get_by_role("radio").click()
    phone.sees("wins!")


@pytest.mark.extended
def test_face_to_face_is_chosen_at_the_deal(sit):
    (phone,) = sit(election(games.VOTES, ("K", "Q")), [0, 1], players=LONG_NAMES[:2])
    assert not audit.scrolls(phone.page)
    phone.page.get_by_label("Face to face").check()
    expect(phone.page.locator(".party.p1")).to_have_css("rotate", "180deg")
    expect(phone.button("Lay it")).to_be_hidden()
    phone.play("0 place 0")
    expect(phone.page.get_by_label("Face to face")).to_have_count(0)


@pytest.mark.extended
@pytest.mark.parametrize("seats", [2, 4])
def test_a_wide_screen_has_the_votes_in_a_line_and_a_phone_fetches_none_of_that(sit, seats):
    (phone,) = sit(election(games.VOTES, ("K",) * seats), [0], players=LONG_NAMES[:seats])
    page = phone.page
    expect(page.locator("link[href*=wide]")).to_have_count(0)
    for width, height in ((820, 1180), (1180, 820), (1366, 768), (1366, 620)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".ballot .vote").first).to_have_css("flex-direction", "column")
        contests = page.locator(".contest").evaluate_all(
            "all => all.map((each) => [...each.children].map((it) => it.getBoundingClientRect()))"
        )
        for cards in contests:
            assert len({round(card["x"] + card["width"] / 2) for card in cards}) == 1
        assert len({tuple(round(card["y"]) for card in cards) for cards in contests}) == 1
        assert not audit.scrolls(page)
