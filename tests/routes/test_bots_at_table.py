"""Bots in the lobby, standing in for people, keeping pace, and finishing a game."""

import pytest

from tests.games.deals import election, power
from tests.support.phone import gather

THREE = ("banker ceo", "lawyer politician", "businessman ceo")


def position(room, phone):
    return room.table(phone).match.position


def test_the_host_fills_seats_with_bots_of_any_level(room):
    phone = room.phone().open_table("power")
    phone.set_up("add easy")
    phone.set_up("add easy")
    phone.set_up("deal 1", **{"level-3": "hard"})
    assert [player.bot for player in room.table(phone).players] == [None, None, "easy", "hard"]


@pytest.mark.parametrize(
    ("game", "options"),
    [("power", {}), ("election", {"election-rounds": 1, "election-face_down": "true"})],
)
def test_one_person_among_bots_never_meets_a_privacy_screen(room, game, options):
    phone = room.phone().open_table(game, "computer")
    phone.set_up("deal 1", **options)
    while (match := room.table(phone).playing) and len(match.position.moves) < 40:
        assert "Pass the phone" not in phone.get().text
        if own := [move for move in match.position.legal if move.startswith("0")]:
            assert phone.move(own[-1], match.prompt).status_code == 200
        else:
            room.wait(2)
            assert position(room, phone).moves != match.position.moves


@pytest.mark.parametrize("hand", ["lawyer ceo", "politician ceo"])
def test_a_bot_takes_the_same_time_whatever_it_holds(room, hand):
    ana, ben = room.seat(power(("banker ceo", hand), ["0 banker", "1 call"], keep_shown=True))
    room.wait(10)
    ben.does("/players/1/bot")
    before = position(room, ana).moves
    room.wait(1)
    assert position(room, ana).moves == before
    room.wait(1)
    assert len(position(room, ana).moves) == len(before) + 1


def test_bots_leave_people_time_to_call_first(room):
    ana, _, cy = room.seat(power(THREE))
    cy.does("/players/2/bot")
    ana.play("0 banker")
    room.wait(5)
    assert position(room, ana).waiting == (1, 2)
    room.wait(1)
    assert position(room, ana).moves[2] in ("2 allow", "2 call")


def test_bots_wait_while_the_table_is_paused(room):
    ana, _ = room.seat(start := election())
    ana.does("/players/0/bot")
    ana.does("/pause")
    room.wait(5)
    assert position(room, ana).moves == start.moves


def test_a_player_chooses_their_stand_in_and_has_no_cards_until_they_take_the_seat_back(room):
    ana, ben = room.seat(power())
    prompt = ana.prompt
    ana.does("/players/0/bot", level="easy")
    assert "easy bot is playing for Ana" in ben.sees()
    assert not ana.page().select("#hand")
    assert ana.move("0 collect", prompt).status_code == 403
    assert ben.post("/players/0/take-back").status_code == 403
    ana.does("/players/0/take-back")
    assert ana.move("0 collect", prompt).status_code == 200


def test_the_table_gives_a_hard_bot_the_seat_of_someone_away_and_of_nobody_else(room):
    ana, ben = room.seat(power())
    assert ben.post("/players/0/bot").status_code == 403
    room.leave(ana, here=[ben])
    ben.does("/players/0/bot", level="easy")
    assert "hard bot is playing for Ana" in ben.sees("/log")


def test_taking_a_seat_from_a_bot_by_its_link_is_announced_too(room):
    ana, ben = room.seat(power())
    ana.does("/players/0/bot")
    ana.take_seat(ana.link_for(0))
    assert "Ana took their seat back" in ben.sees("/log")


def test_when_every_person_is_out_the_game_can_be_skipped_to_its_result(room):
    caught_twice = ["0 politician", "1 call", "0 flip ceo", "1 ceo 0", "0 allow", "2 allow"]
    (phone,) = room.seat(power(THREE, caught_twice), [0, 1, 2])
    phone.does("/players/1/bot")
    phone.does("/players/2/bot")
    assert phone.post("/skip").status_code == 422
    phone.play("0 flip banker")
    assert phone.page().select(f'form[action="{phone.table}/skip"]')
    phone.does("/skip")
    table = room.table(phone)
    assert table.match.position.finished
    assert table.this_game.hold is None
    assert sum(table.series.wins.values()) == 1


def test_a_game_cannot_be_skipped_while_a_bot_minds_someone_elses_seat(room):
    ana, ben = gather(room, "election", "Ana", "Ben")
    ana.set_up("deal 1")
    ana.does("/players/0/bot")
    ben.does("/players/1/bot")
    assert ana.post("/skip").status_code == 422
