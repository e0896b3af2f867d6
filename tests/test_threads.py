"""Long work lets the event loop go first."""

import threading
from io import BytesIO

import gevent
import pytest

from tests.games.long_games import long_game
from webapp import threads
from webapp.games import coaching
from webapp.games.record import Record
from webapp.games.record_file import read_one_record
from webapp.games.review import Review
from webapp.serving.compiling import OffTheLoop
from webapp.tables.results import result_of
from webapp.web.templating import Templates

MOVES = 300
END = long_game(MOVES)
RECORD = Record(("Ana", "Ben"), END, stopped=True, conceded=0)
LONG_WORK = {
    "reading a file": lambda: read_one_record(BytesIO(RECORD.to_json().encode())),
    "a recap": lambda: Review(END),
    "counting a result": lambda: result_of(RECORD, 0),
    "coaching": lambda: list(coaching.steps(END)),
}


@pytest.fixture
def naps(monkeypatch):
    taken = []
    monkeypatch.setattr(threads, "_sleep", taken.append)
    return taken


@pytest.mark.parametrize("work", LONG_WORK.values(), ids=LONG_WORK)
def test_long_work_naps_before_each_move_while_the_loop_is_busy(naps, work):
    started, busy, done = threading.Event(), threading.Event(), threading.Event()

    def beside_a_request():
        started.set()
        busy.wait()
        try:
            work()
        finally:
            done.set()

    thinking = gevent.spawn(threads.think, beside_a_request)
    while not started.is_set():
        gevent.sleep(0.001)
    busy.set()
    done.wait()  # Unpatched, so this greenlet keeps the loop meanwhile.
    thinking.get()
    assert len(naps) == MOVES


def test_it_takes_no_nap_while_the_loop_is_idle(naps):
    hub = gevent.get_hub()

    def once_idle():
        while hub.gr_frame:
            pass
        return Review(END)

    threads.think(once_idle)
    assert naps == []


def test_a_template_is_compiled_once_and_off_the_loop(monkeypatch):
    templates, compiled_on = Templates(autoescape=True), []
    templates.loader, compile_ = OffTheLoop(), templates.compile

    def watched(*args):
        compiled_on.append(threading.get_native_id())
        return compile_(*args)

    monkeypatch.setattr(templates, "compile", watched)
    askers = [gevent.spawn(templates.get_template, "notice.html") for _ in range(5)]
    assert [each.get().name for each in askers] == ["notice.html"] * 5
    assert len(compiled_on) == 1
    assert compiled_on != [threading.get_native_id()]
    assert threads.think(templates.get_template, "home.html").name == "home.html"
