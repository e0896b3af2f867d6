"""POWER's setup, turn, losses and calls, in the order of docs/playing/power.md."""

from collections import Counter

import pytest

from tests.games.deals import power
from webapp.games.position import Position
from webapp.games.power.game import POWER
from webapp.games.power.moves import Character
from webapp.games.protocol import BadSetup, IllegalMove

THREE = ("banker ceo", "lawyer politician", "banker politician")
TO_EIGHT_DOLLARS = ["0 collect", "1 collect"] * 2
# Seat 1 of THREE is caught bluffing and then loses a call, which leaves it seat 0's turn.
SEAT_1_OUT = [
    *("0 collect", "1 banker", "0 call", "1 flip lawyer"),
    *("2 banker", "1 call", "* draw banker", "1 flip politician"),
]


def dollars(position):
    return [player.dollars for player in position.state.players]


# Setup


def test_each_player_gets_two_cards_and_four_dollars():
    assert POWER.summary(power(THREE).state) == {
        "dollars": [4, 4, 4],
        "hands": [hand.split() for hand in THREE],
        "dead": [[], [], []],
    }


def test_hands_are_secret_but_dollars_and_card_counts_are_public():
    position = power(moves=["0 collect"])
    assert position.view(1).hand == ("lawyer", "politician")
    public = position.view(None)
    assert (public.hand, public.deck, public.deck_size) == ((), (), 11)
    assert [(player.dollars, player.live) for player in public.players] == [(6, 2), (4, 2)]


@pytest.mark.parametrize("seats", [1, 11])
def test_power_is_for_two_to_ten_players(seats):
    with pytest.raises(BadSetup, match="2 to 10 players"):
        Position.opening(POWER, seats, {})


@pytest.mark.parametrize(("seats", "copies"), [(2, 3), (6, 3), (7, 4), (8, 4), (9, 5), (10, 5)])
def test_there_are_three_four_or_five_copies_of_each_character(seats, copies):
    position = Position.opening(POWER, seats, {})
    assert Counter(position.state.deck) == dict.fromkeys(Character, copies)
    assert position.view(None).copies == copies


def test_the_bank_never_runs_out():
    assert dollars(power(moves=["0 collect", "1 collect"] * 100)) == [204, 204]


def test_turns_go_in_seat_order_from_the_first_option():
    history = power(THREE, ["2 collect", "0 collect", "1 collect"], first=2).history()
    assert [each.waiting for each in history] == [(), (2,), (0,), (1,), (2,)]


def test_the_defaults_are_seat_0_first_three_blocks_and_no_house_rule():
    defaults = {"first": 0, "block_limit": 3, "keep_shown": False, "bluff_blocks": False}
    assert power().options == defaults


@pytest.mark.parametrize(
    "option",
    [{"first": 2}, {"block_limit": 2}, {"block_limit": True}, {"keep_shown": 0}, {"rounds": 3}],
)
def test_other_options_are_refused_by_name(option):
    with pytest.raises(BadSetup, match=next(iter(option))):
        power(**option)


# A turn


def test_a_turn_is_exactly_one_action():
    with pytest.raises(IllegalMove, match="not your turn"):
        power(moves=["0 collect", "0 collect"])


def test_you_may_claim_any_character_whether_you_hold_it_or_not():
    legal = power(("lawyer lawyer", "banker ceo")).legal
    assert legal == ["0 collect", "0 banker", "0 politician", "0 ceo 1"]


def test_you_must_have_the_dollars():
    with pytest.raises(IllegalMove, match=r"need \$8"):
        power(moves=["0 banker", "1 allow", "1 collect", "0 overthrow 1"])
    with pytest.raises(IllegalMove, match=r"need \$4"):
        power(moves=["0 ceo 1", "1 allow", "1 flip lawyer", "1 collect", "0 ceo 1"])


def test_collect_takes_two_dollars():
    assert dollars(power(moves=["0 collect"])) == [6, 4]


def test_an_overthrow_costs_eight_dollars_at_once_and_the_target_loses_a_card():
    position = power(moves=[*TO_EIGHT_DOLLARS, "0 overthrow 1"])
    assert dollars(position) == [0, 8]
    assert position.legal == ["1 flip lawyer", "1 flip politician"]


