"""Defences, shown cards, the block limit and bluffed blocks, ordered as docs/playing/power.md."""

import pytest

from tests.games.deals import power
from webapp.games.protocol import IllegalMove

DEFENDER = ("banker ceo", "businessman lawyer")
DEFENCELESS = ("banker ceo", "banker politician")
THREE = (*DEFENDER, "lawyer politician")
CEO_STANDS = ["0 ceo 1", "1 allow"]
OVERTHROW = ["0 collect", "1 collect", "0 collect", "1 collect", "0 overthrow 1"]
SAVE_FOUR_DOLLARS = ["1 collect", "0 collect"] * 2


def after_blocks(count, **options):
    """Seat 1 has blocked `count` times and is to move; seat 0 can pay for another CEO."""
    block = [*CEO_STANDS, "1 block", "* draw businessman", *SAVE_FOUR_DOLLARS]
    return power(DEFENDER, ([*block, "1 collect"] * count)[:-1], **options)


def attacked(position):
    return position.play_all(["1 collect", *CEO_STANDS])


# The two defences


def test_the_lawyer_is_shown_after_a_wrong_call_instead_of_losing_a_card():
    position = power(DEFENDER, ["0 banker", "1 call", "* draw ceo", "1 lawyer", "* draw banker"])
    assert position.state.players[1].dead == ()
    assert position.legal[0] == "1 collect"


@pytest.mark.parametrize("debt", [CEO_STANDS, ["0 collect", "1 banker", "0 call"]])
def test_the_lawyer_saves_neither_a_target_nor_a_caught_bluffer(debt):
    with pytest.raises(IllegalMove, match="only saves you from a wrong call"):
        power(DEFENDER, [*debt, "1 lawyer"])


@pytest.mark.parametrize("attack", [CEO_STANDS, OVERTHROW])
def test_the_businessman_blocks_either_overthrow_and_the_money_is_spent_all_the_same(attack):
    position = power(DEFENDER, [*attack, "1 block", "* draw banker"])
    attacker, target = position.state.players
    assert (attacker.dollars, target.dead, position.legal[0]) == (0, (), "1 collect")


@pytest.mark.parametrize(
    "lost_call", [["0 ceo 1", "1 call", "* draw ceo"], ["0 collect", "1 banker", "0 call"]]
)
@pytest.mark.parametrize("bluff_blocks", [False, True])
def test_the_businessman_never_saves_you_from_a_lost_call(lost_call, bluff_blocks):
    with pytest.raises(IllegalMove, match="Only an overthrow"):
        power(DEFENDER, [*lost_call, "1 block"], bluff_blocks=bluff_blocks)


@pytest.mark.parametrize(
    "moves", [[*CEO_STANDS, "1 block"], ["0 banker", "1 call", "* draw ceo", "1 lawyer"]]
)
def test_a_defence_needs_the_real_card(moves):
    with pytest.raises(IllegalMove, match="do not hold"):
        power(DEFENCELESS, moves)


def test_a_defence_cannot_be_called():
    position = power(DEFENDER, [*CEO_STANDS, "1 block"], keep_shown=True)
    with pytest.raises(IllegalMove, match="not your turn"):
        position.play("0 call")


def test_only_the_target_may_block():
    with pytest.raises(IllegalMove, match="not your turn"):
        power(THREE, ["0 ceo 2", "1 allow", "2 allow", "1 block"])


def test_a_defence_may_be_passed_up():
    legal = power(DEFENDER, CEO_STANDS).legal
    assert legal == ["1 flip businessman", "1 flip lawyer", "1 block"]


def test_a_target_can_use_both_defences_in_one_turn():
    moves = ["0 ceo 1", "1 call", "* draw ceo", "1 lawyer", "* draw ceo", "1 block", "* draw ceo"]
    assert power(DEFENDER, moves).state.players[1].hand == ("ceo", "ceo")


# A shown card

SHOWINGS = [
    (["0 banker", "1 call"], 0, "banker"),
    (["0 banker", "1 call", "* draw ceo", "1 lawyer"], 1, "lawyer"),
    ([*CEO_STANDS, "1 block"], 1, "businessman"),
]


@pytest.mark.parametrize(("moves", "seat", "card"), SHOWINGS)
def test_a_shown_card_goes_into_the_deck_and_is_replaced_before_anything_else(moves, seat, card):
    shown = power(DEFENDER, moves)
    assert (shown.legal, shown.state.deck.count(card)) == ([], 3)
    hand = shown.play("* draw politician").state.players[seat].hand
    assert "politician" in hand
    assert card not in hand


def test_the_replacement_is_secret():
    shown = power(moves=["0 banker", "1 call"])
    assert shown.play("* draw ceo").view(1) == shown.play("* draw lawyer").view(1)


def test_the_replacement_may_be_the_same_card():
    position = power(("banker ceo", "banker banker"), ["0 banker", "1 call", "* draw banker"])
    assert position.state.players[0].hand == ("banker", "ceo")


