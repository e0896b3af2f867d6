"""Who belongs at a table: leaving, removal, newcomers, and deleting it."""

import pytest

from tests.support.closed_tables import DAY, HOUR, NAMES, answer, names, played, rest
from tests.support.phone import HTMX, Stream, soup, words
from webapp.storage.admin import retention
from webapp.tables.seats import access


def test_removal_lasts_until_a_regular_lets_them_back_as_who_they_were(room):
    ana, ben = played(room)
    cy = room.phone(ana.table).join("Cy")
    with Stream(ben) as stream:
        next(stream)
        ana.set_up("remove 1")
        assert "event: bye" in next(stream)
    assert "Zenobia removed you" in ben.sees()
    ben.post("/join", name="Q")
    assert names(room, ana) == ["Zenobia", "Cy"]
    assert "knocking" not in cy.sees()
    number = room.table(ana).access.knocks[0].number
    assert cy.post(f"/knocks/{number}/let-in").status_code == 403
    answer(ana, "let-in")
    assert room.table(ana).player(1).name == "Q"


def test_leaving_a_seat_is_not_leaving_the_table(room):
    ana, ben = played(room)
    ben.set_up("remove 1")
    rest(room, ana, seconds=30 * DAY)
    assert ben.page().select_one("#my-name")["value"] == "Quentin"
    ben.join()
    assert [(each.id, each.name) for each in room.table(ana).players] == list(enumerate(NAMES))
    ben.set_up("remove 1")
    ben.does("/join", name="Quentin", someone_else="yes")
    assert [(each.id, each.name) for each in room.table(ana).players][1] == (2, "Player 2")


@pytest.mark.both_databases
def test_someone_who_comes_back_to_an_open_seat_is_still_themselves(room):
    ana, ben = played(room)
    ben.set_up("remove 1")
    ana.set_up(apart="true")
    ana.set_up("deal 2")
    ben.join()
    room.store.forget_all()
    match = room.table(ana).playing
    assert (match.lineup, match.record.players) == ((0, 1), NAMES)


@pytest.mark.parametrize("how", ["forgotten", "removed"])
def test_someone_with_no_seat_can_lose_their_way_back(room, how):
    ana, ben = played(room)
    assert ben.post("/forget").status_code == 422
    ben.set_up("remove 1")
    assert "Remove Quentin" in ana.sees("/people")
    ben.does("/forget") if how == "forgotten" else ana.set_up("remove 1")
    ana.does("/lock")
    assert ben.get().status_code == 403
    assert "Quentin" not in words(soup(ben.client.get("/")))
    assert ana.get("/games/1.json").json["players"] == list(NAMES)


def test_passers_by_cannot_use_up_a_tables_people(room, monkeypatch):
    monkeypatch.setattr(access, "MOST_PEOPLE", 3)
    ana, ben = played(room)
    ben.set_up("remove 1")
    for player in range(2, 6):
        room.phone(ana.table).join("Cy").set_up(f"remove {player}")
    assert [each.id for each in room.table(ana).people] == [0, 1, 5]


def test_a_newcomer_who_fills_the_seats_does_not_keep_a_regular_out(room):
    ana, ben = played(room)
    ben.set_up("remove 1")
    cy = room.phone(ana.table).join("Cy")
    for _ in range(8):
        cy.set_up("add player")
    assert "Quentin" in names(room, ben.join())


def test_newcomers_start_a_game_among_whoever_is_there(room):
    ana, ben = played(room)
    rest(room, ana, ben, seconds=0)
    cy, di = (room.phone(ana.table).join(name) for name in ("Cy", "Di"))
    assert cy.post("/title", title="Ours").status_code == 403
    cy.set_up("deal 2")
    assert room.table(di).playing.record.players == ("Cy", "Di")


@pytest.mark.parametrize(("away", "dealt"), [(60, 3), (HOUR, 2)])
def test_someone_who_has_gone_home_is_not_dealt_in(room, away, dealt):
    ana, ben = played(room)
    ben.set_up("add player")
    room.leave(ana, here=[ben])
    room.time.now += away
    ben.set_up("deal 2")
    assert len(room.table(ben).playing.lineup) == dealt


@pytest.mark.both_databases
def test_a_deleted_table_is_told_to_everyone_and_any_of_its_people_can_undo_it(room, open_room):
    ana, ben = played(room)
    watcher = room.phone(ana.table)
    with Stream(watcher) as stream:
        next(stream)
        ana.does("/delete")
        assert "event: bye" in next(stream)
    room.time.now += 29 * DAY
    later = open_room()
    retention.delete_idle(later.store, later.settings)
    stranger = later.phone(ana.table)
    assert "has been deleted" in stranger.sees()
    assert "Zenobia" not in stranger.sees()
    assert "Zenobia deleted it" in ben.sees()
    assert "within 1 day" in ben.sees()
    assert "You can still bring it back" in ben.client.get("/").text
    assert ben.post("/rematch", number=2).status_code == 404
    assert ana.get("/door", headers=HTMX).status_code == 204
    ben.does("/restore")
    assert ana.get("/door", headers=HTMX).headers["HX-Redirect"] == ana.table
    assert ana.get("/games/1.json").json["players"] == list(NAMES)


def test_a_deleted_table_is_gone_after_thirty_days(room):
    ana, _ = played(room)
    ana.does("/delete")
    room.time.now += 31 * DAY
    retention.delete_idle(room.store, room.settings)
    assert "No table has that code" in ana.sees()


@pytest.mark.parametrize("fields", [{"do": "remove 0"}, {"name-0": "Cy was here"}])
def test_the_first_guest_has_no_say_over_a_host_who_left_to_send_the_link(room, fields):
    host = room.phone().open_table("power", "own_phones")
    host.set_up(**{"name-0": "Zenobia"})
    cy = room.phone(host.table).join("Cy")
    room.leave(host, here=[cy])
    assert not cy.page().select('[value="remove 0"], [name="name-0"]')
    cy.post("/setup", **fields)
    assert names(room, host) == ["Zenobia", "Cy"]


def test_a_newcomer_who_is_left_as_host_cannot_delete_the_table(room):
    ana, ben = played(room)
    cy = room.phone(ana.table).join("Cy")
    ana.set_up("remove 0")
    ben.set_up("remove 1")
    assert cy.post("/delete").status_code == 403
    ben.join()
    assert room.table(ben).host_id == 1
