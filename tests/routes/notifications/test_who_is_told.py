"""Who is told what, and when."""

import pytest

from tests.games.deals import election, power
from tests.routes.notifications.duels import BENS_TURN, NAMES, change, duel, play, wait
from tests.support.phone import Stream, soup


def test_a_phone_that_is_away_is_told_at_once_and_only_once(room, service):
    ana, ben, browser = duel(room, service)
    room.leave(ben, here=[ana])
    ana.play("0 collect")
    assert not browser.requests  # The move did not wait for it.
    room.services.push_sender.tick()
    [message] = browser.messages
    assert (message["title"], message["body"]) == (f"POWER · {ben.table[3:]}", BENS_TURN)
    assert message["data"] == {"url": ben.table}
    assert message["turns"] == 1
    ana.does("/react", reaction="bravo")
    wait(room, 200, step=10)
    assert len(browser.requests) == 1


def test_a_message_is_signed_with_the_key_that_the_page_gave_out(room, service):
    ana, ben, browser = duel(room, service)
    key = soup(ben.client.get("/notifications")).select_one("[data-key]")["data-key"]
    ana.play("0 collect")
    wait(room, 4)
    signer, claims = browser.signed(browser.requests[0])
    assert (signer, claims["sub"]) == (key, "mailto:postmaster@localhost")


def test_someone_who_moves_and_locks_is_told_of_a_quick_answer(room, service):
    ana, ben, browser = duel(room, service)
    ana.play("0 collect")
    wait(room, 5)
    ben.play("1 collect")
    ben.post("/here", leaving="yes")
    ana.play("0 collect")
    wait(room, 4)
    assert room.table(ben).away_since == {}
    assert browser.bodies == [BENS_TURN, BENS_TURN]


def test_a_page_that_is_locked_just_as_the_turn_comes_has_not_shown_it(room, service):
    ana, ben, browser = duel(room, service)
    with Stream(ben):
        ana.play("0 collect")
        wait(room, 2)
    ben.post("/here", leaving="yes")
    wait(room, 15)
    assert browser.bodies == [BENS_TURN]


@pytest.mark.parametrize("sign", [{}, {"leaving": "yes"}])
def test_a_page_that_was_open_is_told_nothing(room, service, sign):
    ana, ben, browser = duel(room, service)
    with Stream(ben):
        ana.play("0 collect")
        wait(room, 30)
        ben.post("/here", **sign)
    wait(room, 200, step=10)
    assert not browser.requests


def test_a_page_that_polls_is_told_nothing(room, service):
    ana, ben, browser = duel(room, service)
    ana.play("0 collect")
    ben.get()
    wait(room, 100, step=10)
    assert not browser.requests


def test_a_phone_that_died_with_its_stream_open_is_told_once_it_is_away(room, service):
    ana, ben, browser = duel(room, service)
    with Stream(ben):
        ana.play("0 collect")
        wait(room, 60, step=5)
        assert not browser.requests
        wait(room, 25, step=5)
    assert browser.bodies == [BENS_TURN]


def test_a_stream_to_another_process_holds_the_message(room, open_room, service):
    ana, ben, browser = duel(room, service)
    other = open_room(push_origins=service.origin)
    there = other.phone(ben.table)
    there.client.set_cookie("phone", ben.client.get_cookie("phone").value)
    with Stream(there):
        ana.play("0 collect")
        for _ in range(30):
            wait(room, 1)
            other.services.push_sender.tick()
    assert not browser.requests


def test_claims_are_told_once_until_the_phone_looks_and_a_turn_is_told_anyway(room, service):
    hands = ("banker ceo", "lawyer politician", "banker businessman")
    ana, ben, cy = room.seat(power(hands), players=NAMES)
    change(room, ana, countdown=10)
    browser = service.subscribe(cy)
    room.leave(cy, here=[ana, ben])
    ana.play("0 banker")
    wait(room, 12, here=[ana, ben])
    ben.play("1 banker")
    wait(room, 12, here=[ana, ben])
    assert browser.bodies == [
        "Cy, the table is waiting for your answer.",
        "Cy, it’s your turn against Ana and Ben.",
    ]
    assert "banker" not in str(browser.messages).lower()


def test_a_question_that_has_closed_is_not_sent(room, service):
    hands = ("banker ceo", "lawyer politician", "banker businessman")
    ana, ben, cy = room.seat(power(hands), players=NAMES)
    browser = service.subscribe(cy)
    ana.play("0 banker")
    ben.play("1 call")
    wait(room, 10)
    assert not browser.requests


def test_a_nudge_goes_to_whoever_is_waited_for(room, service):
    ana, _, browser = duel(room, service)
    anas = service.subscribe(ana)
    ana.play("0 collect")
    for _ in range(3):
        wait(room, 5)
        ana.does("/nudge")
    wait(room, 5)
    assert browser.bodies == [BENS_TURN, "👋 Ben, you have a nudge from Ana."]
    assert not anas.requests
    assert len({each.headers["Topic"] for each in browser.requests}) == 1
    assert len({each["tag"] for each in browser.messages}) == 1
    assert ana.table[3:] not in str(browser.requests[0].headers)


def test_playing_apart_each_nudge_is_sent(room, service):
    ana, ben, browser = duel(room, service)
    change(room, ana, apart=True)
    room.leave(ben)
    ana.play("0 collect")
    for _ in range(2):
        ana.does("/nudge")
        wait(room, 3700, step=3700)
    assert browser.bodies == ["👋 Ben, you have a nudge from Ana."] * 2


def test_the_result_replaces_a_turn_that_was_not_sent_yet(room, service):
    ana, _, browser = duel(room, service)
    anas = service.subscribe(ana)
    change(room, ana, title="<b>Us</b> & co")
    ana.play("0 collect")
    ana.does("/concede", number=1, seat=0)
    wait(room, 10)
    assert [(each["title"], each["body"]) for each in browser.messages] == [
        ("<b>Us</b> & co", "Ben wins!")
    ]
    assert not anas.requests


def test_a_name_stays_text(room, service):
    ana, ben = room.seat(election(first=0), players=["<i>A&", "B'en"])
    browsers = [service.subscribe(each) for each in (ana, ben)]
    move = room.table(ana).match.position.legal[0]
    play(room, (ana, ben)[int(move[0])], move)
    wait(room, 5)
    assert browsers[1].bodies == ["B'en, it’s your turn against <i>A&."]


def test_knocks_are_told_once_until_the_phone_looks_and_so_is_a_deletion(room, service):
    ana, ben, browser = duel(room, service)
    ana.does("/concede", number=1, seat=0)
    ana.does("/lock")
    wait(room, 5)
    room.leave(ben, here=[ana])
    earlier = len(browser.messages)
    for name in ("Cy", "Di"):
        room.phone(ana.table).post("/join", name=name)
        wait(room, 1)
    ana.does("/delete")
    wait(room, 1)
    told = [message["body"] for message in browser.messages[earlier:]]
    assert told == ["Cy is knocking.", f"{NAMES[0]} deleted it, with its score and its games."]