def test_the_replacement_comes_from_the_deck():
    with pytest.raises(IllegalMove, match="no ceo in the deck"):
        power(("banker ceo", "ceo ceo"), ["0 banker", "1 call", "* draw ceo"])


def test_a_replacement_businessman_can_block_in_the_same_turn():
    moves = ["0 ceo 1", "1 call", "* draw ceo", "1 lawyer", "* draw businessman"]
    assert "1 block" in power(moves=moves).legal


def test_with_keep_shown_a_shown_card_goes_back_to_the_hand_and_nothing_is_drawn():
    position = power(DEFENDER, ["0 ceo 1", "1 call", "1 lawyer", "1 block"], keep_shown=True)
    assert [" ".join(player.hand) for player in position.state.players] == list(DEFENDER)
    assert position.legal[0] == "1 collect"


# The block limit


@pytest.mark.parametrize(("options", "limit"), [({}, 3), ({"block_limit": 1}, 1)])
def test_a_player_at_the_block_limit_cannot_block_the_next_overthrow(options, limit):
    position = attacked(after_blocks(limit, **options))
    assert position.legal == ["1 flip businessman", "1 flip lawyer"]
    with pytest.raises(IllegalMove, match="until you have lost a card"):
        position.play("1 block")


def test_with_no_block_limit_a_businessman_blocks_for_ever():
    assert "1 block" in attacked(after_blocks(6, block_limit=None)).legal


def test_the_block_count_is_public():
    assert [player.blocks for player in after_blocks(2).view(None).players] == [0, 2]


@pytest.mark.parametrize(
    "loss",
    [
        ["1 collect", *CEO_STANDS],
        ["1 banker", "0 call"],
        ["1 collect", "0 banker", "1 call", "* draw ceo"],
    ],
    ids=["overthrown", "caught", "wrong call"],
)
def test_losing_a_card_for_any_reason_restarts_the_block_count(loss):
    position = after_blocks(3).play_all([*loss, "1 flip lawyer"])
    assert position.state.players[1].blocks == 0


def test_a_card_lost_to_calling_the_ceo_lets_you_block_that_ceo_but_the_lawyer_does_not():
    called = after_blocks(3).play_all(["1 collect", "0 ceo 1", "1 call", "* draw ceo"])
    assert "1 block" in called.play("1 flip lawyer").legal
    assert "1 block" not in called.play_all(["1 lawyer", "* draw ceo"]).legal


# Bluffed blocks


def claimed_block(hands, **options):
    allows = [f"{seat} allow" for seat in range(1, len(hands))]
    return power(hands, ["0 ceo 1", *allows, "1 block"], bluff_blocks=True, **options)


def test_a_bluffed_block_is_a_claim_that_every_other_living_player_answers():
    position = claimed_block((*DEFENCELESS, "lawyer lawyer"))
    assert position.legal == ["0 call", "0 allow", "2 call", "2 allow"]


@pytest.mark.parametrize("hands", [DEFENDER, DEFENCELESS])
def test_an_uncalled_block_stands_and_counts_and_no_card_is_shown(hands):
    position = claimed_block(hands).play("0 allow")
    target = position.state.players[1]
    assert (" ".join(target.hand), target.blocks, position.legal[0]) == (hands[1], 1, "1 collect")


def test_a_true_block_that_is_called_is_shown_stands_and_counts_and_the_caller_loses_a_card():
    position = claimed_block(THREE).play_all(["2 call", "* draw ceo"])
    assert position.legal == ["2 flip lawyer", "2 flip politician", "2 lawyer"]
    position = position.play("2 flip lawyer")
    target = position.state.players[1]
    assert (target.hand, target.blocks, position.legal[0]) == (("ceo", "lawyer"), 1, "1 collect")


def test_a_caught_block_costs_one_card_for_the_bluff_and_one_to_the_overthrow_with_no_new_block():
    position = claimed_block(DEFENCELESS).play_all(["0 call", "1 flip banker"])
    assert position.legal == ["1 flip politician"]
    assert position.play("1 flip politician").winners == (0,)


def test_a_caught_blocker_who_is_already_out_owes_nothing_more():
    moves = ["0 ceo 1", "1 call", "* draw ceo", "1 flip banker", "1 block", "2 call"]
    position = power((*DEFENCELESS, "lawyer lawyer"), moves, bluff_blocks=True)
    assert position.play("1 flip politician").legal[0] == "2 collect"


def test_a_bluffed_block_is_open_only_under_the_limit():
    position = claimed_block(DEFENCELESS, block_limit=1).play_all(["0 allow", *SAVE_FOUR_DOLLARS])
    assert "1 block" not in attacked(position).legal


def test_the_lawyer_still_needs_the_real_card_when_blocks_can_be_bluffed():
    with pytest.raises(IllegalMove, match="do not hold the Lawyer"):
        claimed_block(DEFENDER).play_all(["0 call", "* draw ceo", "0 lawyer"])
