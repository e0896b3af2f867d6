import pytest

from tests.games.deals import election
from webapp.storage.rows import HERE_FOR
from webapp.tables.refusals import Unavailable

pytestmark = pytest.mark.both_databases


def away(room, phone):
    table = room.table(phone)
    return [player.name for player in table.players if table.is_absent(player)]


def pass_time(room, seconds):
    room.services.presence.save()
    room.time.now += seconds
    room.services.presence.sweep()


def test_a_silent_phone_is_away_until_it_is_heard_from(room):
    ana, ben = room.seat(election())
    pass_time(room, HERE_FOR - 1)
    assert away(room, ana) == []
    ana.post("/here")
    pass_time(room, 2)
    assert away(room, ana) == ["Ben"]
    ben.get()
    assert away(room, ana) == []


def test_a_phone_that_says_it_is_leaving_is_away_sooner(room):
    ana, ben = room.seat(election())
    room.leave(ben)
    assert away(room, ana) == ["Ben"]


def test_calling_in_and_watching_do_not_change_the_table(room):
    ana, _ = room.seat(election())
    before = room.table(ana)
    room.wait(3, here=[ana, room.phone(ana.table)])
    assert room.table(ana) == before


def test_a_phone_heard_by_one_process_is_present_to_another(room, open_room):
    ana, _ = room.seat(election())
    pass_time(room, HERE_FOR - 1)
    ana.post("/here")
    room.services.presence.sweep()
    pass_time(open_room(), 2)
    assert away(room, ana) == ["Ben"]


def test_a_phone_that_came_back_just_before_a_crash_can_go_away_again(room, open_room):
    ana, ben = room.seat(election())
    room.leave(ben)
    ben.get()
    pass_time(open_room(), HERE_FOR + 1)
    assert "Ben" in away(room, ana)


def test_leases_that_could_not_be_saved_are_kept_for_the_next_try(room, monkeypatch):
    def refuse(_work):
        raise Unavailable

    ana, _ = room.seat(election())
    pass_time(room, HERE_FOR - 1)
    ana.post("/here")
    with monkeypatch.context() as broken, pytest.raises(Unavailable):
        broken.setattr(room.store, "transact", refuse)
        room.services.presence.sweep()
    pass_time(room, 2)
    assert away(room, ana) == ["Ben"]
