"""Today's deal. A room's clock starts at 08:00 UTC on 15 January 2027."""

import re
from datetime import UTC, date, datetime
from random import Random

import gevent
import pytest

from tests.games.deals import election
from tests.routes.url_map import filled, table_routes
from tests.support.daily import begin, finish, play
from tests.support.phone import gather, soup, words
from tests.support.room import Room
from webapp.games import daily
from webapp.games.registry import DAILY
from webapp.storage.admin import retention
from webapp.storage.daily import days, deals
from webapp.tables.daily import dates
from webapp.tables.needs import needs_of
from webapp.tables.progress import progress_of

pytestmark = pytest.mark.slow

DAY = 86_400
TODAY = date(2027, 1, 15)


@pytest.fixture(autouse=True)
def _take_the_first_deal(monkeypatch):
    """Choosing among deals is slow, and has a test of its own."""

    def first(game, rng):
        position = daily.shuffled(game, rng)
        return daily.Deal(position, daily.score(daily.played_by("hard", position, rng)))

    monkeypatch.setattr(daily, "choose", first)


def day_page(phone, **query):
    response = phone.client.get("/daily", query_string=query)
    assert response.status_code == 200
    return soup(response)


def moves(room, phone):
    return room.table(phone).match.position.moves


def ranking(phone):
    return [words(each.find()) for each in day_page(phone).select(".ranking li")]


def move_to(new, old):
    link = soup(old.client.post("/move")).select_one("#link")["value"]
    assert new.client.post(link[link.index("/move/") :]).status_code == 303


# The deal


@pytest.mark.both_databases
def test_the_same_moves_get_the_same_game_on_another_process_with_another_key(room, database_url):
    ana = finish(room, room.phone())
    other = Room(database_url, room.time, Random(99))
    other.app.config["SECRET_KEY"] = "changed"
    ben = finish(other, other.phone())
    assert ana.table != ben.table
    assert moves(room, ana) == moves(other, ben)
    other.store.engine.dispose()


def test_a_rival_that_used_its_random_source_would_still_reply_alike(room, monkeypatch):
    monkeypatch.setitem(DAILY.game.bots, "hard", DAILY.game.bots["random"])
    ana, ben = (finish(room, room.phone()) for _ in range(2))
    assert moves(room, ana) == moves(room, ben)


def test_the_deal_follows_from_neither_the_date_nor_the_key(room, tmp_path):
    other = Room(f"sqlite:///{tmp_path}/other.db", room.time, Random(1))
    tomorrow = date(2027, 1, 16)
    asked = (room, TODAY), (other, TODAY), (room, tomorrow)
    assert len({deals.deal_for(each.store, day).position.moves for each, day in asked}) == 3
    other.store.engine.dispose()


@pytest.mark.both_databases
def test_of_two_processes_that_shuffle_at_once_the_first_to_store_wins(open_room):
    one, other = open_room(), open_room()
    first = deals.deal_for(one.store, TODAY)
    deals._keep(other.store, TODAY, daily.choose(DAILY, Random(5)))
    assert deals.deal_for(other.store, TODAY) == first


def test_playing_as_the_hard_bot_would_is_level_with_par(room):
    ana = finish(room, room.phone(), "hard")
    page = day_page(ana)
    assert words(page.select_one(".on-par")) == "Level with par"
    rows = room.table(ana).match.position.state.contests
    squares = [each["class"][0] for each in page.select("#day .squares i")]
    won, tied, lost = (sum(row.leader == who for row in rows) for who in (0, None, 1))
    assert squares == ["won"] * won + ["tied"] * tied + ["lost"] * lost


# The date


@pytest.mark.parametrize(
    ("hour", "expected"), [(0, [14, 15]), (9, [14, 15]), (10, [14, 15, 16]), (12, [15, 16])]
)
def test_two_or_three_dates_are_on_earth(hour, expected):
    now = datetime(2027, 1, 15, hour, tzinfo=UTC).timestamp()
    assert [each.day for each in dates.on_earth(now)] == expected


