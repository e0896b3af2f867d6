import pytest

from tests.games.deals import leading
from webapp.games.election.cards import Trick
from webapp.games.position import Position
from webapp.games.registry import GAMES


def after(game, steps_done):
    lesson = GAMES[game].lesson
    return Position.opening(GAMES[game], 2, lesson.options).play_all(lesson.moves_after(steps_done))


def before(game, topic):
    """The position at a step, and the move that is wanted there."""
    steps = GAMES[game].lesson.steps
    index = [step.topic for step in steps].index(topic)
    return after(game, index), steps[index].move


@pytest.mark.parametrize("game", GAMES)
def test_every_step_waits_for_the_learner_who_wins_in_the_end(game):
    count = len(GAMES[game].lesson.steps)
    assert [after(game, done).waiting for done in range(count)] == [(0,)] * count
    assert after(game, count).winners == (0,)


@pytest.mark.parametrize(
    ("topic", "votes", "mine", "theirs"),
    [
        ("lay", 10, 12, None),
        ("beat", 8, 9, 7),
        ("throw_away", 3, 2, 12),
        ("tie", 5, 10, 10),
        ("ace", 9, 14, 13),
    ],
)
def test_the_election_cards_are_the_ones_that_the_coach_names(topic, votes, mine, theirs):
    position, move = before("election", topic)
    contest = position.play(move).state.contests[int(move.split()[-1])]
    assert (contest.vote.votes, contest.money) == (votes, (mine, theirs))


def test_the_joker_trades_one_vote_for_ten():
    position, move = before("election", "joker")
    assert leading(position.play(move).view(0), 0) - leading(position.view(0), 0) == 10 - 1


def test_each_trick_of_its_lesson_gains_what_the_coach_says_and_turns_a_loss_into_a_win():
    lesson = GAMES["election"].further_lessons["tricks"]
    opening = Position.opening(GAMES["election"], 2, lesson.options)
    positions = [opening.play_all(lesson.moves_after(done)) for done in range(7)]
    views = [position.view(0) for position in positions]
    assert [view.trick for view in views[:5]] == list(Trick)
    assert [step.topic for step in lesson.steps] == [*Trick, "count"]
    assert [leading(view, 0) for view in views] == [12, 22, 31, 39, 46, 46, 49]
    assert [leading(view, 1) for view in views] == [52, 52, 43, 35, 28, 19, 16]
    assert positions[-1].winners == (0,)


@pytest.mark.parametrize(
    ("topic", "character", "held"), [("claim", "banker", True), ("bluff", "politician", False)]
)
def test_the_true_claim_is_true_and_the_bluff_is_a_bluff(topic, character, held):
    position, move = before("power", topic)
    assert move == f"0 {character}"
    assert (character in position.view(0).hand) is held
