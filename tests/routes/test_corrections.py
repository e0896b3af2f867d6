"""Correcting the standings, and joining two tables."""

import pytest

from tests.support.phone import HTMX, Stream, gather, soup, words
from tests.support.rivalries import beat, poster, sit_as_regulars
from webapp.settings import Settings
from webapp.storage.admin import retention


def correct(phone, what, **fields):
    response = phone.post(f"/corrections/{what}", htmx=False, **fields)
    assert response.status_code == 303, words(soup(response))


def undo_latest(phone):
    correct(phone, "undo", number=phone.page("/corrections").select_one("#made button")["value"])


@pytest.fixture
def couple(room):
    """Ben has won two games, and Ana one."""
    ana, ben = gather(room, "power", "Ana", "Ben")
    for winner, loser in ((0, 1), (1, 0), (1, 0)):
        beat(room, ana, winner, loser)
    sit_as_regulars(room, ana)
    return ana, ben


def test_a_game_is_left_out_and_the_other_is_told_and_puts_it_back(room, couple):
    ana, ben = couple
    correct(ana, "games", number=3)
    assert poster(ben) == "1 Ben 1 Ana Ben won the last game"
    assert "Ana corrected the standings. Got it" in ben.sees()
    assert "Tonight: Ana 1 Ben 1" in ben.sees()
    assert "corrected" not in ana.sees()
    assert "Left out" in words(ben.page("/rivalry").select_one("#games li"))
    assert ana.post("/corrections/games", number=3).status_code == 409
    ben.does("/corrections/heard")
    assert "corrected" not in ben.sees()

    undo_latest(ben)
    assert "Ben corrected the standings. Got it" in ana.sees()
    assert "Tonight: Ben 2 Ana 1" in ana.sees()
    assert poster(ana) == "2 Ben 1 Ana Ben has won 2 in a row"
    assert "Ana 1 Ben 2" in words(soup(ana.client.get("/")))


def test_two_records_are_joined_unless_they_have_met(room, couple):
    ana, ben = couple
    ben.set_up("remove 1")
    room.phone(ana.table).join("Benji")
    beat(room, ana, 2, 0)
    assert ana.post("/corrections/records", one=0, other=2).status_code == 422
    assert ana.post("/corrections/records", one=1, other=9).status_code == 409
    correct(ana, "records", one=2, other=1)
    beat(room, ana, 2, 0)
    assert poster(ana) == "4 Benji 1 Ana Benji has won 4 in a row"
    assert "Ana 1 Benji 4" in words(soup(ana.client.get("/")))
    undo_latest(ben)
    assert poster(ana).startswith("2 Ben 2 Benji 1 Ana")


def test_a_newcomer_corrects_nothing(room, couple):
    ana, _ = couple
    correct(ana, "games", number=1)
    (own,) = gather(room, "power", "Cy")
    cy = room.phone(ana.table)
    cy.client = own.client
    cy.join("Cy")
    before = room.table(ana)
    fields = {"number": 1, "one": 1, "other": 2, "table": room.table(own).code}
    for what in ("games", "records", "tables", "undo"):
        assert cy.post(f"/corrections/{what}", **fields).status_code == 403
    assert room.table(ana) == before
    assert not cy.page("/corrections").select("main form")


@pytest.fixture
def split(room, couple):
    """Ana's phone at a second table, where Ben, on another phone, has won once more."""
    ana = room.phone()
    ana.client = couple[0].client
    ana.open_table("power", "own_phones")
    ben = room.phone(ana.table).join("BEN")
    beat(room, ana, 1, 0)
    sit_as_regulars(room, ana)
    return ana, ben