@pytest.mark.parametrize(
    ("offset", "day"), [("0", 15), ("-600", 14), ("-99999", 14), ("9" * 30, 15), ("east", 15)]
)
def test_the_date_is_the_phones_own(room, offset, day):
    ana = room.phone()
    ana.client.set_cookie("utc_offset", offset, path="/daily")
    assert f"{day} January" in words(day_page(ana).h1)
    assert room.table(begin(ana)).daily.day == date(2027, 1, day)


def test_without_javascript_the_other_date_on_earth_is_offered(room):
    ana = room.phone()
    assert [each["href"] for each in day_page(ana).select("noscript a")] == [
        "/daily?date=2027-01-14"
    ]
    assert day_page(ana, date="2027-01-14").select_one("[name=date]")["value"] == "2027-01-14"


@pytest.mark.parametrize(
    ("written", "status"), [("2027-01-16", 303), ("2027-01-13", 303), ("soon", 422)]
)
def test_a_date_that_it_is_nowhere_cannot_be_dealt(room, written, status):
    ana = room.phone()
    asked = {"date": written}
    for answer in (
        ana.client.post("/daily", data=asked),
        ana.client.get("/daily", query_string=asked),
    ):
        assert (answer.status_code, answer.location or "/daily") == (status, "/daily")
    assert not day_page(ana).select_one(".calendar")


def test_a_game_left_overnight_is_resumed_and_counts_for_its_own_date(room):
    ana = play(room, begin(room.phone()), moves=3)
    table = ana.table
    room.time.now += 3 * DAY
    assert words(day_page(ana).select_one("#day button")) == "Deal the cards"
    assert words(day_page(ana).select_one('.calendar [href$="01-15"]')) == "15 …"
    assert finish(room, ana, date="2027-01-15").table == table
    assert day_page(ana, date="2027-01-15").select_one(".on-par")
    assert not day_page(ana).select_one(".on-par")


# One attempt


@pytest.mark.both_databases
def test_taps_at_the_same_time_and_later_all_lead_to_one_table(room):
    ana = room.phone()
    day_page(ana)
    tabs = [room.phone() for _ in range(3)]
    for tab in tabs:
        tab.client.set_cookie("phone", ana.client.get_cookie("phone").value)
    gevent.joinall([gevent.spawn(begin, tab) for tab in tabs], raise_error=True)
    assert {tab.table for tab in tabs} == {finish(room, ana).table} == {begin(ana).table}


FOR_PLAYING = {"", "/events", "/glance", "/menu", "/settings", "/log", "/cards", "/rules"}
FOR_LOOKING_BACK = {"/tv", "/tv/events", "/games.jsonl", "/games/<int:number>.json"} | {
    f"/games/<int:number>{page}" for page in ("", "/recap", "/coach", "/highlight", "/luck")
}


def open_to(room, phone):
    """The routes that are not refused outright. No refusal may change the table."""
    before, found = room.table(phone), {"GET": set(), "POST": set()}
    fields = {"number": 1, "seat": 0, "prompt": before.match.prompt, "hint": 1, "interlude": 0}
    fields |= {"level": "easy", "hints": "true", "guess": "true", "game": "election"}
    fields |= {"reaction": "bravo"}
    for method, allowed in found.items():
        for route in table_routes(room.app, method):
            address = phone.table + filled(route)
            data = fields if method == "POST" else None
            with phone.client.open(address, method=method, data=data) as response:
                assert response.status_code < 500, route
                if response.status_code != 403:
                    allowed.add(route)
    after = room.table(phone)
    assert (after.match, after.players) == (before.match, before.players)
    assert (after.preferences, after.access.deleted) == (before.preferences, None)
    return found["GET"], found["POST"]


def test_its_player_can_only_play_and_afterwards_look_back(room):
    ana = play(room, begin(room.phone()), moves=2)
    posts = {"/moves", "/here", "/dismiss", "/hurry"}
    assert open_to(room, ana) == (FOR_PLAYING, posts)
    play(room, ana)
    gets, still = open_to(room, ana)
    assert (gets, still) == (FOR_PLAYING | FOR_LOOKING_BACK, posts)


