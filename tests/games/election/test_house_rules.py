"""Three or four parties, one go and a head start, rule by rule."""

import pytest

from tests.games.deals import NAMES, election, lay_round
from webapp.games.election.options import head_start_for
from webapp.games.election.state import Happened
from webapp.games.protocol import BadSetup, IllegalMove
from webapp.games.record import Record

# Laid in order, this run of cards ties at every slot.
NINE = "2 2 2 3 3 3 4 4 4"


def first_row(*cards, **options):
    """A scored round in which only the first row, worth 7, can be won."""
    return lay_round(election("7", [f"{card} {NINE}" for card in cards], **options))


def layers(position):
    return [event.seat for event in position.state.log if event.kind is Happened.LAID]


# Three or four parties


def test_round_1_goes_round_in_seat_order_from_first_until_everyone_has_laid_ten():
    assert layers(first_row("5", "5", "5", "5", first=2)) == [2, 3, 0, 1] * 10


def test_every_seat_is_dealt_a_deck_in_seat_order():
    *dealt, _ = election(money=("",) * 3).history()
    with pytest.raises(IllegalMove, match=r"votes, money 0, money 1, money 2\."):
        dealt[-1].play(dealt[-1].moves[-1])


@pytest.mark.parametrize(
    ("cards", "order"),
    [
        (("X 5", "5", "5"), (1, 2, 0)),
        (("X 5", "X 5", "5"), (2, 0, 1)),
        (("X 5", "X 5", "X 5"), (0, 1, 2)),
    ],
)
def test_an_opening_joker_sends_its_player_to_the_end_of_the_order(cards, order):
    assert election(money=cards).view(None).order == order
    scored = first_row(*cards)
    assert layers(scored) == [*order] * 10
    assert scored.state.results[0].order == order


def test_a_later_players_first_card_is_no_opening_joker():
    assert election(money=("5", "5", "X"), moves=["0 place 0", "1 place 0"]).view(2).joker


@pytest.mark.parametrize(
    ("cards", "totals"),
    [
        (("5", "9", "8"), (0, 7, 0)),
        (("5", "5", "6"), (0, 0, 7)),
        (("9", "5", "9"), (0, 0, 0)),
        (("K", "A", "5", "A"), (0, 0, 0, 0)),
    ],
)
def test_a_vote_card_goes_to_the_single_best_card(cards, totals):
    assert first_row(*cards).state.totals == totals


def test_later_rounds_go_by_running_total():
    scored = first_row("5", "5", "9", "5", head_start=[3, 0, 0, 8])
    assert scored.state.results[0].next_order == (3, 2, 0, 1)
    assert layers(lay_round(scored))[40:] == [3, 2, 0, 1] * 10


def test_level_players_keep_the_order_in_which_they_really_played():
    assert first_row("X 5", "5", "5", "9").view(None).order == (3, 1, 2, 0)


def test_an_opening_joker_passes_along_that_rounds_order():
    money = (f"5 {NINE} X", f"5 {NINE}", f"5 {NINE}")
    view = lay_round(lay_round(election("7", money, head_start=[9, 0, 5]))).view(None)
    joker = next(event for event in view.log if event.kind is Happened.OPENING_JOKER)
    assert (view.passes_to(joker), view.results[1].order) == (2, (2, 1, 0))


def test_the_winners_are_all_who_have_the_highest_total():
    assert first_row("5", "9", "5", rounds=1, head_start=[0, 0, 7]).winners == (1, 2)


@pytest.mark.parametrize(
    ("cards", "leader", "tied"), [(("9", "9", ""), None, True), (("9", "5", ""), 0, False)]
)
def test_a_row_that_is_not_full_shows_how_it_stands(cards, leader, tied):
    row = election(money=cards, moves=["0 place 0", "1 place 0"]).view(None).contests[0]
    assert (row.leader, row.tied) == (leader, tied)


def test_two_hidden_cards_show_neither_a_leader_nor_a_tie():
    position = election(money=("9", "9", ""), moves=["0 place 0", "1 place 0"], face_down=True)
    rows = [position.view(seat).contests[0] for seat in (0, 1, 2, None)]
    assert {(row.leader, row.tied) for row in rows} == {(None, False)}


# One go


def test_in_one_go_each_player_lays_all_ten_before_the_next_begins():
    scored = first_row("5", "5", "5", first=1, face_down=True, one_go=True)
    assert layers(scored) == [1] * 10 + [2] * 10 + [0] * 10


def test_in_one_go_an_opening_joker_passes_play_and_a_later_one_swaps():
    position = election(money=("X", "5 X"), moves=["1 place 0"], face_down=True, one_go=True)
    assert position.view(1).joker
    assert layers(lay_round(position)) == [1] * 10 + [0] * 10


def test_one_go_needs_a_secret_ballot():
    with pytest.raises(BadSetup, match="only in a secret ballot"):
        election(one_go=True)


# A head start


def test_a_head_start_is_part_of_the_running_total_but_does_not_choose_who_opens_round_1():
    position = election(head_start=[0, 10])
    assert (position.view(None).totals, position.waiting) == ((0, 10), (0,))
    scored = first_row("9", "5", head_start=[0, 10])
    assert (scored.state.totals, scored.state.results[0].captured) == ((7, 10), (7, 0))
    assert scored.waiting == (1,)


@pytest.mark.parametrize(
    ("head_start", "reason"),
    [
        *((each, "list of 2 numbers") for each in ([], [0], [0, 0, 0], 10, "10", None, {})),
        *(([0, each], "from 0 to 50") for each in (-1, 51, 1.0, True, "5", None, [1])),
    ],
)
def test_a_bad_head_start_is_refused_with_its_reason(head_start, reason):
    with pytest.raises(BadSetup, match=reason):
        election(head_start=head_start)


@pytest.mark.parametrize(
    ("margins", "already", "offer"),
    [([1, 2, 1], 0, 5), ([20, 45, 55], 0, 20), ([200] * 3, 0, 50), ([10] * 3, 20, 25)],
)
def test_a_head_start_is_sized_from_the_margins_of_a_streak(margins, already, offer):
    assert head_start_for(margins, already) == offer


# The record


def test_a_record_leaves_out_the_later_house_rules_at_their_defaults():
    position = election(one_go=False, head_start=[0, 0], tricks=False)
    assert Record(NAMES[:2], position).to_json() == Record(NAMES[:2], election()).to_json()
    assert list(position.options) == ["rounds", "first", "face_down"]


def test_a_record_keeps_the_house_rules_that_are_on():
    chosen = {"face_down": True, "one_go": True, "head_start": [0, 50], "tricks": True}
    assert election(**chosen).options == {"rounds": 3, "first": 0, **chosen}
