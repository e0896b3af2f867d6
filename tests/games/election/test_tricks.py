"""Dirty tricks, rule by rule."""

from collections import Counter
from random import Random

import pytest

from tests.games.deals import NAMES, election, lay_round, random_game
from webapp.games.election.cards import Rank, Trick
from webapp.games.election.game import ELECTION
from webapp.games.election.markers import Marker, Markers
from webapp.games.election.moves import UseTrick
from webapp.games.election.state import Contest
from webapp.games.position import Position
from webapp.games.protocol import IllegalMove
from webapp.web.rendering.templating import plain_text_environment

VOTES = "7 K 2 9 A 5 3 8 4 6 Q"
# Laid in order, this run of cards ties at every slot.
NINE = "2 2 2 3 3 3 4 4 4"
WORDS = plain_text_environment().get_template("election/words.html").module


def game(money, moves=(), **options):
    return election(VOTES, money, moves, tricks=True, **options)


def counted(*hands):
    """Each seat plays its tricks and then its card on row 0, worth 7. The other rows tie."""
    moves = [
        f"{seat} {card if card in list(Trick) else 'place'} 0"
        for seat, hand in enumerate(hands)
        for card in hand.split()
    ]
    return lay_round(game([f"{hand} {NINE}" for hand in hands], moves))


def test_each_money_deck_gains_one_of_each():
    shuffles = Position.opening(ELECTION, 3, {"tricks": True}).settle(Random(1)).moves
    for deck in (Counter(move.split()[3:]) for move in shuffles[1:]):
        assert (deck.total(), deck["X"], [deck[trick] for trick in Trick]) == (59, 2, [1] * 5)


def test_a_classic_deck_is_refused():
    with pytest.raises(IllegalMove, match="With dirty tricks a money deck has 59"):
        Position.opening(ELECTION, 2, {"tricks": True}).play_all(election().moves)


@pytest.mark.parametrize("trick", Trick)
def test_a_trick_is_shown_and_asked_even_at_the_opening_and_its_player_draws_again(trick):
    position = game((f"{trick} 9", ""), face_down=True)
    assert [position.view(seat).trick for seat in (0, 1, None)] == [trick] * 3
    assert position.view(1).tricks_left(0) == tuple(each for each in Trick if each is not trick)
    assert position.view(1).tricks_left(1) == tuple(Trick)
    declined = position.play("0 keep")
    assert (declined.view(0).drawn, declined.state.contests) == (9, position.state.contests)


def test_a_joker_after_a_trick_still_opens_the_round():
    assert game(("rally X", ""), ["0 rally 0"]).waiting == (1,)


@pytest.mark.parametrize("trick", [each for each in Trick if each is not Trick.PIVOT])
def test_any_of_the_ten_rows_may_be_chosen_full_or_not(trick):
    position = game((f"9 {trick}", ""), ["0 place 0", "1 place 0"])
    assert position.legal == ["0 keep", *(f"0 {trick} {slot}" for slot in range(10))]


