"""A shared phone lies on the table: one lap of looks, then a privacy screen only for a secret."""

import pytest

from tests.games.deals import power
from tests.support.phone import soup, words

THREE = ("banker ceo", "lawyer politician", "businessman ceo")


def hand(page):
    return [card["class"][1] for card in page.select(".hand .card")]


def passed_to(phone):
    cover = phone.page().select_one(".cover bdi")
    return cover and cover.get_text()


def actions(phone):
    return [each["value"] for each in phone.page().select("button.action[value]")]


@pytest.fixture
def shared(room):
    return room.seat(power(THREE), [0, 1, 2])[0]


def test_everyone_looks_once_and_whoever_starts_looks_last(shared):
    for name, seat in (("Ben", 1), ("Cy", 2), ("Ana", 0)):
        assert (passed_to(shared), actions(shared)) == (name, [])
        assert len(hand(soup(shared.look(seat)))) == 2
    assert passed_to(shared) is None
    assert "looked" not in shared.sees()
    assert "Ben looked" in shared.sees("/log")


def test_a_look_in_the_lap_says_who_is_next(shared):
    assert "Cy looks next" in words(soup(shared.look(1)))


def test_after_the_lap_every_action_is_offered_with_no_hand(shared):
    shared.does("/skip-lap")
    assert actions(shared) == ["0 collect", "0 banker", "0 politician"]
    assert not shared.page().select(".hand, .bluff")
    shared.play("0 collect")
    assert actions(shared)[0] == "1 collect"


def test_a_move_sent_during_the_lap_is_made_and_ends_it(shared):
    shared.play("0 collect")
    assert (passed_to(shared), actions(shared)[0]) == (None, "1 collect")


def test_a_look_that_nothing_called_for_is_announced(shared):
    shared.does("/skip-lap")
    shared.look(0)
    assert "Ana looked at their cards" in shared.sees()


@pytest.mark.parametrize(("countdown", "lap_first"), [(0, True), (20, False)])
def test_another_phones_claim_waits_behind_the_lap_unless_a_countdown_runs(
    room, countdown, lap_first
):
    ana, others = room.seat(power(THREE), [0], [1, 2])
    ana.set_up(countdown=countdown)
    ana.play("0 banker")
    assert (passed_to(others) is not None) is lap_first
    others.play("1 allow,2 allow")
    assert "Everyone looks at their cards once" in others.sees()


def test_a_card_owed_comes_before_the_lap(room):
    ana, others = room.seat(power(THREE), [0], [1, 2])
    ana.play("0 ceo 2")
    others.play("1 allow,2 allow")
    assert passed_to(others) == "Cy"
    assert "give up a card" in others.sees()


def test_a_new_card_brings_one_privacy_screen_at_its_owners_turn(room, shared):
    shared.play("0 banker", "1 call", "1 flip lawyer", "1 collect")
    assert "new card" in words(shared.page().select(".players li")[0])
    shared.play("2 collect")
    assert (passed_to(shared), actions(shared)) == ("Ana", [])
    shared.look(0)
    assert (passed_to(shared), actions(shared)[0]) == (None, "0 collect")


def test_a_defender_sees_their_new_card_before_passing_the_phone_on(room, shared):
    shared.play("0 ceo 2", "1 allow,2 allow")
    form = soup(shared.look(2)).select_one("#secret-defend")
    fields = {each["name"]: each["value"] for each in form.select("input")}
    answer = soup(shared.post("/moves", move="2 block", **fields))
    assert (
        tuple(hand(answer.select_one("#secret"))) == room.table(shared).match.position.view(2).hand
    )
    assert "new card" not in shared.sees()


def test_the_next_game_has_a_lap_of_its_own(shared):
    shared.play("0 collect")
    shared.does("/end", number=1)
    shared.does("/rematch", number=2)
    assert "Everyone looks at their cards once" in shared.sees()


def test_a_players_own_view_marks_each_bluff(room):
    ana, _ = room.seat(power())
    marked = [each.parent["class"][1] for each in ana.page().select(".action .bluff")]
    assert marked == ["politician"]
    assert "Ben may call" in ana.sees()


@pytest.mark.parametrize(
    ("claim", "offered"), [("0 banker", [True, True]), ("0 ceo 2", [True, False])]
)
def test_letting_claims_stand_is_not_offered_for_one_aimed_at_you(room, claim, offered):
    _, *others = room.seat(power(THREE, [claim]))
    assert [bool(each.page().select('[data-stand="on"]')) for each in others] == offered


def test_a_block_is_aimed_at_whoever_it_stops(room):
    moves = ["0 ceo 2", "1 allow", "2 allow", "2 block"]
    ana, ben, _ = room.seat(power(THREE, moves, bluff_blocks=True))
    assert [bool(each.page().select('[data-stand="on"]')) for each in (ana, ben)] == [False, True]


def test_seats_carry_their_claims_until_the_table_switches_that_off(room):
    ana, ben = room.seat(power(moves=["0 banker", "1 allow"]))
    assert [each["title"] for each in ben.page().select(".players .claimed i")] == [
        "claimed 1 time: Banker"
    ]
    ana.set_up(show_claims="false")
    assert not ben.page().select(".players .claimed")