@pytest.mark.parametrize("target", [0, 1, 3])
def test_the_target_is_another_living_player(target):
    with pytest.raises(IllegalMove, match="another player who is still in"):
        power(THREE, [*SEAT_1_OUT, f"0 ceo {target}"])


def test_the_banker_takes_three_dollars_at_the_last_allow():
    position = power(THREE, ["0 banker", "2 allow"])
    assert dollars(position) == [4, 4, 4]
    assert dollars(position.play("1 allow")) == [7, 4, 4]


def test_the_ceo_pays_four_dollars_at_the_last_allow_and_the_target_loses_a_card():
    position = power(THREE, ["0 ceo 2", "2 allow"])
    assert dollars(position) == [4, 4, 4]
    position = position.play("1 allow")
    assert dollars(position) == [0, 4, 4]
    assert position.legal == ["2 flip banker", "2 flip politician"]


def test_the_politician_alone_sees_the_whole_deck_sorted_and_only_once_the_claim_stands():
    claimed = power(moves=["0 politician"])
    assert claimed.view(0).deck == ()
    stood = claimed.play("1 allow")
    deck = ["banker", "ceo", "lawyer", "politician"] * 2 + ["businessman"] * 3
    assert list(stood.view(0).deck) == sorted(deck)
    assert stood.view(1).deck == stood.view(None).deck == stood.play("0 keep").view(0).deck == ()


def test_the_politician_swaps_a_live_card_for_any_card_in_the_deck():
    state = power(moves=["0 politician", "1 allow", "0 swap ceo lawyer"]).state
    assert state.players[0].hand == ("banker", "lawyer")
    assert (state.deck.count("ceo"), state.deck.count("lawyer"), state.turn) == (3, 1, 1)


@pytest.mark.parametrize(
    ("swap", "reason"), [("banker ceo", "do not hold"), ("ceo lawyer", "no lawyer in the deck")]
)
def test_the_politician_gives_only_from_the_hand_and_takes_only_from_the_deck(swap, reason):
    with pytest.raises(IllegalMove, match=reason):
        power(("ceo lawyer", "lawyer lawyer"), ["0 politician", "1 allow", f"0 swap {swap}"])


def test_the_politician_cannot_swap_a_dead_card():
    moves = ["1 ceo 0", "0 allow", "0 flip ceo", "0 politician", "1 allow", "0 swap ceo lawyer"]
    with pytest.raises(IllegalMove, match="do not hold"):
        power(moves=moves, first=1)


def test_the_politician_may_keep_their_hand_and_nobody_else_learns_whether_they_swapped():
    browsing = power(moves=["0 politician", "1 allow"])
    kept, swapped = browsing.play("0 keep"), browsing.play("0 swap ceo lawyer")
    assert kept.view(0).hand == ("banker", "ceo")
    assert (kept.view(1), kept.question) == (swapped.view(1), swapped.question)


# Losing a card


def test_you_choose_which_card_to_lose_and_it_stays_face_up():
    position = power(moves=["0 ceo 1", "1 allow", "1 flip politician", "1 collect"])
    assert position.view(None).players[1].dead == ("politician",)
    assert position.view(1).hand == ("lawyer",)


def test_you_can_flip_only_a_live_card_of_your_own():
    with pytest.raises(IllegalMove, match="do not hold"):
        power(moves=["0 ceo 1", "1 allow", "1 flip banker"])


def test_with_both_cards_flipped_you_are_out_and_neither_act_nor_call():
    position = power(THREE, [*SEAT_1_OUT, "0 banker"])
    assert position.legal == ["2 call", "2 allow"]
    assert position.play("2 allow").waiting == (2,)
    with pytest.raises(IllegalMove, match="out of the game"):
        position.play("1 call")


def test_a_player_who_owes_a_card_is_asked_even_with_one_card_and_no_defence():
    position = power(moves=["0 ceo 1", "1 call", "* draw ceo", "1 flip lawyer"])
    assert (position.finished, position.legal) == (False, ["1 flip politician"])


def test_the_table_cannot_tell_whether_a_player_who_owes_a_card_has_a_defence():
    moves = ["0 ceo 1", "1 allow"]
    defended = power(("ceo ceo", "businessman lawyer"), moves)
    assert defended.view(0) == power(("ceo ceo", "banker banker"), moves).view(0)


