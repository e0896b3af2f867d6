"""What one address can make the server do, keep in memory or store."""

import json
from itertools import count
from types import SimpleNamespace

import gevent
import pytest
from flask import request

from tests.games.deals import election, power, record_of
from tests.games.long_games import long_game
from tests.support.phone import HTMX, soup, words
from webapp import threads
from webapp.games import coaching
from webapp.storage.engine.disk_reserve import Reserve
from webapp.storage.standings import backfill
from webapp.web.http import admission

ELSEWHERE = {"environ_base": {"REMOTE_ADDR": "192.0.2.2"}}
NEW_TABLE = {"game": "power", "company": "one_phone"}


# Long work


def test_a_game_too_long_to_coach_cannot_be_tried_again(room, monkeypatch):
    monkeypatch.setattr(coaching, "MOST_MOVES", 10)
    form = {"record": json.dumps(record_of(long_game(12), stopped=True)), "seat": 0, "move": 2}
    client = room.phone().client
    refused = client.post("/records/practice", data=form)
    assert refused.status_code == 422
    assert "too long to coach" in words(soup(refused))
    assert "Try it again" not in client.post("/records", data=form).text


def test_a_long_game_takes_several_places_in_the_cache(open_room):
    room = open_room(cached_tables=4)
    phones = [room.seat(position)[0] for position in (power(), power(), long_game(450))]
    assert [f"/t/{code}" for code in room.store._cache] == [each.table for each in phones[1:]]


def test_many_visits_to_the_standings_replay_a_long_game_once(room, monkeypatch):
    ana, _ = room.seat(long_game(400))
    ana.does("/concede", number=1, seat=0)
    replays, read = [], backfill._read
    monkeypatch.setattr(backfill, "_read", lambda *each: replays.append(1) or read(*each))
    visits = [gevent.spawn(room.phone(ana.table).sees, "/rivalry") for _ in range(8)]
    assert not any("yet to be counted" in visit.get() for visit in visits)
    assert len(replays) == 1


def test_long_work_is_charged_to_the_address_that_asked(open_room, monkeypatch):
    monkeypatch.setattr(threads, "time", SimpleNamespace(thread_time=count().__next__))
    room = open_room(work_seconds=2)  # Each piece of work now seems to take a second.
    (ana, _), (playing, _) = room.seat(power()), room.seat(power())
    ana.does("/concede", number=1, seat=0)
    assert [ana.get("/games/1/recap").status_code for _ in range(3)] == [200, 200, 429]
    assert ana.get("/games/1/coach").status_code == 429
    playing.play("0 collect")
    assert ana.get("/games/1/recap", **ELSEWHERE).status_code == 200
    room.time.now += 301
    assert ana.get("/games/1/recap").status_code == 200


# Pages


def test_an_address_has_so_many_pages_and_its_players_have_their_own(open_room):
    room = open_room(pages_per_ten_minutes=5)
    ana, ben = room.seat(power())
    room.time.now += 601
    stranger, prompt = room.phone(""), ana.prompt
    asked = [stranger.get("/rules/power", headers=HTMX).status_code for _ in range(6)]
    assert asked == [200] * 5 + [429]
    assert stranger.get("/healthz").status_code == stranger.get("/", **ELSEWHERE).status_code == 200
    assert [ben.get().status_code for _ in range(5)] == [200] * 4 + [429]
    assert ana.move("0 collect", prompt).status_code == ben.get(headers=HTMX).status_code == 200


def test_a_post_from_another_site_never_replaces_the_cookie_that_it_came_without(room):
    path = room.seat(power())[0].table
    answer = room.phone().client.post(f"{path}/join", headers={"Sec-Fetch-Site": "cross-site"})
    assert (answer.status_code, answer.headers.get("Set-Cookie")) == (403, None)


def test_in_a_crowd_a_move_goes_first_and_another_address_does_not_wait_for_it_all(open_room):
    room, served = open_room(), []
    room.app.before_request(lambda: served.append(request.path))
    ana, _ = room.seat(power())
    prompt = ana.prompt
    served.clear()
    asked = [gevent.spawn(room.phone("").get, "/") for _ in range(10)]
    asked.append(gevent.spawn(room.phone("").get, "/rules/power", **ELSEWHERE))
    asked.append(gevent.spawn(ana.move, "0 collect", prompt))
    assert {each.get().status_code for each in asked} == {200}
    assert served[0] == f"{ana.table}/moves"
    assert served.index("/rules/power") <= 3


def test_only_so_many_wait_in_line(room, monkeypatch):
    monkeypatch.setattr(admission, "_MOST_WAITING", 2)
    asked = [gevent.spawn(room.phone("").get, "/", **each) for each in ({}, {}, {}, ELSEWHERE)]
    assert [each.get().status_code for each in asked] == [200, 200, 429, 200]


# Storage


def test_an_address_that_has_stored_its_share_can_finish_games_but_not_begin_them(open_room):
    room = open_room(stored_megabytes_per_day=1)
    (playing, other), lobby = room.seat(power()), room.phone().open_table("power")
    spend = room.services.limits.stored.spend
    spend("127.0.0.1", 990_000)
    for number in (1, 2):
        lobby.set_up(f"deal {number}")
        lobby.does("/end", number=number)
    assert lobby.post("/setup", do="deal 3").status_code == 429
    assert lobby.client.post("/tables", data=NEW_TABLE).status_code == 429
    assert lobby.client.post("/tables", data=NEW_TABLE, **ELSEWHERE).status_code == 303
    playing.play("0 collect")
    spend("127.0.0.1", 1_000_000, leeway=2)
    assert other.move("1 collect").status_code == 429
    room.time.now += 86_401
    other.play("1 collect")


def test_on_a_disk_that_is_nearly_full_new_games_are_refused_and_moves_are_not(room, monkeypatch):
    (ana, _), lobby = room.seat(election()), room.phone().open_table("power")
    monkeypatch.setattr(Reserve, "disk_bytes", 1_000_000_000)
    monkeypatch.setattr(Reserve, "free_bytes", 90_000_000)
    for refused in (ana.client.post("/tables", data=NEW_TABLE), lobby.post("/setup", do="deal 1")):
        assert refused.status_code == 429
        assert "no room for new games" in refused.text
    ana.play(election().legal[0])
    assert ana.client.get("/healthz").status_code == 200


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
@pytest.mark.parametrize(("megabytes", "status"), [(1, 429), (10_000, 303)])
def test_postgresql_is_told_how_much_room_it_has(open_room, megabytes, status):
    client = open_room(database_megabytes=megabytes).phone().client
    assert client.post("/tables", data=NEW_TABLE).status_code == status
