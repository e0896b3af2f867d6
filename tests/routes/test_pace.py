"""The bots' pace, and what the button for another game is called."""

import pytest

from tests.games.deals import election
from webapp.tables import play, timers


def against_bots(room, pace):
    ana = room.phone().open_table("power", "computer")
    ana.set_up(pace=pace, first="0", do="deal 1")
    return ana


def wait_for_bots(room, phone):
    return timers.bots_due(room.table(phone), room.settings.bot_pace) - room.time.now


@pytest.mark.parametrize(("pace", "seconds"), [("relaxed", 3), ("normal", 1.5), ("quick", 0.5)])
def test_the_table_sets_how_long_a_bot_takes(room, pace, seconds):
    ana = against_bots(room, pace)
    ana.play("0 collect")
    assert wait_for_bots(room, ana) == pytest.approx(seconds)


def test_quick_bots_let_a_person_answer_first_and_then_answer_at_once(room):
    ana = against_bots(room, "quick")
    ana.play("0 collect")
    table = room.table(ana)
    room.store.change(table.code, lambda now: play.by_bots(now, table.match.prompt, ["1 banker"]))
    assert wait_for_bots(room, ana) == pytest.approx(6)
    room.time.now += 1
    ana.play("0 allow")
    assert wait_for_bots(room, ana) == pytest.approx(0.1, abs=1e-3)


def test_an_unknown_pace_is_refused(room):
    assert against_bots(room, "normal").post("/setup", pace="frantic").status_code == 422


def test_it_is_a_rematch_only_between_the_same_players(room):
    ana, ben = room.seat(election())
    ben.does("/concede", number=1, seat=1)
    assert "Rematch" in ana.sees()
    room.phone(ana.table).join("Cy")
    assert "Next game" in ana.sees()
    assert "Rematch" not in ana.sees()
