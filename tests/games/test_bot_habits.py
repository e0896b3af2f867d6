"""Easy and medium each have one habit in each game, and using it pays."""

from random import Random

import pytest

from tests.games.deals import election, power
from webapp.games.arena import Arena, Entrant
from webapp.games.position import Position
from webapp.games.registry import GAMES

VOTES = "K 2 3 4 5 6 7 8 9 A"


def choices(level, position):
    view = position.view(position.waiting[0])
    return {str(position.game.bots[level](view, Random(seed))) for seed in range(40)}


@pytest.mark.parametrize(("level", "led"), [("easy", "5"), ("medium", "7")])
def test_in_election_it_gives_up_a_bloc_that_it_could_take(level, led):
    assert "1 place 0" not in choices(level, election(VOTES, (led, "9"), ["0 place 0"]))
    assert choices(level, election(VOTES, (led, "2"), ["0 place 0"])) == {"1 place 0"}


def test_in_election_it_takes_any_other():
    assert choices("medium", election(VOTES, ("8", "9"), ["0 place 0"])) == {"1 place 0"}
    moves = ["0 place 1", "1 place 1", "0 place 0"]
    assert choices("easy", election(VOTES, ("5 7", "2 9"), moves)) == {"1 place 0"}


def test_in_power_easy_fakes_a_ceo_straight_after_losing_a_card_and_only_then():
    hands = ("ceo banker", "lawyer politician")
    assert "1 ceo 0" not in choices("easy", power(hands, ["0 collect"]))
    hit = power(hands, ["0 ceo 1", "1 allow", "1 flip politician"])
    assert choices("easy", hit) == {"1 ceo 0"}


def test_in_power_medium_believes_a_ceo_except_straight_after_a_loss():
    hands = ("politician politician", "lawyer businessman")
    assert choices("medium", power(hands, ["0 ceo 1"])) == {"1 allow"}
    caught = ["0 banker", "1 call", "0 flip politician", "1 collect", "0 ceo 1"]
    assert "1 call" in choices("medium", power(hands, caught))


def share(game, names, deals):
    entrants = [Entrant(name, GAMES[game].bots[name]) for name in names]
    arena = Arena(Position.opening(GAMES[game], len(names), {}), entrants, seed=1)
    for _ in range(deals):
        arena.play_deal()
    return entrants[0].share


@pytest.mark.extended
@pytest.mark.parametrize(
    ("game", "level", "plain", "knowing", "deals"),
    [
        ("election", "easy", "greedy", "grabber", 40),
        ("election", "medium", "greedy", "sevens", 40),
        ("power", "easy", "honest", "sceptic", 150),
        ("power", "medium", "honest", "chancer", 100),
    ],
)
def test_using_a_habit_wins_more(game, level, plain, knowing, deals):
    assert share(game, [knowing, level], deals) > share(game, [plain, level], deals) + 0.02
