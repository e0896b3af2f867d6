"""The bots under the house rules: more parties, dirty tricks, one go, a head start."""

from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from tests.games.deals import SETUPS, election, lay_round, random_game
from tests.games.election.test_bots import VOTES, choice
from tests.games.redeal import redeal
from webapp.games.arena import Arena, Entrant
from webapp.games.election.bots import BOTS
from webapp.games.election.bots.habits import hidden_cards
from webapp.games.election.bots.matching import RANKS, dot
from webapp.games.election.bots.odds import FULL_DECK, counted_chances, odds
from webapp.games.election.cards import Rank, Trick
from webapp.games.election.game import ELECTION
from webapp.games.election.markers import Marker, Markers
from webapp.games.election.view import SeenContest
from webapp.games.position import Position
from webapp.games.protocol import Level


@cache
def decisions():
    """From a game of every setup: each joker and trick, and a sample of the cards."""
    setups = [setup for setup in SETUPS if setup[0] == "election"]
    games = (random_game(*setup, seed) for seed, setup in enumerate(setups))
    asked = [position for game in games for position in game if position.waiting]
    return [
        each
        for index, each in enumerate(asked)
        if index % 7 == 0 or not isinstance(each.state.drawn, Rank)
    ]


def share(name, rival, seats, deals, **options):
    entrants = [Entrant(each, BOTS[each]) for each in (name, *[rival] * (seats - 1))]
    arena = Arena(Position.opening(ELECTION, seats, options), entrants, seed=1)
    for _ in range(deals):
        arena.play_deal()
    return entrants[0].share


@pytest.mark.parametrize("name", BOTS)
def test_a_choice_is_legal_and_ignores_what_the_seat_cannot_see(name):
    for seed, position in enumerate(decisions()[::3]):
        move = choice(name, position, seed)
        assert move in position.legal
        assert choice(name, redeal(position, position.waiting[0], Random(seed)), seed) == move


@pytest.mark.extended
@pytest.mark.parametrize("face_down", [False, True])
def test_the_levels_are_in_order_with_three_parties_and_tricks(face_down):
    assert share("hard", "medium", 3, 20, face_down=face_down, tricks=True) > 1 / 3
    assert share("medium", "easy", 3, 20, face_down=face_down, tricks=True) > 1 / 3


@pytest.mark.slow
def test_hard_beats_the_sandbagger():
    assert share("hard", "sandbagger", 2, 20, face_down=True) >= 0.6


def test_the_odds_agree_with_the_count_whatever_the_markers():
    kinds = [Marker(Trick.SCANDAL, 1), *(Marker(Trick.ENDORSEMENT, seat) for seat in range(3))]
    marked = [Markers(each) for count in range(5) for each in combinations(kinds, count)]
    for markers, one, another in product(marked, RANKS[::3], RANKS[::2]):
        row = SeenContest(Rank.TWO, (False, True, True), (None, one, another), None, markers)
        wins = [markers.leader((rank, one, another)) == 0 for rank in RANKS]
        assert list(odds(row, 0, [FULL_DECK] * 3).wins) == wins


@pytest.mark.parametrize("name", ["lookahead", "greedy", "medium", "hard"])
@pytest.mark.parametrize(
    ("money", "move"),
    [
        (("A 2 rally", "2 A"), "0 rally 3"),
        (("A 2 scandal", "2 A"), "0 scandal 1"),
        (("A Q endorsement", "2 A"), "0 endorsement 1"),
        (("A 3 pivot", "2 K"), "0 pivot 1 3"),
        (("2 2 census", "2 A"), "0 census 1"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_trick_goes_where_it_plainly_gains_most(name, money, move):
    moves = ["0 place 3", "1 place 3", "0 place 1", "1 place 1"]
    assert choice(name, election("2 K 2 9 A 2 3 3 A 3", money, moves, tricks=True)) == move


@pytest.mark.parametrize("name", ["lookahead", "greedy", *Level])
def test_a_two_takes_a_big_bloc_under_a_scandal(name):
    position = election(VOTES, ("scandal 5", "2"), ["0 scandal 1", "0 place 1"], tricks=True)
    assert choice(name, position) == "1 place 1"


@pytest.mark.parametrize("rank", Rank)
def test_hard_weighs_a_sure_win_on_a_row_of_four_rallies(rank):
    moves = [f"{seat} {act}" for seat in range(3) for act in ("rally 1", f"place {seat + 2}")]
    money = (*[f"rally {rank.symbol}"] * 3, "rally endorsement A")
    position = election(VOTES, money, [*moves, "3 rally 1", "3 endorsement 1"], tricks=True)
    assert choice("hard", position) in position.legal


@pytest.mark.parametrize(("card", "slot"), [("4", 1), ("5", 4), ("A", 7)])
def test_the_sandbagger_gives_up_the_biggest_bloc_with_a_low_card(card, slot):
    assert choice("sandbagger", election(VOTES, (card, ""), face_down=True)) == f"0 place {slot}"


def test_hard_learns_which_cards_a_rival_sends_to_the_biggest_bloc_even_past_a_pivot():
    def expected_rank(their_cards, pivot="keep"):
        # Each round's blocs run from big to small, and the rival fills them in that order.
        blocs = "K 9 8 7 6 5 4 3 2 A " * 2
        options = {"face_down": True, "one_go": True, "tricks": True, "head_start": [50, 0]}
        position = election(blocs, (their_cards, ""), **options)
        position = position.play_all([*(f"0 place {slot}" for slot in range(9)), f"0 {pivot}"])
        view = lay_round(position).play("0 place 0").view(1)
        return dot(hidden_cards(view, counted_chances(view))(0, view.contests[0])[0], RANKS)

    honest, sandbagging = "A K Q J T 6 5 4 3 pivot 2", "2 3 4 5 6 T J Q K pivot A"
    assert expected_rank(honest) > 9 > 8 > expected_rank(sandbagging)
    assert expected_rank(honest, "pivot 0 8") == expected_rank(honest)
