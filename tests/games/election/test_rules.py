"""One test for each rule, ruling and option, in the order of docs/playing/election.md."""

from collections import Counter
from random import Random

import pytest

from tests.games.deals import election, lay_round, leading
from webapp.games.election.cards import Joker, Rank
from webapp.games.election.game import ELECTION
from webapp.games.election.state import Happened
from webapp.games.position import Position
from webapp.games.protocol import BadSetup, IllegalMove

# Laid in order, these two runs of cards tie at every slot.
NINE = "2 2 2 3 3 3 4 4 4"
TEN = f"{NINE} 5"


def duel(vote, left, right, **options):
    """A scored round in which only the first contest can be won."""
    return lay_round(election(vote, (f"{left} {NINE}", f"{right} {NINE}"), **options))


def votes(position):
    return "".join(contest.vote.symbol for contest in position.state.contests)


# Cards and length


def test_each_money_deck_has_52_cards_and_2_jokers_and_the_votes_have_none():
    shuffles = Position.opening(ELECTION, 2, {}).settle(Random(1)).moves
    vote_deck, *money_decks = (Counter(move.split()[2:]) for move in shuffles)
    assert len(vote_deck) == vote_deck.total() == 52
    assert "X" not in vote_deck
    assert money_decks == [vote_deck + Counter([seat, "X", "X"]) for seat in "01"]


def test_suits_never_matter():
    assert duel("7", "9S", "9C").state.totals == (0, 0)


@pytest.mark.parametrize("seats", [0, 1, 5])
def test_election_is_for_two_to_four_players(seats):
    with pytest.raises(BadSetup, match="for 2 to 4 players"):
        Position.opening(ELECTION, seats, {})


def test_the_defaults_are_three_rounds_seat_0_first_and_face_up():
    assert election().options == {"rounds": 3, "first": 0, "face_down": False}


@pytest.mark.parametrize("rounds", range(1, 6))
def test_a_game_lasts_the_chosen_number_of_rounds(rounds):
    position = election(rounds=rounds)
    for _ in range(rounds):
        assert not position.finished
        position = lay_round(position)
    assert position.finished
    assert position.legal == []


@pytest.mark.parametrize(
    "option",
    [{"rounds": 0}, {"rounds": 6}, {"rounds": True}, {"first": 2}, {"face_down": 1}, {"jokers": 0}],
)
def test_other_options_are_refused_by_name(option):
    with pytest.raises(BadSetup, match=next(iter(option))):
        election(**option)


def test_no_deck_is_reshuffled_so_the_next_round_carries_on_down_each():
    second = lay_round(election(f"{TEN} K Q J T 9 8 7 6 5 A", (f"{TEN} J", f"{TEN} Q")))
    assert votes(second) == "KQJT98765A"
    assert second.view(0).drawn is Rank.JACK
    assert second.play("0 place 0").view(1).drawn is Rank.QUEEN
    with pytest.raises(IllegalMove, match="already been shuffled"):
        second.play(second.moves[0])


def test_the_decks_last_five_rounds_with_every_joker_drawn():
    position = election(money=("2 X X", "X X"), rounds=5)
    for _ in range(5):
        position = lay_round(position)
    assert [len(deck) for deck in (position.state.votes, *position.state.money)] == [2, 2, 2]


def test_players_can_count_cards():
    view = election("7 7", ("K K", "A"), ["0 place 0", "1 place 0"]).view(0)
    assert view.unseen_money(0)[Rank.KING] == 2
    assert view.unseen_money(1)[Rank.ACE] == 3
    assert view.unseen_votes()[Rank.SEVEN] == 2


# A round


def test_the_top_ten_vote_cards_are_laid_face_up():
    contests = election("A K Q J T 9 8 7 6 5 4").view(None).contests
    assert "".join(contest.vote.symbol for contest in contests) == "AKQJT98765"


def test_players_alternate():
    position = election(moves=["0 place 0"])
    assert position.waiting == (1,)
    with pytest.raises(IllegalMove, match="not your turn"):
        position.play("0 place 1")


