"""Open, closed and locked tables: who sees one, and knocking."""

import pytest

from tests.games.deals import power
from tests.routes.url_map import filled, table_routes
from tests.support.closed_tables import DAY, HOUR, NAMES, answer, knock, names, played, rest
from tests.support.phone import HTMX, gather, soup, words
from webapp.tables.seats import knocking


def test_a_table_closes_an_hour_after_its_last_person_went(room):
    ana, ben = played(room)
    rest(room, ana, ben, seconds=HOUR - 5)
    assert room.phone(ana.table).get().status_code == 200
    room.time.now += 10
    assert room.phone(ana.table).get().status_code == 403
    assert "Zenobia wins" in ben.sees()
    room.phone(ana.table).join("Cy")


@pytest.mark.both_databases
def test_a_table_closes_though_the_server_was_stopped_before_anyone_went_away(room, open_room):
    ana, _ = played(room)
    room.services.presence.save()
    room.time.now += DAY
    restarted = open_room()
    assert restarted.phone(ana.table).get().status_code == 403
    restarted.wait(1)
    assert restarted.phone(ana.table).get().status_code == 403


def test_a_table_stays_open_until_it_has_dealt_and_while_a_seat_waits(room):
    (host,) = gather(room, "power", "Ana")
    inviting = room.phone().open_table("election", "apart")
    inviting.set_up("deal 1")
    rest(room, host, inviting, seconds=5 * HOUR)
    for table in (host.table, inviting.table):
        assert "Ben" in names(room, room.phone(table).join("Ben"))


@pytest.mark.parametrize("how", ["closed", "locked", "removed", "deleted"])
def test_no_route_shows_or_changes_anything_for_a_phone_that_is_kept_out(room, how):
    ana, ben = played(room)
    ana.post("/title", title="Xanadu")
    stranger = room.phone(ana.table)
    if how == "closed":
        rest(room, ana, ben)
    elif how == "removed":
        stranger.join("Cy")
        ana.set_up("remove 2", **{"name-0": "Host"})
    else:
        ana.does({"locked": "/lock", "deleted": "/delete"}[how])
    before = room.table(ana)
    fields = {"number": 2, "do": "deal 2", "seat": 0, "name": "Cy", "guess": "true"}
    for method in ("GET", "POST"):
        for route in set(table_routes(room.app, method)) - {"/join", "/door"}:
            for headers in ({}, HTMX):
                path = ana.table + filled(route)
                response = stranger.client.open(path, method=method, data=fields, headers=headers)
                assert response.status_code == (404 if how == "deleted" else 403), route
                told = words(soup(response))
                assert not [each for each in (*NAMES, "Xanadu", "POWER") if each in told], route
    assert room.table(ana) == before


def test_a_refused_knock_is_not_answered_with_the_table(room):
    ana, _ = played(room)
    ana.does("/lock")
    refused = room.phone(ana.table).post("/join", htmx=False, cookie="yes")
    assert "blocking cookies" in refused.text
    assert "Zenobia" not in refused.text


def test_a_watcher_and_a_tv_that_were_showing_it_notice_nothing_that_evening(room, open_room):
    ana, ben = played(room)
    watcher, tv = room.phone(ana.table), room.phone(ana.table)
    watcher.get()
    tv.get("/tv")
    rest(room, ana, ben, seconds=3 * HOUR)
    restarted = open_room()
    for phone, path in ((watcher, ""), (tv, "/tv")):
        again = restarted.phone(ana.table)
        name = f"watching-{room.table(ana).code}"
        again.client.set_cookie(name, phone.client.get_cookie(name, path="/t").value)
        assert "Zenobia" in again.sees(path)
    watcher.post("/join", name="Cy")
    assert names(room, ana) == list(NAMES)
    room.time.now += 10 * HOUR
    assert tv.get("/tv").status_code == 403


def test_a_seats_link_opens_a_locked_table(room):
    ana, _ = played(room)
    link = ana.link_for(0)
    ana.does("/lock")
    new = room.phone()
    assert new.client.get(link).status_code == 200
    assert "Zenobia wins" in new.take_seat(link).sees()


