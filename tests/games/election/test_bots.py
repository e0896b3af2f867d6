"""Election's computer players."""

from functools import cache
from random import Random

import pytest

from tests.games.deals import election, lay_round, random_game
from tests.games.redeal import redeal
from webapp.games.arena import Arena, Entrant
from webapp.games.election.bots import BOTS
from webapp.games.election.game import ELECTION
from webapp.games.position import Position
from webapp.games.protocol import Level

VOTES = "5 K 2 9 A 7 3 8 4 6"


def choice(name, position, seed=0):
    return str(BOTS[name](position.view(position.waiting[0]), Random(seed)))


def share(name, rival, deals, **options):
    entrants = [Entrant(each, BOTS[each]) for each in (name, rival)]
    arena = Arena(Position.opening(ELECTION, 2, options), entrants, seed=1)
    for _ in range(deals):
        arena.play_deal()
    return entrants[0].share


@cache
def decisions(face_down):
    """Five rounds, so that the decks run low."""
    options = {"rounds": 5, "face_down": face_down}
    games = (random_game("election", 2, options, seed) for seed in range(4))
    return [position for game in games for position in game if position.waiting]


@pytest.mark.parametrize("face_down", [False, True])
@pytest.mark.parametrize("name", BOTS)
def test_a_choice_is_legal_and_ignores_what_the_seat_cannot_see(name, face_down):
    for seed, position in enumerate(decisions(face_down)[::5]):
        move = choice(name, position, seed)
        assert move in position.legal
        assert choice(name, redeal(position, position.waiting[0], Random(seed)), seed) == move


@pytest.mark.extended
@pytest.mark.parametrize("face_down", [False, True])
def test_the_levels_are_in_order(face_down):
    assert share("hard", "medium", 30, face_down=face_down) > 0.5
    assert share("medium", "easy", 60, face_down=face_down) > 0.5


def test_greedy_takes_the_most_valuable_win():
    moves = ["0 place 3", "1 place 4", "0 place 0"]
    assert choice("greedy", election(VOTES, ("3 2", "2 4"), moves)) == "1 place 3"


def test_greedy_beats_the_higher_card_when_the_votes_are_equal():
    moves = ["0 place 0", "1 place 2", "0 place 1"]
    assert choice("greedy", election("K Q 2", ("3 7", "2 8"), moves)) == "1 place 1"


@pytest.mark.parametrize(("card", "slot"), [("9", 1), ("8", 4)])
def test_greedy_opens_the_biggest_bloc_with_a_nine_and_dumps_anything_lower(card, slot):
    assert choice("greedy", election(VOTES, (card, ""))) == f"0 place {slot}"


@pytest.mark.parametrize("name", ["greedy", *Level])
def test_a_joker_moves_a_big_bloc_from_a_loss_to_a_win(name):
    moves = ["0 place 4", "1 place 4", "0 place 1", "1 place 1"]
    assert choice(name, election(VOTES, ("A 2 X", "2 A"), moves)) == "0 swap 1 4"


@pytest.mark.parametrize("level", Level)
def test_no_level_throws_a_king_under_an_ace(level):
    position = election(VOTES, ("A", "K"), ["0 place 1"])
    assert "1 place 1" not in {choice(level, position, seed) for seed in range(20)}


def test_hard_counts_the_cards_of_earlier_rounds():
    def votes_sought_with_a_nine(their_first_round):
        money = ("2 2 3 3 4 4 5 5 6 6 9", their_first_round)
        position = lay_round(election(f"{'A ' * 4}{'2 ' * 3}{'3 ' * 3}K 9 8 7 6 5 4 4 3 2", money))
        if position.waiting == (1,):
            position = position.play("1 place 9")
        return position.state.contests[int(choice("hard", position)[-1])].vote.votes

    high_cards_gone = votes_sought_with_a_nine("A A A A K K K K Q Q")
    assert high_cards_gone > votes_sought_with_a_nine("2 2 2 2 3 3 3 3 4 4")


def test_hard_plays_on_after_a_secret_round_of_equal_blocs():
    position = lay_round(election("K K K K Q Q Q Q J J", face_down=True))
    assert choice("hard", position) in position.legal
