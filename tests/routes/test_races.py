"""Taps that reach the real server at the same moment."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.games.deals import power
from tests.support.phone import Phone
from tests.support.server import Server

HANDS = ("banker ceo", "lawyer politician", "businessman ceo", "lawyer banker", "politician ceo")


@pytest.fixture
def server(tmp_path, database_url, room):
    """Shares the room's database, and its time, so that no countdown is found overdue."""
    room.time.now = time.time()
    with Server(tmp_path, database_url) as server:
        yield server


def at_once(server, prompt, taps):
    """Each tap is a phone and its move, sent on a connection of its own. Returns the statuses."""
    start = Barrier(len(taps))

    def send(phone, move):
        with server.client() as client:
            client.cookies["phone"] = phone.client.get_cookie("phone").value
            start.wait()
            return Phone(client, phone.table).move(move, prompt).status_code

    with ThreadPoolExecutor(len(taps)) as pool:
        return list(pool.map(send, *zip(*taps, strict=True)))


def moves(room, phone):
    return room.table(phone).match.position.moves


def test_twenty_copies_of_one_move_make_one_move(room, server):
    ana, _ = room.seat(power())
    assert sorted(at_once(server, ana.prompt, [(ana, "0 collect")] * 20)) == [200] + [409] * 19
    assert moves(room, ana)[1:] == ("0 collect",)


def test_simultaneous_calls_make_one_call(room, server):
    ana, *others = room.seat(power(HANDS, ["0 politician"]))
    taps = [(phone, f"{seat} call") for seat, phone in enumerate(others, 1)]
    statuses = at_once(server, ana.prompt, taps)
    assert sorted(statuses) == [200, 409, 409, 409]
    assert moves(room, ana)[2:] == (taps[statuses.index(200)][1],)


def test_allows_never_void_a_call_that_comes_with_them(room, server):
    for caller in range(1, 5):
        ana, *others = room.seat(power(HANDS, ["0 politician"]))
        answers = [f"{seat} {'call' if seat == caller else 'allow'}" for seat in range(1, 5)]
        statuses = at_once(server, ana.prompt, list(zip(others, answers, strict=True)))
        assert statuses[caller - 1] == 200
        assert moves(room, ana)[-1] == f"{caller} call"
