"""A lobby for two, and what to do next at home, need no scrolling on a small phone."""

import pytest
from playwright.sync_api import expect

from e2e import audit, games
from e2e.player import Player
from tests.games.deals import power

pytestmark = pytest.mark.extended


def open_lobby(page, game, company):
    page.goto("/")
    page.locator(f'.box-{game} [value="{company}"]').click()
    return Player(page).ready()


def join(page, host):
    guest = Player(page).visit(host.page.url)
    guest.press(".sit-down button")
    for phone in (host, guest):
        expect(phone.screen.locator(".people li")).to_have_count(2)
    return guest


def assert_fits(*phones):
    for phone in phones:
        paper = phone.page.locator("#lobby")
        assert paper.evaluate("paper => paper.scrollHeight - paper.clientHeight") == 0
        assert not audit.scrolls(phone.page)


@pytest.mark.parametrize(("game", "locale"), [("election", "de"), ("power", "de"), ("power", "en")])
def test_a_lobby_for_two_fits(new_phone, game, locale):
    for company in ("one_phone", "computer", "own_phones"):
        assert_fits(host := open_lobby(new_phone(locale=locale), game, company))
    guest = join(new_phone(locale=locale), host)
    assert_fits(host, guest)
    host.press("#options > summary")
    host.press('[name="apart"][value="true"]')
    host.press("#options > summary")
    expect(guest.page.locator('[name="apart"][value="true"]')).to_be_checked()
    assert_fits(host, guest)


def test_it_fits_between_games_with_a_name_a_score_and_an_offer(sit):
    ana, ben = sit(games.FINISHED["election"], locale="de")
    ana.page.request.post(f"{ana.page.url}/title", form={"title": "Sonntagsrunde"})
    table = ben.page.url
    ben.page.goto("/")
    ben.page.locator('#again [value="power"]').click()
    ben.ready()
    ana.page.request.post(f"{table}/lobby")
    assert_fits(ana.visit(table), ben)


def test_it_fits_when_two_who_shared_a_phone_come_back_with_one_each(sit):
    [shared] = sit(games.FINISHED["election"], [0, 1], locale="de")
    open_lobby(shared.page, "power", "own_phones")
    expect(shared.page.locator("#invitation")).to_be_visible()
    expect(shared.page.locator("#instead")).to_be_visible()
    assert_fits(shared)


def test_the_fold_stays_as_it_was_left(new_phone):
    host = open_lobby(new_phone(), "power", "own_phones")
    host.press("#options > summary")
    guest = join(new_phone(), host)
    host.press('[name="power-keep_shown"][value="true"]')
    guest.sees("House rules: changed")
    host.tap("Play Election instead")
    expect(host.page.get_by_role("group", name="Rounds")).to_be_visible()
    guest.sees("ELECTION")
    expect(guest.page.get_by_role("group", name="Rounds")).to_be_hidden()


def test_a_returning_phone_sees_what_to_do_next(sit, server):
    ana, _ = sit(games.FINISHED["election"], locale="de")
    for seat in (0, 1, 1):
        ana.sit(server.import_table(power())[1], [seat])
    ana.page.goto("/")
    for part in ("#your_turn", "#waiting", "#again", "#more-tables", "#daily"):
        expect(ana.page.locator(part)).to_be_in_viewport(ratio=1)
    ana.page.locator("#waiting .put-away").click()
    expect(ana.page.locator("#was-put-away")).to_be_in_viewport(ratio=1)
    assert list(audit.faults(ana.page)) == []


def test_it_fits_when_two_phones_come_back_for_a_phone_each(sit):
    ana, _ = sit(games.FINISHED["election"], locale="de")
    assert_fits(open_lobby(ana.page, "power", "own_phones"))
