"""Who is who on a shared phone, and the same people going on at the same table."""

import pytest

from tests.support.phone import gather, soup, words
from tests.support.rivalries import beat, poster, sit_as_regulars


def seated(room, phone):
    return [each.name for each in room.table(phone).players]


def tap(phone, company, game="power", **fields):
    """A button on the home page, with the rest of its form."""
    form = soup(phone.client.get("/")).select_one(f"form.box-{game}")
    hidden = {each["name"]: each["value"] for each in form.select("[type=hidden]")}
    answer = phone.client.post(form["action"], data=hidden | fields | {"company": company})
    assert answer.status_code == 303, words(soup(answer))
    phone.table = answer.location
    return answer.location


@pytest.fixture
def shared(room):
    """Dan has beaten Maya, on one phone."""
    phone = room.phone()
    tap(phone, "one_phone")
    phone.set_up(**{"name-0": "Maya", "name-1": "Dan"})
    beat(room, phone, 1, 0)
    phone.does("/lobby")
    return phone


def type_over(phone, player, name, do=""):
    """Without JavaScript, so with every field of the lobby."""
    fields = phone.page().select("#setup input:not([type=radio])")
    form = {each["name"]: each["value"] for each in fields} | {f"name-{player}": name, "do": do}
    assert phone.post("/setup", htmx=False, **form).status_code == 303


def test_someone_else_typed_over_a_player_takes_none_of_their_games(room, shared):
    type_over(shared, 1, "Mum", do="deal 2")
    assert "Is Mum a new name for Dan, or someone else?" in shared.sees()
    assert (seated(room, shared), room.table(shared).playing) == (["Maya", "Dan"], None)
    shared.set_up("replace 1")
    beat(room, shared, 0, 2)
    assert poster(shared).startswith("1 Maya 1 Dan 0 Mum")
    shared.does("/lobby")
    type_over(shared, 2, "DAN")
    assert [each.id for each in room.table(shared).players] == [0, 1]
    assert shared.post("/setup", do="replace 1").status_code == 409


def test_a_new_name_keeps_the_record_and_a_finished_game_its_players(room, shared):
    type_over(shared, 1, "")
    shared.set_up("keep 1")
    type_over(shared, 1, "Daniel")
    shared.set_up("rename 1")
    assert poster(shared).startswith("1 Daniel 0 Maya")
    assert shared.get("/games/1.json").json["players"] == ["Maya", "Dan"]
    shared.set_up(**{"name-1": "Danny"})
    assert poster(shared).startswith("1 Danny 0 Maya")


def test_someone_removed_and_added_again_is_the_same_person(room, shared):
    shared.set_up("remove 1")
    shared.set_up("add player")
    assert [each.id for each in room.table(shared).players] == [0, 1]


def test_the_same_people_go_on_at_the_same_table_however_they_play(room, shared):
    table = shared.table
    assert (tap(shared, "computer"), tap(shared, "computer", "election")) == (table, table)
    assert seated(room, shared) == ["Maya", "Pipbot (easy)"]
    assert (tap(shared, "one_phone"), seated(room, shared)) == (table, ["Maya", "Dan"])
    assert tap(shared, "own_phones") == table and shared.page().select("#invitation")
    assert tap(shared, "apart") == table and room.table(shared).preferences.apart
    assert poster(shared).startswith("1 Dan 0 Maya")
    assert tap(shared, "one_phone", fresh="yes") != table


def test_an_unfinished_game_against_the_computer_splits_no_rivalry(room, shared):
    table = tap(shared, "computer")
    shared.set_up("deal 2")
    fields = {"game": "power", "company": "one_phone", "go_on": "yes"}
    for stale in ({}, {"end": 1}):
        page = soup(shared.client.post("/tables", data=fields | stale))
        assert "keeps the score of Maya and Dan" in words(page) and room.table(shared).playing
    assert tap(shared, "one_phone", end=page.select_one("[name=end]")["value"]) == table
    assert seated(room, shared) == ["Maya", "Dan"]
    assert poster(shared).startswith("1 Dan 0 Maya")


def test_someone_who_made_way_for_the_computer_is_known_on_their_own_phone(room, shared):
    tap(shared, "computer")
    dan = room.phone(tap(shared, "own_phones"))
    assert "I’m Dan" in dan.sees() and not dan.page().select(".result")
    dan.join("Dan")
    shared.does("/players/1/approve")
    assert (seated(room, shared), room.table(dan).host_id) == (["Maya", "Dan"], 0)
    assert len(room.table(dan).phones) == 2 and not dan.page().select(".result")
    assert poster(dan).startswith("1 Dan 0 Maya")


def test_a_second_tap_opens_no_second_table_and_ends_no_game(room):
    phone = room.phone()
    first = tap(phone, "one_phone")
    assert (tap(phone, "own_phones"), len(seated(room, phone))) == (first, 1)
    assert tap(phone, "computer") == first
    phone.set_up("deal 1")
    playing = room.table(phone).playing
    assert tap(phone, "computer") == first
    assert tap(phone, "one_phone") != first
    assert room.store.get(first.removeprefix("/t/")).playing == playing


def test_nobody_s_seat_is_taken_or_party_taken_over(room):
    ana, ben = gather(room, "power", "Ana", "Ben")
    beat(room, ana, 0, 1)
    sit_as_regulars(room, ana)
    before, table = room.table(ana).players, ana.table
    assert (tap(ben, "apart"), tap(ben, "one_phone")) == (table, table)
    assert room.table(ana).players == before
    ana.does("/players/0/approve")
    assert len(room.table(ana).phones) == 1

    host, guest, _ = gather(room, "power", "Cy", "Di", "Ed")
    sit_as_regulars(room, host)
    assert tap(guest, "own_phones") != host.table


def test_remembered_names_stay_the_phone_s_own(room, shared):
    other = room.phone().take_seat(shared.link_for(0))
    shared.set_up()
    assert seated(room, room.phone().open_table("power")) == ["Player 1", "Player 2"]
    assert seated(room, shared.open_table("power")) == ["Dan", "Maya"]

    (second,) = gather(room, "power", "Maya")
    second.client = other.client
    second.join("Maya")
    assert seated(room, other.open_table("power")) == ["Maya", "Player 2"]

    beat(room, shared, 0, 1)
    practice = shared.client.post(
        "/records/practice", data={"record": shared.get("/games/1.json").text, "move": 0, "seat": 0}
    )
    shared.table = practice.location
    shared.set_up()
    assert seated(room, shared)[0] == "Maya"
    assert seated(room, shared.open_table("power")) == ["Dan", "Maya"]
