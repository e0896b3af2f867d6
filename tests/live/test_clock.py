from threading import Event

import gevent
import pytest

from tests.games.deals import election, power
from webapp.tables.notes import Noted
from webapp.tables.this_game import bots

pytestmark = pytest.mark.both_databases


def bot_to_move(room):
    [phone] = room.seat(election(), [0, 1])
    phone.post("/players/0/bot", level="easy")
    return phone


def moves_made(room, phone):
    return len(room.table(phone).match.position.moves) - len(election().moves)


def open_claim(room):
    """Two phones, and a countdown running on the second."""
    phones = room.seat(power())
    phones[0].play(next(move for move in power().legal if power().play(move).silence))
    return phones


def timeouts(room, phone):
    return [note.kind for note in room.table(phone).match.notes].count(Noted.TIME_RAN_OUT)


def test_a_bot_moves_after_its_pace_and_the_clock_says_when(room):
    phone = bot_to_move(room)
    room.time.now += 1
    assert room.services.clock.tick() == 0.5
    assert moves_made(room, phone) == 0
    room.wait(1)
    assert moves_made(room, phone) == 1


def test_a_bot_that_two_processes_think_for_moves_once(room, open_room, monkeypatch, caplog):
    phone, other = bot_to_move(room), open_room()
    answers, thinking, both = bots.answers, [], Event()

    def answer_together(table, rng):
        thinking.append(table.revision)
        if len(thinking) == 2:
            both.set()
        both.wait(20)
        return answers(table, rng)

    monkeypatch.setattr(bots, "answers", answer_together)
    room.time.now += 2
    gevent.joinall([gevent.spawn(each.services.clock.tick) for each in (room, other)])
    assert both.is_set()
    assert moves_made(room, phone) == 1
    assert "postponed" not in caplog.text


def test_a_countdown_that_two_processes_see_runs_out_once(room, open_room):
    (ana, _), other = open_claim(room), open_room()
    before = room.table(ana)
    room.time.now += before.preferences.countdown
    gevent.joinall([gevent.spawn(each.services.clock.tick) for each in (room, other)])
    assert timeouts(room, ana) == 1
    assert room.table(ana).revision == before.revision + 1


def test_a_countdown_that_ran_out_while_the_server_was_down_starts_again(room, open_room):
    phones = open_claim(room)
    room.time.now += 45
    restarted = open_room()
    restarted.wait(20)
    assert timeouts(room, phones[0]) == 0
    restarted.wait(1)
    assert timeouts(room, phones[0]) == 1


def test_a_thinking_bot_stalls_neither_people_nor_other_bots(room, monkeypatch):
    slow = bot_to_move(room)
    slow_code = room.table(slow).code
    answers, thoughts, release = bots.answers, [], Event()

    def answer(table, rng):
        thoughts.append(table.code)
        if table.code == slow_code:
            release.wait(30)
        return answers(table, rng)

    def run_until_moved(phone):
        with gevent.Timeout(20):
            while not moves_made(room, phone):
                room.services.clock.tick(patience=0.01)
                gevent.sleep(0.01)

    monkeypatch.setattr(bots, "answers", answer)
    room.time.now += 2
    room.services.clock.tick(patience=0.01)
    quick = bot_to_move(room)
    room.time.now += 2
    run_until_moved(quick)
    quick.play(room.table(quick).match.position.legal[0])
    assert moves_made(room, slow) == 0

    release.set()
    run_until_moved(slow)
    assert thoughts.count(slow_code) == 1


def test_a_bot_that_goes_wrong_is_postponed_not_asked_in_a_loop(room, monkeypatch):
    phone, asked = bot_to_move(room), []
    monkeypatch.setattr(bots, "answers", lambda table, rng: asked.append(table) or ["0 nonsense"])
    room.wait(10)
    assert len(asked) == 1
    monkeypatch.undo()
    room.wait(55, here=[phone])
    assert moves_made(room, phone) == 1


def test_bots_wait_while_nobody_is_there(room):
    [phone] = room.seat(election(rounds=5), [0, 1])
    for player in (0, 1):
        phone.post(f"/players/{player}/bot", level="easy")
    room.leave(phone)
    made = moves_made(room, phone)
    room.wait(10)
    assert moves_made(room, phone) == made
    room.wait(3, here=[phone])
    assert moves_made(room, phone) > made


def test_bots_play_on_when_the_system_clock_steps_back(room):
    phone = room.phone().open_table("election", "computer")
    phone.set_up("deal 1", first="1")
    dealt = room.table(phone).match.position
    if dealt.waiting != (1,):  # An opening joker passed play.
        phone.play(dealt.legal[0])
    room.time.now -= 3600
    room.wait(10, here=[phone])
    assert room.table(phone).match.position.waiting == (0,)


def test_so_does_a_countdown_whoever_notices_first(room):
    ana, ben = room.seat(power())
    ana.play("0 banker")
    room.time.now -= 3600
    ana.does("/nudge")
    room.wait(21, here=[ana, ben])
    assert not room.table(ana).match.position.open_question


def test_and_a_phone_that_falls_silent_still_goes_away(room):
    ana, ben = room.seat(power())
    room.wait(1, here=[ana, ben])
    room.time.now -= 3600
    room.wait(75, here=[ana])
    assert list(room.table(ana).away_since) == [room.table(ana).players[1].phone]