def test_you_lay_only_where_you_have_not_yet_laid():
    position = election(moves=["0 place 3", "1 place 4"])
    assert position.legal == [f"0 place {slot}" for slot in range(10) if slot != 3]
    with pytest.raises(IllegalMove, match="already laid"):
        position.play("0 place 3")


def test_only_you_see_your_card_until_it_is_laid():
    position = election(money=("Q", ""))
    assert [position.view(seat).drawn for seat in (0, 1, None)] == [Rank.QUEEN, None, None]


def test_a_card_is_laid_face_up():
    view = election(money=("Q", ""), moves=["0 place 6"]).view(None)
    assert view.contests[6].money == (Rank.QUEEN, None)
    assert view.log[-1].money is Rank.QUEEN


def test_a_round_ends_when_each_player_has_laid_ten_and_even_the_last_card_is_a_move():
    moves = [f"{seat} place {slot}" for slot in range(10) for seat in (0, 1)]
    position = election(moves=moves[:-1])
    assert (position.state.round, position.legal) == (1, ["1 place 9"])
    assert position.play("1 place 9").state.round == 2


# Jokers


def test_a_joker_is_shown_to_both_players_and_discarded():
    position = election(money=("", "X 9"), moves=["0 place 0"])
    assert position.view(0).joker
    assert position.view(None).log[-1].kind is Happened.JOKER
    after = position.play("1 keep")
    assert after.state.money[1].count(Joker()) == after.view(0).jokers_left(1) == 1


def test_an_opening_joker_passes_play_and_needs_no_move():
    position = election(money=("X", "9"))
    assert position.view(None).log[-1].kind is Happened.OPENING_JOKER
    assert position.legal == [f"1 place {slot}" for slot in range(10)]


@pytest.mark.parametrize(
    ("money", "opener"), [(("X", "X"), 0), (("X X", "X"), 1), (("X X", "X X"), 0)]
)
def test_each_further_opening_joker_passes_play_back(money, opener):
    assert election(money=money).legal[0] == f"{opener} place 0"


def test_a_later_round_can_open_with_a_joker_too():
    assert lay_round(election(money=(f"{TEN} X", TEN))).legal[0] == "1 place 0"


def test_the_second_players_first_card_is_not_an_opening_joker():
    position = election(money=("", "X"), moves=["0 place 0"])
    swaps = [f"1 swap {low} {high}" for low in range(10) for high in range(low + 1, 10)]
    assert position.legal == ["1 keep", *swaps]


def test_a_joker_swaps_any_two_vote_cards_and_then_you_draw_again():
    position = election("A K Q J T 9 8 7 6 5", ("", "X 9"), ["0 place 0", "1 swap 2 7"])
    assert votes(position) == "AK7JT98Q65"
    assert position.view(1).drawn is Rank.NINE


def test_the_swap_may_be_declined():
    position = election("A K Q J T 9 8 7 6 5", ("", "X 9"), ["0 place 0", "1 keep"])
    assert votes(position) == "AKQJT98765"
    assert position.view(1).drawn is Rank.NINE


def test_contested_vote_cards_can_be_swapped_and_the_money_stays_where_it_lies():
    position = election("2 K", ("A X", "3"), ["0 place 0", "1 place 0", "0 swap 0 1"])
    first, second = position.state.contests[:2]
    assert (first.vote, first.money) == (Rank.KING, (Rank.ACE, Rank.THREE))
    assert (second.vote, second.money) == (Rank.TWO, (None, None))


def test_another_joker_is_another_swap():
    position = election("A K Q", ("", "X X"), ["0 place 0", "1 swap 0 1", "1 swap 1 2"])
    assert votes(position).startswith("KQA")
    assert position.legal[0] == "1 place 0"


def test_a_joker_must_be_answered_before_laying():
    with pytest.raises(IllegalMove, match="joker first"):
        election(money=("", "X"), moves=["0 place 0", "1 place 0"])


@pytest.mark.parametrize("move", ["0 swap 0 1", "0 keep"])
def test_only_a_joker_allows_a_swap(move):
    with pytest.raises(IllegalMove, match="Only a joker"):
        election(moves=[move])


