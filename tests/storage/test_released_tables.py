"""Tables that each release stored, caught in every kind of state, carry on from where they were.

Never regenerate the files in released/. Each was written by that release's own code.
"""

import json

import msgspec
import pytest

from tests.support.phone import soup, words
from tests.support.released import RELEASED, restore
from tests.support.rivalries import wins_tonight
from tests.support.room import Room, Time
from webapp.storage import table_json
from webapp.tables.seats.players import Bot, OpenSeat, Person, StandIn

EITHER = pytest.mark.parametrize("release", ["0001", "0003"])
SECOND = pytest.mark.parametrize("release", ["0003"])


@pytest.fixture
def saved(release):
    return json.loads((RELEASED / f"states_{release}.json").read_text())


@pytest.fixture
def room(release, saved, blank_url, sqlite_url):
    restore((RELEASED / f"states_{release}.sql").read_text(), sqlite_url, blank_url)
    time = Time()
    time.now = saved["saved_at"]
    room = Room(blank_url, time)
    yield room
    room.store.engine.dispose()


@pytest.fixture
def phones_at(room, saved):
    def phones_at(state):
        was = saved["tables"][state]
        phones = [room.phone(was["table"]) for _ in was["phones"]]
        for phone, cookie in zip(phones, was["phones"], strict=True):
            phone.client.set_cookie("phone", cookie)
        return phones

    return phones_at


@EITHER
def test_each_is_the_same_once_it_has_been_written_again(room, saved, phones_at):
    for state in saved["tables"]:
        code = room.table(phones_at(state)[0]).code
        table = room.store.change(code, lambda table: table.preferring(title="Again"))
        room.store.forget_all()
        assert room.store.get(code) == table, state


@EITHER
def test_games_that_were_held_up(room, saved, phones_at):
    ana, ben = phones_at("paused")
    ben.set_up(**{"name-1": "Benji"})
    assert "Paused by Benji" in ana.sees()
    ana.does("/resume")
    ana.play("0 collect")

    ana, ben = phones_at("wish")
    assert "Ben would like to end this game" in ana.sees()
    ana.does("/end", number=1)
    assert "Ben ended it early" in ana.sees()

    _, ben, _ = phones_at("called")
    late = ben.move("1 call", saved["tables"]["called"]["prompt"])
    assert late.status_code == 409
    assert "Cy called first" in words(soup(late))


@EITHER
def test_seats_that_were_changing_hands(room, phones_at):
    ana, ben, cy, asker = phones_at("ousted")
    assert [type(each) for each in room.table(ana).players] == [Person, StandIn, Person]
    ben.does("/players/1/take-back")
    cy.does("/players/2/take-back")
    assert asker.post("/look", seat=2, prompt=ana.prompt).status_code == 403

    ana, ben, asker = phones_at("handover")
    assert "asks for Ben’s seat" in ana.sees()
    room.wait(21, here=[ana])
    assert asker.look(1).status_code == 200
    assert "Take it back" in ben.sees()


@EITHER
def test_a_shared_phone_in_the_middle_of_a_look(room, release, phones_at):
    (phone,) = phones_at("look")
    assert "Pass the phone to Benji" in phone.sees()
    # He looked before he was renamed, so he can be told plainly that he has no Businessman.
    refusal = phone.move("1 block")
    assert refusal.status_code == 422
    assert "counts as a look" not in refusal.text

    (phone,) = phones_at("opening")
    assert room.table(phone).this_game.yet_to_look == ({0, 2} if release == "0003" else set())


@EITHER
def test_tables_between_games(room, phones_at):
    ana, ben = phones_at("rematch")
    assert "Ben would like another game" in ana.sees()
    assert ana.page().select("#lobby") and not ben.page().select("#lobby")
    assert wins_tonight(room.table(ana)) == [0, 2]
    assert "2 Ben 0 Ana" in ana.sees("/rivalry")
    ana.does("/rematch", number=3)
    table = room.table(ana)
    assert (table.playing.position.options["rounds"], table.preferences.hints) == (2, True)
    assert table.playing.position.options["first"] == 1

    ana, ben = phones_at("lobby")
    assert ben.post("/setup", do="deal 1").status_code == 403
    ana.set_up("deal 1")


@EITHER
def test_those_who_had_left_still_have_their_games(room, release, phones_at):
    ana, _, cy, di = phones_at("left")
    assert [type(each) for each in room.table(ana).players] == [Person, Person, Bot]
    assert cy.get("/games/1.json").json["players"][:4] == ["Ana", "Ben", "Cy", "Di"]
    assert ("Ana removed you" in di.sees()) == (release == "0003")


@SECOND
def test_tables_that_play_apart(room, phones_at):
    (ana,) = phones_at("invited")
    assert isinstance(room.table(ana).players[1], OpenSeat)
    room.phone(ana.table).join("Ben")
    assert room.table(ana).playing.record.players == ("Ana", "Ben")

    ana, ben = phones_at("apart")
    preferences = room.table(ana).preferences
    assert (preferences.apart, preferences.title) == (True, "Sundays")
    assert room.table(ana).catching_up.seen.keys() == {0, 1}
    ben.play("1 place 3")


@SECOND
def test_an_ignored_wish_a_guess_and_a_recovery_link(room, saved, phones_at):
    ana, _ = phones_at("ignored")
    assert "you can end the game alone" in ana.sees()

    _, ben, _ = phones_at("guessed")
    ben.play("1 allow")
    ben.does("/concede", number=1, seat=1)
    assert "Best reader: a watcher, with 1 of 1 right" in ben.sees("/games/1/recap")

    found = room.phone(saved["tables"]["recoverable"]["table"])
    assert found.client.post(saved["tables"]["recoverable"]["link"]).status_code == 303
    assert found.look(0).status_code == 200


@SECOND
@pytest.mark.parametrize("change", [('"version":2', '"version":3'), ('"hints"', '"clues"')])
def test_what_cannot_be_read_whole_is_not_read_as_a_default(room, phones_at, change):
    stored = table_json.encode(room.table(phones_at("lobby")[0]))
    with pytest.raises(msgspec.DecodeError):
        table_json.decode(stored.replace(*change), False, list, lambda table: table)