@pytest.mark.parametrize(
    "own_day",
    [
        "begun",
        *(pytest.param(each, marks=pytest.mark.extended) for each in ("none", "another date")),
    ],
)
def test_nothing_opens_to_a_phone_that_has_not_finished_that_day(room, own_day):
    ana, ben = gather(room, "election", "Ana", "Ben")
    if own_day == "begun":
        play(room, begin(ben), moves=9)
    elif own_day == "another date":
        finish(room, ben, date="2027-01-14")
    ben.table = play(room, begin(ana), moves=2).table
    assert open_to(room, ben) == (set(), set())
    play(room, ana)
    assert open_to(room, ben) == (set(), set())
    for response in (ben.get(), ben.post("/moves", htmx=False)):
        assert "someone else’s" in response.text
        assert not soup(response).select_one("#board")


def test_a_phone_that_has_finished_may_look_but_later_only_from_a_shared_table(room):
    ana, ben = gather(room, "election", "Ana", "Ben")
    stranger = room.phone()
    for phone in (ben, stranger, ana):
        phone.table = finish(room, phone).table
    ben.table = stranger.table = ana.table
    gets, posts = open_to(room, ben)
    assert gets >= FOR_LOOKING_BACK
    assert posts == {"/here"}
    room.time.now += DAY
    room.wait(1)
    assert [each.get("/games/1").status_code for each in (ben, stranger)] == [200, 403]


# What is kept


@pytest.mark.both_databases
def test_a_day_outlives_its_table_and_the_bot_that_set_its_par(open_room, monkeypatch):
    room = open_room(keep_played_days=1)
    ana, ben = finish(room, room.phone()), play(room, begin(room.phone()), moves=2)
    told = [words(each) for each in day_page(ana).select("#day > p")]
    monkeypatch.setitem(DAILY.game.bots, "hard", DAILY.game.bots["random"])
    room.time.now += DAY + 60
    retention.delete_idle(room.store, room.settings)
    assert ana.get().status_code == 404
    assert [words(each) for each in day_page(ana, date=TODAY).select("#day > p")] == told
    assert begin(ben, date=TODAY).table == "/daily?date=2027-01-15"
    assert "no longer kept" in words(day_page(ben, date=TODAY))
    move_to(new := room.phone(), ana)
    assert day_page(new, date=TODAY).select_one(".on-par")


def test_a_day_is_kept_like_any_game_that_was_played(room):
    ana = finish(room, room.phone())
    room.time.now += 400 * DAY
    retention.delete_idle(room.store, room.settings)
    assert ana.get("/games/1").status_code == 200


@pytest.mark.both_databases
def test_days_move_to_a_new_phone_and_back_and_give_no_second_attempt(room):
    old, new = finish(room, room.phone(), date="2027-01-14"), room.phone()
    table = play(room, begin(old), moves=2).table
    move_to(new, old)
    assert begin(new).table == table
    assert day_page(new, date="2027-01-14").select_one(".on-par")
    assert old.get().status_code == 403
    assert old.client.post("/daily").status_code == 422
    assert old.client.post("/move/back").status_code == 303
    assert not day_page(new).select_one(".calendar")
    assert finish(room, old).table == table


@pytest.mark.parametrize("how", ["from the home page", "with the link"])
def test_days_that_a_recovery_link_took_can_be_taken_back(room, how):
    old, new = finish(room, room.phone(), date="2027-01-14"), room.phone()
    table = play(room, begin(old), moves=2).table
    link = soup(old.client.post("/move/recovery")).select_one("#link")["value"]
    link = link[link.index("/move/") :]
    new.client.post(link)
    assert "already had its attempt" in words(day_page(old)) and not day_page(old).select("form")
    offer = soup(old.client.get("/")).select_one("#take-back")
    old.client.post(link if how == "with the link" else offer["action"])
    assert day_page(old, date="2027-01-14").select_one(".on-par")
    assert not day_page(new).select_one(".calendar")
    assert finish(room, old).table == table


def test_when_two_phones_become_one_the_first_to_finish_counts(room):
    old, new = begin(room.phone()), finish(room, room.phone(), "random")
    first = words(day_page(new).select_one(".on-par"))
    move_to(new, old)
    new.table = old.table
    play(room, new, "hard")
    assert words(day_page(new).select_one(".on-par")) == first != "Level with par"