# Scoring


@pytest.mark.parametrize(("low", "high"), list(zip("23456789TJQK", "3456789TJQKA", strict=True)))
def test_the_higher_money_card_captures_in_poker_order(low, high):
    assert duel("7", high, low).state.totals == (7, 0)
    assert duel("7", low, high).state.totals == (0, 7)


def test_nobody_captures_a_tied_contest():
    position = duel("7", "K", "K", rounds=1)
    assert position.view(None).contests[0].tied
    assert position.state.totals == (0, 0)


@pytest.mark.parametrize(
    ("vote", "worth"),
    [*((str(n), n) for n in range(2, 10)), *((face, 10) for face in "TJQK"), ("A", 1)],
)
def test_a_number_card_is_worth_its_number_a_face_card_ten_and_an_ace_one(vote, worth):
    assert duel(vote, "K", "Q").state.totals == (worth, 0)


def test_votes_count_only_once_the_round_is_scored():
    view = election("7", ("K", "Q"), ["0 place 0", "1 place 0"]).view(None)
    assert (view.totals, leading(view, 0)) == ((0, 0), 7)


def test_most_votes_after_the_last_round_wins():
    assert duel("A", "Q", "K", rounds=2).winners == ()
    assert duel("A", "Q", "K", rounds=1).winners == (1,)


def test_equal_totals_are_a_draw():
    assert duel("7", "K", "K", rounds=1).winners == (0, 1)


def test_no_move_follows_the_last_round():
    with pytest.raises(IllegalMove, match="game is over"):
        duel("7", "K", "Q", rounds=1).play("0 place 0")


# Who starts


@pytest.mark.parametrize("first", [0, 1])
def test_the_first_option_says_who_starts_round_one(first):
    assert election(first=first).waiting == (first,)


@pytest.mark.parametrize(("left", "right", "leader"), [("K", "Q", 0), ("Q", "K", 1)])
@pytest.mark.parametrize("first", [0, 1])
def test_the_player_with_more_votes_starts_the_next_round(left, right, leader, first):
    assert duel("7", left, right, first=first).waiting == (leader,)


def two_duels(second_vote):
    """Seat 1 takes 9 votes in round one, then seat 0 takes `second_vote` in round two."""
    later = "5 5 5 6 6 6 7 7 7"
    money = (f"Q {NINE} K {later}", f"K {NINE} Q {later}")
    return lay_round(lay_round(election(f"9 {NINE} {second_vote}", money)))


def test_more_votes_means_the_running_total():
    position = two_duels("8")
    assert (position.state.totals, position.waiting) == ((8, 9), (1,))


def test_on_a_tie_whoever_went_first_in_the_last_round_goes_first_again():
    position = two_duels("9")
    assert (position.state.totals, position.waiting) == ((9, 9), (1,))


def test_on_a_tie_going_first_means_laying_the_first_card_after_any_opening_joker():
    position = lay_round(election(money=(f"X {TEN}", TEN), first=0))
    assert (position.state.totals, position.waiting) == ((0, 0), (1,))


# Secret ballot


def test_in_a_secret_ballot_the_other_player_sees_where_you_laid_but_not_what():
    position = election(money=("K", "Q"), moves=["0 place 4", "1 place 4"], face_down=True)
    seen = [position.view(seat).contests[4] for seat in (0, 1, None)]
    assert [each.money for each in seen] == [(Rank.KING, None), (None, Rank.QUEEN), (None, None)]
    assert {(each.laid, each.leader, each.tied) for each in seen} == {((True, True), None, False)}
    assert {event.money for event in position.view(None).log} == {None}


def test_a_secret_ballot_is_revealed_when_the_round_is_scored():
    result = duel("7", "K", "Q", face_down=True).view(None).results[0]
    assert result.contests[0].money == (Rank.KING, Rank.QUEEN)


@pytest.mark.parametrize("face_down", [False, True])
def test_only_a_secret_ballot_needs_a_privacy_screen(face_down):
    assert ELECTION.needs_cover(election(face_down=face_down).state) is face_down