def test_the_last_player_with_a_live_card_wins_even_in_the_middle_of_an_action():
    moves = ["1 banker", "0 call", "1 flip lawyer"]
    moves += ["0 banker", "1 call", "* draw ceo", "1 flip politician"]
    position = power(moves=moves, first=1)
    assert (position.winners, position.legal, dollars(position)) == ((0,), [], [4, 4])
    with pytest.raises(IllegalMove, match="game is over"):
        position.play("0 collect")


# Calling a bluff


def test_any_other_living_player_may_call_in_any_order():
    assert power(THREE, ["0 ceo 1"]).legal == ["1 call", "1 allow", "2 call", "2 allow"]


def test_you_cannot_call_your_own_claim():
    with pytest.raises(IllegalMove, match="for the others"):
        power(moves=["0 banker", "0 call"])


def test_the_first_call_counts():
    with pytest.raises(IllegalMove):
        power(THREE, ["0 politician", "2 call", "1 call"])


@pytest.mark.parametrize("action", ["0 collect", "0 overthrow 1"])
def test_collect_and_the_overthrow_cannot_be_called(action):
    position = power(moves=[*TO_EIGHT_DOLLARS, action])
    with pytest.raises(IllegalMove, match="cannot be done now"):
        position.play("1 call")


def test_a_player_who_has_allowed_a_claim_cannot_call_it():
    with pytest.raises(IllegalMove, match="already allowed"):
        power(THREE, ["0 banker", "1 allow", "1 call"])


def test_a_claim_is_one_question_until_it_is_settled():
    claimed = power(THREE, ["0 banker"])
    allowed = claimed.play("1 allow")
    assert (allowed.question, allowed.silence) == (claimed.question, ["2 allow"])
    assert allowed.play_all(["2 allow", "1 banker"]).question != claimed.question


@pytest.mark.parametrize("claim", ["0 banker", "0 politician", "0 ceo 1"])
def test_a_caught_bluffer_loses_a_card_and_the_action_does_not_happen_or_cost_anything(claim):
    position = power(("lawyer lawyer", "banker ceo"), [claim, "1 call"])
    assert (position.legal, dollars(position)) == (["0 flip lawyer"], [4, 4])
    position = position.play("0 flip lawyer")
    assert (position.legal[0], dollars(position)) == ("1 collect", [4, 4])


def test_a_dead_card_does_not_make_a_claim_true():
    moves = ["1 ceo 0", "0 allow", "0 flip banker", "0 banker", "1 call"]
    assert power(moves=moves, first=1).legal == ["0 flip ceo"]


def test_a_true_claim_is_always_shown_and_the_caller_loses_a_card():
    position = power(THREE, ["0 banker", "2 call"])
    assert position.view(None).log[-1].character == "banker"
    assert position.play("* draw ceo").legal == ["2 flip banker", "2 flip politician"]


@pytest.mark.parametrize("payment", [["1 flip politician"], ["1 lawyer", "* draw ceo"]])
def test_the_bankers_three_dollars_arrive_once_a_wrong_call_is_settled(payment):
    *unsettled, settled = power(moves=["0 banker", "1 call", "* draw ceo", *payment]).history()
    assert {dollars(each)[0] for each in unsettled} == {4}
    assert dollars(settled) == [7, 4]


def test_the_ceos_four_dollars_leave_at_a_wrong_call():
    assert dollars(power(moves=["0 ceo 1", "1 call"])) == [0, 4]


def test_a_true_politician_goes_on_to_search_with_the_replacement_in_hand():
    position = power(moves=["1 politician", "0 call", "* draw ceo", "0 flip ceo"], first=1)
    assert "1 swap ceo politician" in position.legal


def test_a_target_who_wrongly_calls_a_ceo_can_lose_both_cards_in_one_turn():
    moves = ["0 ceo 1", "1 call", "* draw ceo", "1 flip lawyer", "1 flip politician"]
    assert power(THREE, moves).state.living == (0, 2)


def test_if_the_call_already_put_the_target_out_the_four_dollars_are_still_spent():
    moves = ["1 banker", "0 call", "1 flip lawyer", "2 collect"]
    moves += ["0 ceo 1", "1 call", "* draw ceo", "1 flip politician"]
    position = power(THREE, moves, first=1)
    assert (dollars(position), position.legal[0]) == ([0, 4, 6], "2 collect")
