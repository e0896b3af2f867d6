"""Long work lets the event loop go first."""

import threading
from io import BytesIO

import gevent
import pytest
from gevent.event import Event

from tests.games.long_games import long_game
from tests.support.rivalries import match_of
from webapp import threads
from webapp.games import coaching
from webapp.games.record import Record
from webapp.games.record_file import read_one_record
from webapp.games.review import Review
from webapp.serving.compiling import OffTheLoop
from webapp.tables.standings.results import result_of
from webapp.web.rendering.templating import Templates

MOVES = 300
END = long_game(MOVES)
RECORD = Record(("Ana", "Ben"), END, stopped=True, conceded=0)
LONG_WORK = {
    "reading a file": lambda: read_one_record(BytesIO(RECORD.to_json().encode())),
    "a recap": lambda: Review(END),
    "counting a result": lambda: result_of(
        match_of(1, END, {0: "Ana", 1: "Ben"}, stopped=True, conceded=0), 0
    ),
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

    thinking = gevent.spawn(threads.run_in_thread, beside_a_request)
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

    threads.run_in_thread(once_idle)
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
    assert threads.run_in_thread(templates.get_template, "home.html").name == "home.html"


# The queue


@pytest.fixture
def ask():
    """Asks for a turn, which is held until its `done` is set. `ask.begun` lists who has had one."""
    done, greenlets = {}, []

    def hold(name, asker, about):
        threads.ASKER.set(asker)
        with threads.turn(about or name):
            ask.begun.append(name)
            done[name].wait()

    def ask(name, asker, about=None):
        done[name] = Event()
        greenlets.append(gevent.spawn(hold, name, asker, about))
        gevent.idle()

    def finish(name):
        done[name].set()
        gevent.idle()

    ask.begun, ask.finish = [], finish
    yield ask
    gevent.killall(greenlets)


def test_one_address_never_has_every_turn_and_the_least_charged_goes_next(ask):
    greedy, busy, modest = (threads.Account(30, seconds) for seconds in (9, 5, 0))
    for name in "abc":
        ask(name, greedy)
    ask("d", busy)
    ask("e", busy)
    ask("f", modest)
    assert ask.begun == ["a", "b", "d"]
    for name in "adb":
        ask.finish(name)
    assert ask.begun[3:] == ["f", "e", "c"]


def test_turns_about_one_thing_do_not_overlap(ask):
    for name, about in ("a1", "b1", "c2"):
        ask(name, threads.Account(30), about)
    assert ask.begun == ["a", "c"]
    ask.finish("a")
    assert ask.begun == ["a", "c", "b"]


def test_long_work_naps_while_a_bot_thinks(naps):
    hub, done = gevent.get_hub(), threading.Event()

    def once_idle():
        while hub.gr_frame:
            pass
        Review(END)
        done.set()

    bot = gevent.spawn(threads.run_in_thread, done.wait)
    gevent.idle()
    threads.run_in_turn("a recap", once_idle)
    bot.get()
    assert len(naps) == MOVES
