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


@pytest.mark.parametrize("move", ["0 collect", "0 ceo 2"])
def test_another_phones_move_neither_changes_who_looks_nor_runs_a_countdown(room, move):
    ana, others = room.seat(power(THREE), [0], [1, 2])
    prompt = others.prompt
    ana.play(move)
    room.wait(25, here=[ana, others])
    assert (passed_to(others), room.table(ana).match.position.moves[-1]) == ("Ben", move)
    assert hand(soup(others.post("/look", seat=1, prompt=prompt))) == ["lawyer", "politician"]
    assert passed_to(others) == "Cy"


@pytest.mark.parametrize("ends", ["by looking", "by going away"])
def test_bots_wait_for_the_lap(room, ends):
    ana, others = room.seat(power(THREE), [0], [1, 2])
    ana.does("/players/0/bot")
    room.wait(5, here=[ana, others])
    assert len(room.table(ana).match.position.moves) == 1
    assert "Waiting for Ben and Cy" in ana.sees()
    if ends == "by looking":
        others.look(1), others.look(2)
    else:
        room.leave(others, here=[ana])
    room.wait(2, here=[ana])
    assert len(room.table(ana).match.position.moves) > 1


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


def test_seats_carry_their_claims_until_the_table_switches_that_off(room):
    ana, ben = room.seat(power(moves=["0 banker", "1 allow"]))
    assert [each["title"] for each in ben.page().select(".players .claimed i")] == [
        "claimed 1 time: Banker"
    ]
    ana.set_up(show_claims="false"), ben.set_up(show_claims="false")
    assert not ben.page().select(".players .claimed")
