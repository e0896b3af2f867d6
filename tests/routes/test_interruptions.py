"""The countdown, being away, pausing, nudges, reactions, conceding and ending."""

import pytest

from tests.games.deals import election, lay_round, power
from tests.support.phone import words
from tests.support.rivalries import wins_tonight
from webapp.tables.this_game.state import ThisGame

THREE = ("banker ceo", "lawyer politician", "businessman ceo")


def test_the_countdown_lets_a_claim_stand_and_an_allow_does_not_restart_it(room):
    ana, ben, cy = phones = room.seat(power(THREE))
    ana.play("0 banker")
    room.wait(17, phones)
    ben.play("1 allow")
    room.wait(2, phones)
    assert cy.page().select('[data-seconds="1"]')
    room.wait(1, phones)
    assert room.table(ana).match.position.moves[-2:] == ("1 allow", "2 allow")


def test_the_host_can_shorten_the_countdown(room):
    ana, _ = phones = room.seat(power(moves=["0 banker"]))
    assert ana.post("/setup", countdown=7).status_code == 422
    ana.set_up(countdown=10)
    room.wait(10, phones)
    assert room.table(ana).match.position.moves[-1] == "1 allow"


@pytest.mark.parametrize(
    ("moves", "groups", "countdown"),
    [
        pytest.param(["0 banker"], [[0], [1]], 0, id="switched off"),
        pytest.param(["0 banker"], [[0, 1]], 20, id="one phone"),
        pytest.param([], [[0], [1]], 20, id="an action"),
        pytest.param(["0 politician", "1 call"], [[0], [1]], 20, id="a card to lose"),
        pytest.param(["0 politician", "1 allow"], [[0], [1]], 20, id="a swap"),
    ],
)
def test_no_timer_decides_anything_else(room, moves, groups, countdown):
    phones = room.seat(position := power(moves=moves), *groups)
    phones[0].set_up(countdown=countdown)
    room.wait(61)
    assert room.table(phones[0]).match.position.moves == position.moves


def test_nobody_forfeits_by_being_away_and_the_others_see_who_is(room):
    ana, ben = room.seat(power())
    room.leave(ana, here=[ben])
    assert "Ana (away)" in ben.sees()
    ana.play("0 collect")
    assert not room.table(ana).away_since


def test_time_stands_still_while_everyone_is_away(room):
    ana, ben = room.seat(power(moves=["0 banker"]))
    ana.set_up(countdown=30)
    ana.post("/here", leaving="yes")
    room.leave(ben)
    room.wait(40)
    assert ben.page().select('[data-seconds="30"]')


def test_a_pause_stops_moves_and_the_countdown_which_then_starts_afresh(room):
    ana, ben = phones = room.seat(power(moves=["0 banker"]))
    room.wait(15, phones)
    ben.does("/pause")
    room.wait(30)
    assert ben.move("1 call").status_code == 422
    ana.does("/resume")
    room.wait(19)
    ben.play("1 call")


def test_someone_waiting_their_turn_at_election_can_pause_but_not_end_the_game(room):
    ana, _ = room.seat(election())
    cy = room.phone(ana.table).join("Cy")
    assert cy.post("/pause").status_code == 403
    ana.does("/concede", number=1, seat=0)
    ana.set_up("deal 2")
    assert ana.post("/end", number=2).status_code == 403
    assert ana.page("/menu").select(f'form[action="{ana.table}/pause"]')
    ana.does("/pause")
    assert ana.page().select(f'form[action="{ana.table}/resume"]')
    ana.does("/resume")


def test_only_the_player_who_is_waited_for_has_your_turn_in_the_title(room):
    assert ["Your turn" in each.page().title.text for each in room.seat(power())] == [True, False]


@pytest.mark.parametrize(
    ("path", "told"), [("/nudge", "Ben sent a nudge"), ("/react", "Ben: Bravo")]
)
def test_a_nudge_or_reaction_shows_for_a_moment_and_voids_no_tap(room, path, told):
    ana, ben = room.seat(power())
    prompt = ana.prompt
    ben.does(path, reaction="bravo")
    assert told in ana.sees()
    room.wait(5)
    assert told not in ana.sees()
    assert ana.move("0 collect", prompt).status_code == 200


def test_a_reaction_is_not_chat(room):
    ana, _ = room.seat(power())
    assert ana.post("/react", reaction="I have the CEO").status_code == 422


def test_conceding_is_one_win_for_the_other_player(room):
    ana, _ = room.seat(power())
    assert ana.post("/concede", number=1, seat=1).status_code == 403
    ana.does("/concede", number=1, seat=0)
    assert ana.post("/concede", number=1, seat=0).status_code == 409
    assert wins_tonight(room.table(ana)) == [0, 1]


def test_an_election_cut_short_gives_the_votes_of_the_rounds_that_were_counted(room):
    counted = lay_round(election("9", ("K", "5")))
    for position, path, told in (
        (counted, "/concede", "Ana conceded. Votes: Ana 9, Ben 0."),
        (counted, "/end", "Ana ended it early, and it counts for nobody. Votes: Ana 9, Ben 0."),
        (election(), "/concede", "Ana conceded."),
    ):
        ana, ben = room.seat(position)
        ana.does(path, number=1, seat=0)
        if path == "/end":
            ben.does(path, number=1)
        assert words(ben.page().select_one(".finale p")) == told


def test_a_game_of_three_cannot_be_conceded(room):
    ana, *_ = room.seat(power(THREE))
    assert ana.post("/concede", number=1, seat=0).status_code == 422


def test_ending_takes_a_second_phone_and_counts_for_nobody(room):
    ana, ben = room.seat(power())
    ana.does("/end", number=1)
    ana.does("/end", number=1)
    assert room.table(ana).playing
    ben.does("/end", number=1)
    assert room.table(ana).match.record.stopped
    assert wins_tonight(room.table(ana)) == [0, 0]


def test_playing_on_withdraws_the_wish_to_end(room):
    ana, ben = room.seat(power())
    ana.does("/end", number=1)
    ana.does("/play-on")
    ben.does("/end", number=1)
    assert room.table(ana).playing


def test_one_phone_can_end_a_game_when_the_others_are_away(room):
    ana, ben = room.seat(power())
    room.leave(ben, here=[ana])
    ana.does("/end", number=1)
    assert not room.table(ana).playing


def test_a_player_cannot_second_their_own_wish_to_end_from_another_phone(room):
    ana, _ = room.seat(power())
    ana.set_up("add player")
    ana.does("/end", number=1)
    room.phone().take_seat(ana.link_for(0)).does("/end", number=1)
    assert room.table(ana).playing


@pytest.mark.parametrize("path", ["/end", "/concede"])
def test_a_late_tap_does_not_stop_the_next_game(room, path):
    (phone,) = room.seat(power(), [0, 1])
    phone.does("/end", number=1)
    phone.does("/rematch", number=2)
    assert phone.post(path, number=1, seat=0).status_code == 409


def test_a_pause_follows_its_players_name(room):
    ana, ben = room.seat(power())
    ben.does("/pause")
    ben.set_up(**{"name-1": "Benji"})
    assert "Paused by Benji" in ana.sees()


def test_nothing_of_one_game_is_left_in_the_next(room):
    ana, ben = room.seat(power())
    ana.does("/pause")
    ana.does("/end", number=1)
    ben.does("/concede", number=1, seat=1)
    ana.set_up("deal 2")
    now = room.time.now
    fresh = ThisGame(
        first_latecomer=2, asked_at=now, moved_at=now, awaited_since=now, yet_to_look={0, 1}
    )
    assert room.table(ana).this_game == fresh
