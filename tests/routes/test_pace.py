"""A party's pace: the straggler's countdown, claims that stand by themselves, the turn clock."""

import pytest

from tests.games.deals import power
from tests.support.phone import gather
from webapp.games.protocol import Level
from webapp.tables.seats.players import Bot

SIX = (
    *("banker ceo", "lawyer politician", "businessman ceo"),
    *("banker lawyer", "politician businessman", "banker ceo"),
)


def seconds_left(phone):
    return [int(each["data-seconds"]) for each in phone.page().select(".countdown")]


def allow(phones, *seats):
    for seat in seats:
        phones[seat].play(f"{seat} allow")


def test_a_straggler_has_five_seconds(room):
    phones = room.seat(power(SIX, ["0 banker"]))
    allow(phones, 1, 2, 3)
    room.wait(2)
    assert seconds_left(phones[5]) == [18]
    allow(phones, 4)
    room.wait(4)
    assert seconds_left(phones[5]) == [1]
    room.wait(1)
    assert room.table(phones[0]).match.position.moves[-1] == "5 allow"
    phones[1].play("1 banker")
    assert seconds_left(phones[5]) == [20]


@pytest.mark.parametrize(("answered", "left"), [((1, 2, 3, 4), 20), ((1, 2, 3, 5), 5)])
def test_an_attacks_target_keeps_the_full_time(room, answered, left):
    phones = room.seat(power(SIX, ["0 ceo 5"]))
    allow(phones, *answered)
    assert seconds_left(phones[0]) == [left]


def test_the_only_person_asked_is_no_straggler(room):
    ana, _ = room.seat(power(moves=["0 banker"]))
    assert seconds_left(ana) == [20]
    ana, *_ = room.seat(power(SIX[:3]), [0], [1])
    bot = Bot(id=2, name="Cy", bot=Level.EASY)
    room.store.change(room.table(ana).code, lambda table: table.with_player(bot))
    ana.play("0 banker")
    room.wait(7)
    assert room.table(ana).match.position.waiting == (1,)
    assert seconds_left(ana) == [13]


def test_a_straggler_starts_afresh_after_a_pause(room):
    phones = room.seat(power(SIX[:3], ["0 banker"]))
    allow(phones, 1)
    phones[0].does("/pause")
    phones[0].does("/resume")
    assert seconds_left(phones[2]) == [20]


def stands_after(phones):
    found = (each.page().select_one("[data-unasked]") for each in phones)
    return [each and int(each["data-stands-after"]) for each in found]


def test_every_bystanders_phone_waits_as_long_whatever_it_holds(room):
    phones = room.seat(power(SIX, ["0 ceo 2"]))
    assert stands_after(phones) == [None, 5, None, 5, 5, 5]
    assert not phones[1].page().select("[data-stand]")
    phones[0].set_up(countdown=60)
    assert stands_after(phones) == [None, 15, None, 15, 15, 15]


def test_a_block_is_aimed_at_whoever_it_stops(room):
    moves = ["0 ceo 2", "1 allow", "2 allow", "2 block"]
    assert stands_after(room.seat(power(SIX[:3], moves, bluff_blocks=True))) == [None, 5, None]


def test_a_duellist_and_a_shared_phone_answer_for_themselves(room):
    assert stands_after(room.seat(power(moves=["0 banker"]))) == [None, None]
    assert stands_after(room.seat(power(SIX[:3], ["0 banker"]), [0], [1, 2])) == [None, None]


@pytest.mark.parametrize("untimed", [{"countdown": 0}, {"apart": True}])
def test_where_claims_are_not_timed_a_phone_waits_to_be_asked(room, untimed):
    ana, *others = room.seat(power(SIX[:3], ["0 ceo 2"]))
    room.store.change(room.table(ana).code, lambda table: table.preferring(**untimed))
    assert stands_after(others) == [None, None]
    assert [bool(each.page().select('[data-stand="on"]')) for each in others] == [True, False]


def turn_clock(phone, path=""):
    clock = phone.page(path).select_one(".turn-clock")
    return clock and (int(clock.span["data-seconds"]), clock.has_attr("data-chimes"))


def test_the_turn_clock_shows_everywhere_and_chooses_nothing(room):
    ana, ben = phones = room.seat(position := power())
    assert turn_clock(ana) is None
    assert ana.post("/setup", turn_clock=7).status_code == 422
    assert ben.post("/setup", turn_clock=30).status_code == 403
    ana.set_up(turn_clock=30)
    room.wait(10)
    assert (turn_clock(ana), turn_clock(ben)) == ((20, True), (20, False))
    assert turn_clock(ben, "/tv") == (20, True)
    room.wait(40, phones)
    assert turn_clock(ana) == (0, True)
    assert room.table(ana).match.position.moves == position.moves
    ana.play("0 collect")
    assert turn_clock(ben) == (30, True)


def test_the_turn_clock_gives_way_to_a_countdown_and_a_pause(room):
    ana, ben = room.seat(power(moves=["0 politician"]))
    ana.set_up(turn_clock=15)
    assert turn_clock(ben) is None
    ben.play("1 call")
    assert turn_clock(ana) == (15, True)
    ben.does("/pause")
    assert turn_clock(ana) is None


def test_the_turn_clock_is_behind_the_lobbys_fold(room):
    ana, _ = gather(room, "election", "Ana", "Ben")
    assert ana.page().select('#options [name="turn_clock"]')
    ana.set_up(apart="true")
    assert not ana.page().select('[name="turn_clock"]')
