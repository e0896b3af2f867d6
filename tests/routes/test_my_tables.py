"""However many tables a phone has, none is out of its reach."""

import pytest

from tests.games.deals import power
from tests.support.phone import gather, soup, words
from tests.support.rivalries import SECOND_SEAT_WINS, add_game
from webapp.tables.seats import seating


def codes(phone, path="/", within=""):
    return [
        each["id"][6:] for each in soup(phone.client.get(path)).select(f"{within} [id^=table-]")
    ]


def count(phone):
    return int(phone.client.get("/my-tables/count").text)


def put_away(phone, **fields):
    return phone.client.post("/my-tables/put-away", data={"table": phone.table[3:], **fields})


def test_no_crowd_of_lobbies_hides_a_lasting_table_or_a_turn(room):
    ana, _ = gather(room, "power", "Ana", "Ben")
    lasting = add_game(room.store, ana.table[3:], SECOND_SEAT_WINS)
    rival, _ = room.seat(power())
    turn = ana.take_seat(rival.link_for(0)).table[3:]
    lobbies = set()
    for _ in range(45):
        room.time.now += 1
        lobby = room.store.open("power", lambda t: seating.seat_person(t, "Ana", lasting.host))
        lobbies.add(lobby.code)
    assert codes(ana, within="#your_turn") == [turn]
    assert lasting.code in codes(ana)
    assert (len(codes(ana)), count(ana)) == (42, 1)
    first = soup(ana.client.get("/")).select_one("#my-lists > a")["href"]
    second = soup(ana.client.get(first)).select_one("[rel=next]")["href"]
    assert {*codes(ana, first), *codes(ana, second)} == lobbies | {lasting.code, turn}


@pytest.mark.both_databases
def test_a_table_that_is_put_away_stays_away_until_something_new_needs_its_player(room):
    ana, ben = room.seat(power())
    code = ana.table[3:]
    ana.get()
    put_away(ana)
    room.wait(1)
    assert (codes(ana), count(ana), codes(ben)) == ([], 0, [code])
    assert codes(ana, "/my-tables/all", "#put-away") == [code]
    ben.does("/nudge")
    assert (codes(ana), count(ana)) == ([code], 1)


def test_a_table_is_brought_back_by_its_button_or_by_opening_it(room):
    _, ben = room.seat(power())
    put_away(ben)
    form = soup(ben.client.get("/my-tables/all")).select_one("#put-away form")
    ben.client.post(form["action"], data={e["name"]: e["value"] for e in form.select("input")})
    assert codes(ben)
    put_away(ben)
    ben.get()
    room.wait(1)
    assert codes(ben)


@pytest.mark.parametrize(("fields", "path"), [({}, "/"), ({"page": 1}, "/my-tables/all?page=1")])
def test_putting_a_table_away_says_so_and_can_be_undone(room, fields, path):
    _, ben = room.seat(power())
    said = put_away(ben, **fields).location
    form = soup(ben.client.get(said)).select_one("#was-put-away")
    assert words(form) == f"Table {ben.table[3:]} is put away. Nothing is deleted. Undo"
    assert not soup(room.phone().client.get(said)).select("#was-put-away")
    undo = {each["name"]: each["value"] for each in form.select("input")}
    assert ben.client.post(form["action"], data=undo).location == path
    assert codes(ben) == [ben.table[3:]]
    assert not soup(ben.client.get(said)).select("#was-put-away")


def test_whoever_left_their_seat_keeps_the_way_back_and_whoever_was_removed_does_not(room):
    ana, ben, cy = gather(room, "power", "Ana", "Ben", "Cy")
    ben.set_up(do="remove 1")
    ana.set_up(do="remove 2")
    assert (codes(ben), codes(cy)) == ([ana.table[3:]], [])
    assert "no seat here" in words(soup(ben.client.get("/")))


def test_practice_is_never_a_turn(room):
    ana, _ = room.seat(power())
    room.store.change(ana.table[3:], lambda table: table.but(practice=True))
    assert (codes(ana, within="#resting"), count(ana)) == ([ana.table[3:]], 0)


def test_news_is_on_the_home_page_until_it_has_been_seen(room):
    ana, ben = room.seat(power())
    room.leave(ben, here=[ana])
    ana.does("/concede", number=1, seat=0)
    assert ("Ben wins!" in words(soup(ben.client.get("/"))), count(ben)) == (True, 0)
    ben.get()
    assert "Ben wins!" not in words(soup(ben.client.get("/")))