@pytest.mark.parametrize(
    ("drawn", "move", "reason"),
    [
        ("rally", "0 scandal 0", "drew the rally, not the scandal"),
        ("rally", "0 place 1", "Answer the rally first"),
        ("rally", "0 swap 0 1", "Answer the rally first"),
        ("X", "0 rally 0", "Answer the joker first"),
        ("5", "0 rally 0", "not drawn the rally"),
        ("pivot", "0 pivot 0 1", "two cards that you have laid"),
    ],
)
def test_only_the_drawn_trick_can_be_used(drawn, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        game((f"9 {drawn}", ""), ["0 place 0", "1 place 1", move])


@pytest.mark.parametrize(
    ("hands", "totals", "changed_by"),
    [
        (("rally 9", "5"), (14, 0), "rally 0"),
        (("rally 5", "rally 9"), (0, 21), "rally 0, rally 1"),
        (("rally 9", "9"), (0, 0), ""),
        (("scandal 5", "9"), (7, 0), "scandal 0"),
        (("scandal 5", "scandal 9"), (0, 7), ""),
        (("scandal 6", "scandal 9", "scandal 5"), (0, 0, 7), "scandal 2"),
        (("scandal 5", "5", "9"), (0, 0, 0), "scandal 0"),
        (("scandal 5", "9", "9"), (7, 0, 0), "scandal 0"),
        (("endorsement 7", "9"), (7, 0), "endorsement 0"),
        (("endorsement 6", "9"), (0, 0), "endorsement 0"),
        (("endorsement 5", "9"), (0, 7), ""),
        (("endorsement Q", "A"), (7, 0), "endorsement 0"),
        (("endorsement A", "endorsement K"), (7, 0), ""),
        (("endorsement 5", "endorsement 6", "7"), (0, 7, 0), "endorsement 1"),
        (("endorsement 5", "scandal 6"), (0, 7), ""),
        (("endorsement 5", "scandal 5"), (0, 7), "endorsement 0, scandal 1"),
        (("rally scandal 5", "9"), (14, 0), "rally 0, scandal 0"),
    ],
    ids=str,
)
def test_the_count_obeys_the_markers_and_names_those_that_mattered(hands, totals, changed_by):
    result = counted(*hands).state.results[0]
    assert result.totals == totals
    row = result.contests[0]
    assert ", ".join(f"{trick} {seat}" for trick, seat in row.changed_by) == changed_by
    assert bool(WORDS.explain(row, NAMES).strip()) == bool(changed_by)


def test_an_endorsed_ace_counts_as_17_whether_laid_or_still_to_come():
    before = game(("endorsement A", ""), ["0 endorsement 0", "0 place 0"])
    after = game(("A endorsement", ""), ["0 place 0", "1 place 1", "0 endorsement 0"])
    assert before.view(1).contests[0].ranks == after.view(1).contests[0].ranks == (17, None)


def test_markers_are_cleared_after_the_count():
    scored = counted("rally scandal endorsement 5", "9")
    assert not any(row.markers for row in scored.state.contests)


def test_a_pivot_exchanges_two_of_your_own_cards():
    moves = ["0 place 0", "1 place 0", "0 place 4", "1 place 1"]
    position = game(("9 K pivot", "5 6"), moves)
    assert position.legal == ["0 keep", "0 pivot 0 4"]
    rows = position.play("0 pivot 0 4").state.contests
    assert (rows[0].money, rows[4].money) == ((13, 5), (9, None))


def test_a_pivot_is_asked_even_when_declining_is_all_there_is():
    assert game(("9 pivot", ""), ["0 place 0", "1 place 0"]).legal == ["0 keep"]


@pytest.mark.parametrize("seat", [1, None])
def test_a_pivot_in_a_secret_ballot_shows_its_rows_and_nothing_of_its_cards(seat):
    moves = ["0 place 0", "1 place 0", "0 place 4", "1 place 1", "0 pivot 0 4"]
    hands = ("9 K", "2 A", "5 5")
    views = {game((f"{each} pivot", "5 6"), moves, face_down=True).view(seat) for each in hands}
    assert [view.log[-1].slots for view in views] == [(0, 4)]


def test_a_census_sends_the_vote_card_to_the_bottom_and_turns_up_the_top_one():
    position = game(("9 census", "5"), ["0 place 0", "1 place 0", "0 census 0"])
    state = position.state
    assert state.contests[0] == Contest(Rank.QUEEN, (9, 5))
    assert (len(state.votes), state.votes[-1].rank) == (42, 7)
    assert position.view(None).buried_votes == (7,)


def test_a_buried_card_can_come_back_in_the_last_round():
    position = game(("census",) * 3, rounds=5)
    for seat in range(3):
        position = position.play_all([f"{seat} census {seat}", f"{seat} place 0"])
    for _ in range(4):
        position = lay_round(position)
    assert position.state.contests[-1].vote == 7
    assert position.view(None).buried_votes == (13, 2)


@pytest.mark.parametrize(
    ("card", "move"), [("X", "swap 0 1"), ("pivot", "pivot 0 1"), ("census", "census 0")]
)
def test_a_marker_stays_in_its_row_when_cards_move(card, move):
    moves = ["0 endorsement 0", "0 place 0", "1 place 0", "0 place 1", "1 place 1", f"0 {move}"]
    rows = game((f"endorsement 9 K {card}", ""), moves).state.contests
    assert [row.markers for row in rows[:2]] == [Markers([Marker(Trick.ENDORSEMENT, 0)]), ()]


@pytest.mark.parametrize("face_down", [False, True])
def test_a_preview_is_what_its_player_then_sees(face_down):
    previewed = set()
    options = {"rounds": 5, "tricks": True, "face_down": face_down}
    for position in random_game("election", 3, options, seed=1):
        view = position.view(position.state.turn)
        for move in (each for each in view.legal if isinstance(each, UseTrick)):
            rows = position.play(str(move)).view(move.seat).contests
            known = move.trick is not Trick.CENSUS
            assert view.preview(move) == tuple(
                (slot, view.contests[slot], rows[slot] if known else None) for slot in move.slots
            )
            previewed.add(move.trick)
    assert previewed == set(Trick)