def test_a_day_is_no_table_no_turn_and_no_win(room):
    ana = room.phone()
    home = words(soup(ana.client.get("/")))
    table = room.table(play(room, begin(ana), moves=1))
    assert needs_of(table, progress_of(table.match, 0), table.host) == []
    assert ana.client.get("/my-tables/count").text == "0"
    assert words(soup(ana.client.get("/"))) == home
    table = room.table(play(room, ana, "hard"))
    assert table.standings == type(table.standings)()
    assert table.code not in ana.client.get("/").text + ana.client.get("/my-tables/all").text
    again = ana.client.post("/tables", data={"game": "election", "company": "computer", "go_on": 1})
    assert table.code not in again.headers["Location"]


def test_the_calendar_leads_to_the_months_that_were_played(room):
    ana = finish(room, room.phone(), "hard")
    room.time.now += 60 * DAY
    march = day_page(ana).select_one(".calendar")
    assert (words(march.h2), march.select_one("[rel=next]")) == ("March 2027", None)
    january = soup(ana.client.get(march.select_one("[rel=prev]")["href"])).select_one(".calendar")
    assert [words(each) for each in january.select("td a")] == ["15 0"]


# Company


def test_once_you_have_finished_you_see_the_people_at_your_tables(room):
    ana, ben, cy, dee = gather(room, "power", "Ana", "Ben", "Cy", "Dee")
    table, watcher = ana.table, room.phone(ana.table)
    watcher.get()
    for phone in (ben, cy, dee, watcher):
        finish(room, phone, "hard").table = table
    assert ranking(begin(ana)) == []
    play(room, ana, "random").table = table
    assert sorted(ranking(ana)[:3]) == ["Ben", "Cy", "Dee"]
    assert ranking(ana)[3:] == ["You"]
    ana.set_up("remove 2")
    dee.set_up("remove 3")
    assert ranking(ana) == ["Ben", "Dee", "You"]
    dee.post("/forget")
    assert ranking(ana) == ["Ben", "You"]
    assert ranking(cy) == ranking(dee) == ranking(watcher) == []


def test_a_couples_standings_keep_who_has_won_more_days(room):
    ana, ben = room.seat(election(), players=["Ana", "Ben"])
    table = ana.table
    for hers, his in (("hard", "random"), ("greedy", "greedy"), (None, "hard")):
        finish(room, ben, his)
        if hers:
            finish(room, ana, hers)
        room.time.now += DAY
    ana.table = ben.table = table
    assert words(ana.page("/rivalry").select_one("#days li")) == "Ana 1\u20130 Ben Days level: 1"
    assert words(ben.page("/rivalry").select_one("#days li")) == "Ben 0\u20131 Ana Days level: 1"
    assert not room.phone(table).page("/rivalry").select_one("#days")
    assert len(days.of_phone(room.store, room.table(ana).players[1].phone)) == 3


# The screens


def test_the_table_offers_nothing_that_it_would_refuse(room):
    ana = play(room, begin(room.phone()), moves=2)
    for _ in ("playing", "over"):
        pages = [ana.page(path) for path in ("", "/menu", "/settings")]
        links = {a["href"] for page in pages for a in page.select('a[href^="/t/"]')}
        assert {ana.client.get(link).status_code for link in links} == {200}
        forms = {form["action"] for page in pages for form in page.select('[action^="/t/"]')}
        assert forms <= {f"{ana.table}/moves"}
        play(room, ana)


def test_the_result_tells_par_and_shares_a_line_and_ten_squares(room):
    ana = play(room, begin(room.phone()), "random", moves=5)
    assert "on par" not in ana.sees()
    table = room.table(play(room, ana, "random"))
    short = table.daily.par - table.match.position.state.totals[0]
    assert words(ana.page().select_one("#status")) == f"\u2212{short} on par"
    for page in (ana.page(), day_page(ana)):
        line, squares = page.select_one(".sharing p").stripped_strings
        assert line == f"Party Line · 15 January · \u2212{short} on par"
        assert re.fullmatch("(?=.{10}$)🟩*🟨*⬛*", squares)
