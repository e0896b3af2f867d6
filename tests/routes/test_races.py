"""Taps that arrive at the same moment."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import gevent
import pytest
from gevent.event import Event

from tests.games.deals import power
from tests.support.phone import Phone
from tests.support.server import Server
from webapp.storage.store import Store
from webapp.tables.seats import seating

pytestmark = pytest.mark.both_databases

HANDS = ("banker ceo", "lawyer politician", "businessman ceo", "lawyer banker", "politician ceo")


def interleaved(tasks):
    """No task writes until every one has read the table and decided what to write."""
    update, decided, everyone = Store._update, set(), Event()

    def wait_for_the_rest(store, before, after):
        decided.add(gevent.getcurrent())
        if len(decided) == len(tasks):
            everyone.set()
        assert everyone.wait(20), "One of them never came to write."
        return update(store, before, after)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Store, "_update", wait_for_the_rest)
        return [each.get() for each in [gevent.spawn(task) for task in tasks]]


def forced(prompt, taps):
    sent = [partial(phone.move, move, prompt) for phone, move in taps]
    return [response.status_code for response in interleaved(sent)]


def over_sockets(server, prompt, taps):
    start = Barrier(len(taps))

    def send(phone, move):
        with server.client() as client:
            client.cookies["phone"] = phone.client.get_cookie("phone").value
            start.wait()
            return Phone(client, phone.table).move(move, prompt).status_code

    with ThreadPoolExecutor(len(taps)) as pool:
        return list(pool.map(send, *zip(*taps, strict=True)))


@pytest.fixture(params=["forced", pytest.param("over sockets", marks=pytest.mark.slow)])
def at_once(request, tmp_path, database_url, room):
    """Sends taps, each a phone and its move, and returns the statuses.

    A real server on SQLite takes each request whole, so there only the forced ones truly race.
    """
    if request.param == "forced":
        yield forced
        return
    room.time.now = time.time()  # The server's, so that no countdown is found overdue.
    with Server(tmp_path, database_url) as server:
        yield partial(over_sockets, server)


def moves(room, phone):
    return room.table(phone).match.position.moves


def test_twenty_copies_of_one_move_make_one_move(room, at_once):
    ana, _ = room.seat(power())
    assert sorted(at_once(ana.prompt, [(ana, "0 collect")] * 20)) == [200] + [409] * 19
    assert moves(room, ana)[1:] == ("0 collect",)


def test_simultaneous_calls_make_one_call(room, at_once):
    ana, *others = room.seat(power(HANDS, ["0 politician"]))
    taps = [(phone, f"{seat} call") for seat, phone in enumerate(others, 1)]
    statuses = at_once(ana.prompt, taps)
    assert sorted(statuses) == [200, 409, 409, 409]
    assert moves(room, ana)[2:] == (taps[statuses.index(200)][1],)


def test_allows_never_void_a_call_that_comes_with_them(room, at_once):
    for caller in range(1, 5):
        ana, *others = room.seat(power(HANDS, ["0 politician"]))
        answers = [f"{seat} {'call' if seat == caller else 'allow'}" for seat in range(1, 5)]
        statuses = at_once(ana.prompt, list(zip(others, answers, strict=True)))
        assert statuses[caller - 1] == 200
        assert moves(room, ana)[-1] == f"{caller} call"


def test_changes_that_store_no_move_do_not_overwrite_each_other(room, open_room):
    code = room.store.open("power", partial(seating.seat_person, name="Ana", phone=None)).code
    stores = {"Ben": room.store, "Cy": room.store, "Di": open_room().store}
    interleaved(
        [
            partial(store.change, code, partial(seating.seat_person, name=name, phone=None))
            for name, store in stores.items()
        ]
    )
    assert [player.name for player in room.store.get(code).players] == ["Ana", "Ben", "Cy", "Di"]
