import pytest
from sqlalchemy import func, select

from tests.games.deals import election, power
from webapp.storage import archive
from webapp.storage.listings import listings
from webapp.storage.models import Base
from webapp.tables import seating
from webapp.tables.listing import Listing

DAY = 86_400


def tidy_after(room, days):
    room.time.now += days * DAY
    archive.delete_idle(room.store, room.settings)


def rows_stored(room):
    with room.store.engine.connect() as connection:
        counts = (select(func.count()).select_from(each) for each in Base.metadata.sorted_tables)
        return [connection.scalar(count) for count in counts]


def test_a_lobby_lasts_a_day_and_an_unfinished_game_ninety(room):
    lobby, (ana, _) = room.phone().open_table("power"), room.seat(power())
    ana.look(0)
    assert any(rows_stored(room))
    tidy_after(room, 0.99)
    assert lobby.get().status_code == 200
    tidy_after(room, 0.02)
    assert lobby.get().status_code == 404
    tidy_after(room, 88.9)
    assert ana.get().status_code == 200
    tidy_after(room, 0.2)
    assert ana.get().status_code == 404
    assert not any(rows_stored(room))


@pytest.mark.parametrize(
    ("settings", "days"),
    [
        ({}, 400),
        ({"keep_tables_days": 7}, 7),
        ({"keep_tables_days": 900}, 900),
        ({"keep_tables_days": 7, "keep_played_days": 30}, 30),
    ],
)
def test_a_table_with_a_finished_game_is_kept_as_long_as_it_says(open_room, settings, days):
    room = open_room(**settings)
    ana, ben = room.seat(power())
    ana.does("/concede", number=1, seat=0)
    for phone in (ana, ben):  # The next game is left unfinished.
        phone.does("/rematch", number=2)
    assert f"kept for {days} days" in ana.sees("/rivalry")
    assert f"kept for {days} days" in ana.client.get("/").text
    tidy_after(room, days - 0.1)
    assert room.table(ana).playing
    tidy_after(room, 0.2)
    assert not any(rows_stored(room))


def test_the_days_are_a_setting_that_the_app_states_and_run_from_the_last_move(open_room):
    room = open_room(keep_tables_days=7)
    ana, _ = room.seat(election())
    assert "7 days" in ana.client.get("/").text
    tidy_after(room, 6)
    ana.play(election().legal[0])
    tidy_after(room, 6)
    assert ana.get().status_code == 200
    tidy_after(room, 2)
    assert ana.get().status_code == 404


def test_more_idle_tables_than_one_batch_all_go(room, monkeypatch):
    monkeypatch.setattr(archive, "_DELETED_AT_ONCE", 2)
    for _ in range(5):
        room.store.open("power", lambda table: seating.seat(table, "Ana"))
    tidy_after(room, 2)
    assert not any(rows_stored(room))


def test_only_the_host_deletes_a_table_and_only_between_games(room):
    ana, ben = room.seat(election())
    assert ana.post("/delete").status_code == 422
    ana.post("/concede", number=1, seat=0)
    assert ben.post("/delete").status_code == 403
    assert ana.post("/delete", htmx=False).status_code == 303
    assert ben.get().status_code == 404
    assert not any(rows_stored(room))


def test_a_phone_s_own_tables_are_listed_with_unfinished_ones_first(room):
    ana, _ = room.seat(election())
    room.seat(power())
    phone = room.table(ana).host
    lobby = room.store.open("power", lambda table: seating.seat(table, "Ana", phone))
    room.time.now += 1
    ana.post("/concede", number=1, seat=0)
    assert listings(room.store, phone) == [
        Listing(lobby.code, "power", ["Ana"]),
        Listing(room.table(ana).code, "election", ["Ana", "Ben"], 1, between_games=True),
        Listing(room.table(ana).code, "election", ["Ana", "Ben"], 1, [1]),
    ]
