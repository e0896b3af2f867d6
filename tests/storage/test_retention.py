import json

import pytest
from sqlalchemy import func, select

from tests.games.deals import election, power, record_of
from webapp.settings import Settings
from webapp.storage.admin import retention
from webapp.storage.listings import listings
from webapp.storage.models import Base
from webapp.tables.seats import seating
from webapp.tables.views.listing import Listing

pytestmark = pytest.mark.both_databases

DAY = 86_400


def tidy_after(room, days):
    room.time.now += days * DAY
    retention.delete_idle(room.store, room.settings)


def rows_stored(room):
    with room.store.engine.connect() as connection:
        counts = (select(func.count()).select_from(each) for each in Base.metadata.sorted_tables)
        return [connection.scalar(count) for count in counts]


def lobby(room):
    return room.phone().open_table("power")


def invitation(room):
    return room.phone().open_table("power", "apart")


def only_dealt(room):
    return room.seat(power())[0]


def only_a_bot_has_moved(room):
    ana = room.phone().open_table("election", "computer")
    ana.set_up("deal 1", first=1)
    room.wait(10, here=[ana])
    assert " place " in room.table(ana).match.position.moves[-1]
    return ana


def practice(room):
    ana = room.phone()
    ana.client.get("/")
    record = json.dumps(record_of(power(moves=["0 collect", "1 collect"]), stopped=True))
    begun = ana.client.post("/records/practice", data={"record": record, "seat": 0, "move": 2})
    ana.table = begun.headers["Location"]
    ana.play("0 collect")
    return ana


def moved_in(room):
    ana = only_dealt(room)
    ana.play("0 collect")
    return ana


def finished(room):
    ana = only_dealt(room)
    ana.does("/concede", number=1, seat=0)
    return ana


@pytest.mark.parametrize(
    ("table", "settings", "days"),
    [
        (lobby, {}, 1),
        (invitation, {}, 30),
        (only_dealt, {}, 90),
        (only_dealt, {"keep_tables_days": 7, "keep_played_days": 2}, 7),
        (only_a_bot_has_moved, {}, 90),
        (practice, {}, 90),
        (moved_in, {"keep_played_days": 30}, 30),
        (finished, {"keep_tables_days": 7, "keep_played_days": 30}, 30),
    ],
)
def test_an_idle_table_is_kept_as_long_as_its_menu_says(open_room, table, settings, days):
    room = open_room(**settings)
    phone = table(room)
    assert f"kept for {days} day" in phone.sees("/menu")
    tidy_after(room, days - 0.01)
    assert room.table(phone)
    tidy_after(room, 0.02)
    assert not any(rows_stored(room))


def test_what_was_played_is_kept_for_good_and_read_only_once(room, monkeypatch):
    given = {"DATABASE_URL": "unused", "SECRET_KEY": "k", "PARTYLINE_KEEP_TABLES_DAYS": "1"}
    room.settings = Settings.load(given)
    phones = [moved_in(room), finished(room)]
    for path in ("/menu", "/rivalry"):
        assert all("kept for good" in phone.sees(path) for phone in phones)
    assert "kept for good" in phones[0].client.get("/").text
    tidy_after(room, 5000)
    with monkeypatch.context() as patch:
        patch.setattr(retention, "kind_of", None)
        tidy_after(room, 5000)
    assert all(phone.get().status_code == 200 for phone in phones)


def test_a_table_that_is_played_at_after_lying_idle_is_kept(room):
    ana = only_dealt(room)
    tidy_after(room, 89)
    ana.play("0 collect")
    tidy_after(room, 5000)
    assert room.table(ana).playing


def test_the_home_page_states_the_operator_s_days(open_room):
    assert "kept for 7 days" in open_room(keep_played_days=7).phone().client.get("/").text


def test_more_idle_tables_than_one_batch_all_go(room, monkeypatch):
    monkeypatch.setattr(retention, "_AT_ONCE", 2)
    for _ in range(5):
        room.store.open("power", lambda table: seating.seat_person(table, "Ana", None))
    tidy_after(room, 2)
    assert not any(rows_stored(room))


def test_only_the_host_deletes_a_table_and_only_between_games(room):
    ana, ben = room.seat(election())
    assert ana.post("/delete").status_code == 422
    ana.post("/concede", number=1, seat=0)
    assert ben.post("/delete").status_code == 403
    assert ana.post("/delete", htmx=False).status_code == 303
    assert ben.get().status_code == 404
    tidy_after(room, 31)
    assert not any(rows_stored(room))


def test_a_phone_s_own_tables_are_listed_with_unfinished_ones_first(room):
    ana, _ = room.seat(election())
    room.seat(power())
    phone = room.table(ana).host
    lobby = room.store.open("power", lambda table: seating.seat_person(table, "Ana", phone))
    room.time.now += 1
    ana.post("/concede", number=1, seat=0)
    assert listings(room.store, phone) == [
        Listing(lobby.code, "power", ["Ana"]),
        Listing(room.table(ana).code, "election", ["Ana", "Ben"], 1, between_games=True),
        Listing(room.table(ana).code, "election", ["Ana", "Ben"], 1, [1]),
    ]