@pytest.mark.both_databases
def test_two_tables_are_joined_with_every_game_and_link_and_parted_again(room, couple, split):
    (ana, ben), (there, other_ben) = couple, split
    form = ana.page("/corrections").select_one("#tables button")
    correct(ana, "tables", table=form["value"])
    assert poster(ben) == "3 Ben 1 Ana Ben has won 3 in a row"
    assert "Ana 1 Ben 3" in words(soup(ana.client.get("/")))
    links = [each["href"] for each in ben.page("/rivalry").select("#games li a")]
    assert links[0] == f"{there.table}/games/1/recap"
    room.time.now += 86_400
    for phone in (ana, ben, other_ben):
        assert [phone.client.get(link).status_code for link in links] == [200] * 4
    assert ben.get("/games.jsonl").text.count("\n") == 4
    assert other_ben.get().location == ana.table
    assert other_ben.get("/rivalry").location == f"{ana.table}/rivalry"
    assert there.post("/delete", sure="yes").status_code == 422

    coming = room.phone(ana.table)
    coming.client = other_ben.client
    coming.join()
    assert [each.player for each in room.table(ana).requests] == [1]

    undo_latest(ben)
    undo_latest(ben)
    assert (poster(ana)[:11], poster(other_ben)[:11]) == ("2 Ben 1 Ana", "1 BEN 0 Ana")
    assert len(room.table(ana).people) == 2


def test_no_game_is_dealt_at_a_joined_table_from_a_page_that_was_left_open(room, couple, split):
    (ana, _), (there, ben) = couple, split
    there.does("/rematch", number=2, game="power")
    with Stream(ben) as stream:
        next(stream)
        correct(ana, "tables", table=room.table(there).code)
        assert next(stream).startswith("event: bye")
    assert (ben.get(headers=HTMX).status_code, ben.get("/events").status_code) == (410, 410)
    for phone, path in ((ben, "/rematch"), (there, "/setup"), (there, "/lobby")):
        answer = phone.post(path, number=2, game="power", do="deal 2")
        assert answer.headers["HX-Redirect"] == ana.table
    room.leave(ben, here=[there])
    assert room.table(there).games_dealt == 1
    assert "joined to another" in words(soup(room.phone(there.table).post("/join", name="Cy")))


def test_joining_lets_no_newcomer_or_removed_phone_into_the_other_s_past(room, couple, split):
    (ana, ben), (there, _) = couple, split
    ben_there, passing = room.phone(there.table), room.phone(there.table).join("Passing")
    ben_there.client = ben.client
    ben_there.join("Gatecrasher")
    there.set_up("remove 3")
    new_here = room.phone(ana.table).join("New")
    correct(ana, "tables", table=room.table(there).code)
    for phone in (new_here, ben):
        assert poster(phone).startswith("2 Ben 1 Ana")
        assert there.table not in phone.get("/rivalry").text
        assert phone.get("/games.jsonl").text.count("\n") == 3
    assert passing.get().status_code == 200
    for phone in (ana, there):
        room.store.change(room.table(phone).code, lambda table: table.preferring(locked=True))
    assert passing.client.get(f"{ana.table}/games/1.json").status_code != 200
    for phone in (new_here, ben):
        assert phone.client.get(f"{there.table}/games/1.json").status_code != 200


def test_joining_takes_a_regular_of_both(room, couple, split):
    (ana, ben), (there, _) = couple, split
    for phone, code in ((ben, room.table(there).code), (ana, room.table(ana).code)):
        assert phone.post("/corrections/tables", table=code).status_code == 422
    assert not ben.page("/corrections").select("#tables")


def test_a_joined_table_lasts_as_long_as_the_one_that_counts_its_games(room, couple, split):
    (ana, _), (there, _) = couple, split
    correct(ana, "tables", table=room.table(there).code)
    settings, year = Settings(keep_played_days=100), 365 * 86_400
    room.time.now += year
    beat(room, ana, 0, 1)
    retention.delete_idle(room.store, settings)
    assert poster(ana).startswith("3 Ben 2 Ana")
    for _ in range(3):
        room.time.now += year
        retention.delete_idle(room.store, settings)
    assert (ana.get().status_code, there.get().status_code) == (404, 404)
