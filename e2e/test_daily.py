"""Today's deal in a browser. The server's clock is read from the page, since it stands still."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from e2e import audit
from e2e.player import Player
from e2e.test_bots import play_out
from tests.games.deals import election

pytestmark = pytest.mark.extended

_SHARE_SHEET = """navigator.canShare = () => true;
    navigator.share = async ({ text }) => { window.shared = text; }"""


def open_the_day(phone):
    phone.page.goto("/")
    phone.open("Today’s deal")
    expect(phone.button("Deal the cards")).to_be_visible()


def test_two_people_play_the_day_share_it_and_compare(sit, server):
    ana, ben = sit(election(), players=["Ana", "Ben"])
    faults = []
    for phone in (ben, ana):
        phone.page.add_init_script(_SHARE_SHEET)
        open_the_day(phone)
        phone.tap("Deal the cards")
        play_out(phone.ready(), server)
    assert not audit.scrolls(ana.page)
    faults += audit.faults(ana.page)
    ana.tap("Share")
    line, squares = ana.page.wait_for_function("() => window.shared").json_value().split("\n")
    assert re.fullmatch(r"Party Line · \d+ \w+ · .* par", line)
    assert re.fullmatch("(?=.{10}$)🟩*🟨*⬛*", squares)
    ana.open("Results and calendar")
    expect(ana.page.locator(".ranking li")).to_have_text([re.compile("You"), re.compile("Ben")])
    faults += audit.faults(ana.page)
    assert not faults


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Etc/GMT+12"])
def test_the_date_is_the_one_in_the_phones_zone(new_phone, zone):
    """These two never have the same date, so at least one of them differs from UTC."""
    phone = Player(new_phone(timezone_id=zone))
    phone.page.goto("/daily", wait_until="commit")
    now = int(phone.page.locator("#day").get_attribute("data-now"))
    there = datetime.fromtimestamp(now, UTC).astimezone(ZoneInfo(zone)).date()
    expect(phone.page.locator("[name=date]")).to_have_value(there.isoformat())
