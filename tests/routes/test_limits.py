import json
import secrets
from contextlib import ExitStack
from functools import partial

import pytest

from tests.games.deals import election, random_game, record_of
from tests.support.phone import import_table
from webapp.web.http.bodies import MOST_FIELDS

PLAIN_FORM = "application/x-www-form-urlencoded"
NEW_TABLE = {"game": "power", "company": "one_phone"}


def phone_at(room, address, table=None):
    phone = room.phone(table)
    phone.client.environ_base["REMOTE_ADDR"] = address
    return phone


def open_table(room, address):
    return phone_at(room, address).client.post("/tables", data=NEW_TABLE).status_code


@pytest.fixture
def stream():
    """Opens a phone's stream, keeps it open, and gives the status."""
    with ExitStack() as streams:
        yield lambda phone: streams.enter_context(phone.get("/events")).status_code


def test_request_size_even_where_the_body_is_not_needed(open_room):
    room = open_room(request_bytes=100)
    ana, _ = room.seat(election())
    assert ana.post("/pause", x="x" * 99).status_code == 413
    assert room.table(ana).this_game.hold is None
    assert ana.post("/pause", x="x" * 98).status_code == 200


def test_new_tables_for_each_address(open_room):
    room = open_room(new_tables_per_hour=2)
    assert [open_table(room, "192.0.2.1") for _ in range(3)] == [303, 303, 429]
    assert open_table(room, "192.0.2.2") == 303
    room.time.now += 3601
    assert open_table(room, "192.0.2.1") == 303


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:1::2", 429),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", 303),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", 303),
    ],
)
def test_an_ipv6_network_is_one_address(open_room, first, second, status):
    room = open_room(new_tables_per_hour=1)
    assert [open_table(room, first), open_table(room, second)] == [303, status]


def test_a_guesser_learns_nothing_more_while_the_seated_play_on(open_room):
    room = open_room(wrong_codes_per_minute=2)
    ana, _ = room.seat(election())
    guesser = room.phone(ana.table)
    guesses = ("/t/CCCCC", "/join?code=nonsense", "/t/DDDDD/events", ana.table)
    assert [guesser.client.get(path).status_code for path in guesses] == [404, 404, 429, 429]
    ana.play(election().legal[0])
    assert phone_at(room, "192.0.2.2", ana.table).get().status_code == 200
    room.time.now += 61
    assert guesser.get().status_code == 200


def test_moves_for_each_phone(open_room):
    room = open_room(moves_per_minute=2)
    ana, ben = room.seat(election())  # Taking the seat was one.
    ana.post("/here")
    refused = ana.move(election().legal[0])
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "60")
    assert "Too many taps" in refused.text
    assert ben.post("/here").status_code == 204
    room.time.now += 61
    ana.play(election().legal[0])


def test_reactions_and_nudges_for_each_phone(open_room):
    ana, ben = open_room(reactions_per_minute=1).seat(election())
    assert ana.post("/react", reaction="bravo").status_code == 200
    assert ana.post("/react", reaction="bravo").status_code == ana.post("/nudge").status_code == 429
    assert ben.post("/nudge").status_code == 200
    ana.play(election().legal[0])


def test_watchers_who_poll_share_an_allowance_that_is_not_the_players(open_room):
    room = open_room(views_per_minute=2)
    ana, ben = room.seat(election())
    assert [room.phone(ana.table).get().status_code for _ in range(3)] == [200, 200, 429]
    assert [ana.get().status_code for _ in range(3)] == [200, 200, 429]
    assert ben.get().status_code == 200


def test_watchers_for_each_table_never_keep_a_player_out(open_room, stream):
    room = open_room(watchers_per_table=2)
    (ana, _), (elsewhere, _) = room.seat(election()), room.seat(election())
    assert [stream(room.phone(ana.table)) for _ in range(3)] == [200, 200, 429]
    assert stream(ana) == stream(room.phone(elsewhere.table)) == 200


def test_streams_for_each_phone_and_in_all(open_room, stream):
    ana, ben = open_room(streams_per_phone=2, streams_in_all=3).seat(election())
    assert [stream(ana) for _ in range(3)] == [200, 200, 429]
    assert [stream(ben) for _ in range(2)] == [200, 429]
    ana.play(election().legal[0])


