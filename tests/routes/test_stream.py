import re

from tests.games.deals import election
from webapp.routes import stream


def revision(message):
    assert re.fullmatch(rb"data: [^\r\n]+\n\n", message)
    return int(re.search(rb'data-revision="(\d+)"', message)[1])


def test_the_screen_comes_at_once_and_again_after_each_change(room):
    ana, ben = room.seat(election())
    with ben.get("/events") as response:
        assert response.mimetype == "text/event-stream"
        messages = response.iter_encoded()
        first = revision(next(messages))
        ana.play(election().legal[0])
        assert revision(next(messages)) == first + 1


def test_a_slow_reader_skips_to_the_latest_screen_and_then_is_pinged(room, monkeypatch):
    monkeypatch.setattr(stream, "_PING_EVERY", 0.01)
    ana, ben = room.seat(election())
    with ben.get("/events") as response:
        messages = response.iter_encoded()
        next(messages)
        for path in ("/pause", "/resume", "/pause"):
            ana.post(path)
        assert revision(next(messages)) == room.table(ana).revision
        assert next(messages).startswith(b"event: ping")


def test_an_open_stream_holds_no_connection_and_a_closed_one_no_place(room):
    ana, _ = room.seat(election())
    with ana.get("/events") as response:
        next(response.iter_encoded())
        assert room.store.engine.pool.checkedout() == 0
        assert len(room.services.hub) == 1
    assert len(room.services.hub) == 0


def test_deleting_the_table_says_goodbye(room):
    host = room.phone().open_table("power")
    with host.get("/events") as response:
        host.post("/delete")
        assert list(response.iter_encoded())[-1].startswith(b"event: bye")


def test_head_takes_no_place(room):
    ana, _ = room.seat(election())
    assert ana.client.head(f"{ana.table}/events").status_code == 200
    assert len(room.services.hub) == 0


def test_a_page_that_is_up_to_date_is_not_sent_its_screen_again(room):
    ana, ben = room.seat(election())
    now = room.table(ana).revision
    for other in (now - 1, now + 1, "nonsense"):
        with ben.get(f"/events?since={other}") as response:
            assert revision(next(response.iter_encoded())) == now
    with ben.get(f"/events?since={now}") as response:
        messages = response.iter_encoded()
        assert next(messages).startswith(b"event: ping")
        ana.play(election().legal[0])
        assert revision(next(messages)) == now + 1
