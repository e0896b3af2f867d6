"""Whatever needs a phone reaches it, by push and on the home page."""

import pytest
from sqlalchemy import update

from tests.games.deals import election
from tests.routes.notifications.duels import BENS_TURN, change, duel, wait
from tests.support.phone import soup, words
from webapp.storage.phone_models import MessageRow


def at_home(phone):
    page = soup(phone.client.get("/"))
    entry = page.select_one("#my-lists [data-stage]")
    return entry["data-stage"], int(page.select_one("#my-lists")["data-turns"]), words(entry)


def ask_to_end(room, ana):
    change(room, ana, apart=True)
    ana.does("/end", number=1)


def offer_a_rematch(room, ana):
    ana.does("/concede", number=1, seat=0)
    ana.does("/rematch", number=2)


@pytest.mark.parametrize(
    ("act", "said", "stage", "count"),
    [
        (ask_to_end, "Ana would like to end this game. It would count for nobody.", "asked", 1),
        (
            lambda _, ana: ana.set_up(hints="true"),
            "A request from Ana to change a setting is waiting for you.",
            "asked",
            1,
        ),
        (offer_a_rematch, "A rematch is on offer from Ana", "asked", 1),
        (lambda _, ana: ana.does("/pause", number=1), "Paused by Ana.", "waiting", 0),
        (lambda _, ana: ana.does("/nudge"), "👋 Ben, you have a nudge from Ana.", "your_turn", 1),
    ],
)
def test_the_push_and_the_home_page_say_the_same(room, service, act, said, stage, count):
    ana, ben, browser = duel(room, service)
    anas = service.subscribe(ana)
    ana.play("0 collect")
    act(room, ana)
    wait(room, 5)
    assert [(each["body"], each["turns"]) for each in browser.messages] == [(said, count)]
    assert at_home(ben)[:2] == (stage, count)
    assert said in at_home(ben)[2]
    assert not anas.requests
    assert at_home(ana)[1] == 0


def test_a_friend_who_sits_down_is_told_to_whoever_sent_the_link(room, service):
    ana = room.phone().open_table("power", "own_phones")
    browser = service.subscribe(ana)
    room.leave(ana)
    room.phone(ana.table).post("/join", name="Ben")
    wait(room, 5)
    assert browser.bodies == ["Ben has sat down."]


def test_a_request_for_a_seat_goes_to_its_player_and_to_whoever_could_approve(room, service):
    ana, ben, browser = duel(room, service)
    anas = service.subscribe(ana)
    room.leave(ben, here=[ana])
    room.wait(200, [ana])
    room.phone(ana.table).does("/players/1/ask", name="Ben")
    wait(room, 5)
    assert browser.bodies == anas.bodies == ["Another phone asks for Ben’s seat."]
    assert at_home(ben)[:2] == ("asked", 1)
    ana.does("/players/1/approve")
    wait(room, 26, [ana])
    assert browser.bodies[-1] == "Ben’s seat moved to another phone."
    assert at_home(ben)[:2] == ("asked", 1)


def test_apart_a_rematch_that_did_not_wait_is_told_too(room, service):
    ana, ben = room.seat(election())
    browser = service.subscribe(ben)
    change(room, ana, apart=True)
    ben.does("/concede", number=1, seat=1)
    room.leave(ben, here=[ana])
    ana.does("/rematch", number=2)
    wait(room, 1)
    assert browser.bodies == ["A new game from Ana has begun."]


def test_a_turn_is_not_lost_behind_a_request_that_was_withdrawn(room, service):
    ana, _, browser = duel(room, service)
    ana.play("0 collect")
    ask_to_end(room, ana)
    ana.does("/play-on", number=1)
    wait(room, 5)
    assert browser.bodies == [BENS_TURN]


def test_a_message_that_a_release_queued_is_sent(room, service):
    ana, _, browser = duel(room, service)
    ana.play("0 collect")
    old = '{"kind":"turn","game":"power","title":"Old","name":"Ben","others":["Ana"]}'
    room.store.transact(lambda db: db.execute(update(MessageRow).values(notification=old)))
    wait(room, 5)
    assert [(each["title"], each["body"]) for each in browser.messages] == [("Old", BENS_TURN)]


def test_apart_a_seats_own_phone_is_told_a_day_before_it_could_move(room, service):
    ana, ben, browser = duel(room, service)
    change(room, ana, apart=True)
    room.leave(ben, here=[ana])
    ana.play("0 collect")
    wait(room, 3 * 86_400, [ana], step=86_400)
    ana.does("/players/1/ask")
    ana.does("/players/1/approve")
    wait(room, 5, [ana])
    assert browser.bodies[-1] == "Another phone asks for Ben’s seat."
    assert at_home(ben)[0] == "asked"
    wait(room, 86_000, [ana], step=86_000)
    ben.does("/players/1/refuse")
    assert (len(room.table(ana).phones), room.table(ana).requests) == (2, ())