def test_two_hundred_phones_at_one_address_can_each_open_a_table(room):
    assert {open_table(room, "192.0.2.1") for _ in range(200)} == {303}


def test_streams_for_each_address(open_room, stream):
    room = open_room(streams_per_address=2)
    ana, _ = room.seat(election())
    assert [stream(phone_at(room, "192.0.2.1", ana.table)) for _ in range(3)] == [200, 200, 429]
    assert stream(ana) == 200


def test_one_address_cannot_keep_all_of_a_table_s_places_for_watchers(open_room, stream):
    room = open_room(watchers_per_table=4)
    ana, _ = room.seat(election())
    greedy, other = (partial(phone_at, room, each, ana.table) for each in ("192.0.2.1", "::1"))
    assert [stream(greedy()) for _ in range(5)] == [200, 200, 200, 200, 429]
    assert [stream(other()) for _ in range(3)] == [200, 200, 429]
    assert len(room.services.hub) == 4


def with_cookie(phone):
    phone.client.set_cookie("phone", secrets.token_urlsafe(24))
    return phone


def test_a_busy_watcher_spends_only_its_own_views(open_room):
    room = open_room(views_per_minute=2)
    ana, _ = room.seat(election())
    busy, quiet = (with_cookie(room.phone(ana.table)) for _ in range(2))
    assert [busy.get().status_code for _ in range(20)] == [200] * 2 + [429] * 18
    assert quiet.get().status_code == room.phone(ana.table).get().status_code == 200


def test_nor_does_changing_its_cookie_spend_another_address_s(open_room):
    room = open_room(views_per_minute=2)
    ana, _ = room.seat(election())
    views = [with_cookie(room.phone(ana.table)).get().status_code for _ in range(8)]
    assert views == [200] * 6 + [429] * 2
    assert ana.get().status_code == phone_at(room, "192.0.2.2", ana.table).get().status_code == 200


def test_one_guest_s_wrong_codes_shut_out_nobody_else(room):
    host = room.phone().open_table("power", "own_phones")
    clumsy = room.phone(host.table)
    tries = [clumsy.client.get("/join?code=CCCCC").status_code for _ in range(100)]
    assert tries == [404] * 20 + [429] * 80
    assert clumsy.get().status_code == 429
    room.phone(host.table).join("Ben")


def test_a_guesser_who_changes_phones_is_stopped_and_a_seat_link_still_works(room):
    path, [link, _] = import_table(room.store, election())
    tries = [with_cookie(room.phone("/t/CCCCC")).get().status_code for _ in range(61)]
    assert tries == [404] * 60 + [429]
    newcomer = room.phone()
    right, wrong = (newcomer.client.get(f"{each}/seats/guess") for each in (path, "/t/CCCCC"))
    assert right.status_code == wrong.status_code == 429
    assert newcomer.client.get(link).status_code == 200
    assert newcomer.take_seat(link).get().status_code == 200


@pytest.mark.parametrize("path", ["/tables", "/records"])
@pytest.mark.parametrize("encoding", [PLAIN_FORM, "multipart/form-data"])
def test_fields_in_a_form(open_room, path, encoding):
    client = open_room(request_bytes=100_000).phone().client
    statuses = [
        client.post(path, data=dict.fromkeys(map(str, range(count)), ""), content_type=encoding)
        for count in (MOST_FIELDS, MOST_FIELDS + 1)
    ]
    assert [each.status_code for each in statuses] == [422, 413]


def test_a_large_form_is_read_and_its_place_given_back_whatever_the_answer(open_room):
    client = open_room(uploads_in_all=1).phone().client
    *_, finished = random_game("power", 2, {}, seed=1)
    record = {"record": json.dumps(record_of(finished)) + " " * 20_000}
    crowded = dict.fromkeys(map(str, range(9000)), "")
    forms = [record, crowded, {"record": "x" * 20_000}, record]
    answers = [client.post("/records", data=form, follow_redirects=True) for form in forms]
    assert [each.status_code for each in answers] == [200, 413, 422, 200]


def test_a_clock_that_steps_back_locks_nobody_out(open_room):
    room = open_room(reactions_per_minute=1)
    ana, _ = room.seat(election())
    ana.does("/nudge")
    room.time.now -= 3600
    ana.does("/nudge")