def test_only_the_host_locks_and_unlocks(room):
    ana, ben = played(room)
    cy = room.phone(ana.table).join("Cy")
    assert ben.post("/lock").status_code == 403
    ana.does("/lock")
    assert "This table is locked" in ben.sees()
    room.leave(ana, here=[ben, cy])
    assert cy.post("/lock", unlock="yes").status_code == 403
    assert "anyone new has to knock" in cy.sees("/invite")
    ben.does("/lock", unlock="yes")
    room.phone(ana.table).join("Di")


def test_a_knock_seats_nobody_until_one_of_its_people_lets_it_in(room):
    ana, ben = played(room)
    rest(room, ana, ben)
    cy = knock(room, ana.table, "<b>Cy")
    assert names(room, ana) == list(NAMES)
    assert "<b>Cy is knocking" in words(soup(ana.client.get("/")).select_one("#asked"))
    assert "<b>Cy is knocking" in ben.sees()
    assert "knocking" not in room.phone(ana.table).sees()
    assert cy.get("/door", headers=HTMX).status_code == 204
    answer(ben, "let-in")
    assert cy.get("/door", headers=HTMX).headers["HX-Redirect"] == ana.table
    assert names(room, cy) == [*NAMES, "<b>Cy"]
    assert "knocking" not in ana.sees()


def test_whoever_is_let_in_to_a_full_table_can_watch(room):
    ana, _ = played(room)
    for _ in range(8):
        ana.set_up("add easy")
    ana.does("/lock")
    cy = knock(room, ana.table)
    answer(ana, "let-in")
    assert "This table is full" in cy.sees()
    assert cy.table in cy.client.get("/").text


def test_a_phone_that_is_turned_away_stays_out_and_cannot_knock_again_for_days(room):
    ana, ben = played(room)
    rest(room, ana, ben)
    cy = knock(room, ana.table)
    answer(ana, "turn-away")
    before = room.table(ana)
    cy.post("/join", name="Cy again")
    assert room.table(ana) == before
    assert "did not let you in" in cy.sees()
    room.time.now += knocking.KNOCK_LASTS
    room.wait(1)
    cy.post("/join", name="Cy again")
    assert "Cy again is knocking" in ana.sees()


def test_changing_cookies_does_not_make_more_knocks(room):
    ana, _ = played(room)
    ana.does("/lock")
    for _ in range(knocking.MOST_KNOCKS):
        knock(room, ana.table)
        answer(ana, "turn-away")
    assert room.phone(ana.table).post("/join", name="Cy").status_code == 429


def test_one_address_can_knock_at_only_so_many_tables(open_room):
    room = open_room(knocks_per_hour=1)
    ana, _ = played(room)
    ana.does("/lock")
    knock(room, ana.table)
    assert room.phone(ana.table).post("/join").status_code == 429


def offered(phone):
    return [words(each) for each in phone.page().select(".might-be button")]


@pytest.mark.parametrize("how", ["tapping", "typing"])
def test_a_second_phone_says_who_it_is_and_the_shared_phone_approves(room, how):
    (shared,) = room.seat(power(), [0, 1], players=("Maya", "Tom"))
    shared.does("/concede", number=1, seat=0)
    tom = room.phone(shared.table)
    assert offered(tom) == ["I’m Maya", "I’m Tom"]
    tom.does("/players/1/ask") if how == "tapping" else tom.join("tom")
    assert (names(room, tom), offered(tom)) == (["Maya", "Tom"], [])
    answer(shared, "approve")
    table = room.table(tom)
    assert (len(table.phones), table.series.wins) == (2, {1: 1})
    assert "Take a seat" not in tom.sees()


def test_a_friend_is_offered_nobody_who_is_here_on_a_phone_of_their_own(room):
    ana, _ = played(room)
    friend = room.phone(ana.table)
    assert offered(friend) == []
    assert names(room, friend.join("Quentin")) == [*NAMES, "Quentin 2"]


def test_the_owner_of_a_dead_phone_knocks_and_gets_their_own_seat(room):
    ana, ben = played(room)
    ana.does("/lock")
    rest(room, ana, ben)
    new = knock(room, ana.table, "Quentin")
    number = room.table(ana).access.knocks[0].number
    assert "It’s Quentin’s new phone" in ana.sees()
    ana.does(f"/knocks/{number}/let-in", namesake="yes")
    assert "This phone asks for Quentin’s seat" in new.sees()
    room.wait(21, here=[ana])
    assert names(room, ana) == list(NAMES)
    new.does("/rematch", number=2)
    assert "Take it back" in ben.sees()
