"""The words that a move can carry."""

import logging

import pytest

from tests.routes.notifications.duels import BENS_TURN, change, duel, wait
from tests.support.phone import soup, words

NOTE = "<b>Beat</b> that & weep %(x)s"


@pytest.fixture
def couple(room, service):
    ana, ben, browser = duel(room, service)
    change(room, ana, apart=True)
    room.leave(ben, here=[ana])
    return ana, ben, browser


def move(room, phone, move, **fields):
    return phone.post("/moves", move=move, prompt=room.table(phone).match.prompt, **fields)


@pytest.mark.both_databases
def test_a_note_is_text_beside_its_move_in_the_notification_and_at_home(room, couple):
    ana, ben, browser = couple
    move(room, ana, "0 collect", note=NOTE)
    wait(room, 1)
    room.store.forget_all()
    assert browser.bodies == [f"{BENS_TURN}\nAna: {NOTE}"]
    assert NOTE in words(soup(ben.client.get("/")))
    assert f"Ana collected $2. Ana: {NOTE}" in words(ben.page().select_one("#missed"))
    ben.play("1 collect")
    assert NOTE not in ben.sees()
    assert f"Ben collected $2.Ana: {NOTE}Ana collected $2." in ben.sees("/log")


def test_nobody_else_sees_a_note_and_no_record_has_it(room, couple, caplog):
    caplog.set_level(logging.DEBUG)
    ana, _, _ = couple
    watcher, latecomer = room.phone(ana.table), room.phone(ana.table).join("Cy")
    move(room, ana, "0 collect", note="zebra")
    ana.does("/note", note="zebra too")
    pages = [each.get(path) for each in (watcher, latecomer) for path in ("", "/log")]
    pages += [latecomer.client.get("/"), ana.get("/tv")]
    ana.does("/concede", number=1, seat=0)
    pages += [ana.get(path) for path in ("/games/1.json", "/games.jsonl", "/games/1/recap")]
    assert [(each.status_code, "zebra" in each.text) for each in pages] == [(200, False)] * 9
    assert "zebra" not in caplog.text


def test_a_note_that_cannot_be_sent_stops_its_move(room, couple):
    ana, ben, browser = couple
    assert move(room, ana, "0 collect", note="x" * 81).status_code == 422
    assert move(room, ana, "0 collect", note="👩‍👩‍👧‍👧" * 80).status_code == 200
    wait(room, 1)
    assert len(browser.messages) == 1
    change(room, ana, apart=False)
    assert move(room, ben, "1 collect", note="Hi").status_code == 422
    assert move(room, ben, "1 collect", note=" ").status_code == 200


def test_without_javascript_a_note_is_kept_for_the_next_move_and_only_that(room, couple):
    ana, ben, _ = couple
    ana.does("/note", note="Soon")
    assert ana.page().select_one("#note")["value"] == "Soon"
    assert "Soon" not in ben.get().text
    for phone, each in [(ana, "0 collect"), (ben, "1 collect"), (ana, "0 collect")]:
        phone.play(each)
    assert ben.sees("/log").count("Soon") == 1
