from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.games.deals import SETUPS, election, positions, random_game
from tests.games.redeal import redeal
from tools.coach.blunders import blunders_found
from tools.coach.calibration import Calibration
from tools.coach.games import bot_game
from webapp.games.coaching import steps
from webapp.games.election.coach import COACH
from webapp.tables.next_game.practice import redealt


def study(position):
    return COACH.study(steps(position))


def summary(position):
    return COACH.summary(study(position))


def last_step(position, move):
    *_, step = steps(position.play(move))
    return step


@pytest.mark.slow
@pytest.mark.parametrize("setup", [each for each in SETUPS if each[0] == "election"][::3], ids=str)
def test_any_game_gets_a_report_that_adds_up(setup):
    *history, end = random_game(*setup, seed=1)
    report, totals = study(end), end.state.totals
    assert len(report.points) == len(end.moves)
    for point in report.points:
        assert sum(point.chances) == pytest.approx(1)
        assert len(point.chances) == end.seats
        assert min(point.chances) >= 0
    assert [n for n, share in enumerate(report.points[-1].chances) if share] == list(end.winners)

    costs = [regret.mistake.cost for regret in report.regrets]
    assert costs == sorted(costs, reverse=True)
    assert 0 < costs[-1] <= costs[0] <= 1
    for regret in report.regrets:
        better = str(regret.mistake.advice.move)
        assert better in history[regret.number - 1].legal
        assert better != end.moves[regret.number - 1]

    split, given = report.split, end.state.head_start
    best, second, *_ = sorted(totals, reverse=True)
    assert (totals[split.winner], totals[split.runner_up]) == (best, second)
    assert split.head_start == given[split.winner] - given[split.runner_up]
    assert split.head_start + split.cards + split.play == best - second


@settings(max_examples=40, deadline=None)
@given(positions("election"), st.randoms(use_true_random=True))
def test_a_decision_is_judged_the_same_whatever_its_maker_had_not_seen(position, rng):
    assume(not position.finished)
    move, (seat,) = rng.choice(position.legal), position.waiting
    step = last_step(position, move)
    before = redeal(position, seat, rng).state
    other = replace(step, before=before, after=position.game.apply(before, step.move))

    def judged(step):
        return [(each.votes, each.mistake) for each in COACH.study([step]).regrets]

    assume(not step.after.finished)  # One step is too little to split a result by.
    assert judged(other) == judged(step)


@pytest.mark.slow
@settings(max_examples=15, deadline=None)
@given(positions("election"), st.randoms(use_true_random=True))
def test_a_redealt_record_gets_the_same_chances_and_that_seat_the_same_regrets(position, rng):
    seat = rng.randrange(position.seats)

    def told(position):
        report = study(position)
        theirs = [(r.number, r.mistake) for r in report.regrets if r.view.seat == seat]
        return report.points, theirs

    assert told(redealt(position, seat, rng)) == told(position)


def test_what_came_later_changes_nothing():
    history = list(random_game("election", 3, {"rounds": 2, "tricks": True}, seed=3))
    whole = summary(history[-1])
    for made in (0, 1, 4, 25, 50):
        part = summary(history[made])
        assert part["chances"] == whole["chances"][:made]
        assert part["regrets"] == [each for each in whole["regrets"] if each["move"] <= made]


def test_before_the_deal_a_head_start_and_the_last_word_count():
    assert study(election(rounds=1)).points[0].chances[1] > 0.55
    assert study(election(head_start=[30, 0])).points[0].chances[0] > 0.65


@pytest.mark.extended
@pytest.mark.parametrize(
    ("games", "seats", "options"),
    [(40, 2, {}), (20, 2, {"face_down": True}), (20, 3, {"tricks": True})],
)
def test_a_planted_blunder_is_among_the_three_costliest(games, seats, options):
    found = blunders_found(range(games), seats, options)
    assert len(found) > games / 2
    assert sum(found) / len(found) >= 0.9


@pytest.mark.slow
def test_the_hard_bots_own_play_has_no_mistakes():
    for seed in range(4):
        report = study(bot_game(seed, options={"rounds": 2, "tricks": seed % 2 == 1}))
        assert not report.regrets
        assert report.split.play == 0


@pytest.mark.slow
def test_bad_play_is_not_blamed_on_the_cards():
    splits = [study(bot_game(seed, levels=["hard", "random"])).split for seed in range(8)]
    assert {split.winner for split in splits} == {0}
    assert sum(split.play for split in splits) > 0.75 * sum(split.margin for split in splits)


def last_two_rows(mine, theirs, head_start):
    """Eight rows are tied. Seat 0 has drawn, and Farmers (10) and Poets (2) are left."""
    ties = "2 3 4 5 6 7 8 9"
    moves = [f"{seat} place {slot}" for slot in range(8) for seat in (0, 1)]
    money = (f"{ties} {mine}", f"{ties} {theirs}")
    return election("3 3 3 3 4 4 4 4 T 2", money, moves, rounds=1, head_start=head_start)


def test_throwing_away_a_won_ending_costs_the_game():
    position = last_two_rows("2 K", "Q 3", [0, 0]).play_all(["0 place 9", "1 place 8"])
    assert study(position).points[-1].chances[0] == pytest.approx(8 / 44, abs=0.05)
    (regret,) = summary(last_two_rows("A", "", [0, 0]).play("0 place 9"))["regrets"][:1]
    assert (regret["move"], regret["better"]) == (20, "0 place 8")
    assert regret["cost"] > 0.4


def test_votes_that_cannot_change_the_ending_are_no_mistake():
    position = last_two_rows("A", "", [30, 0]).play("0 place 9")
    assert 20 not in [regret.number for regret in study(position).regrets]
    assert study(position).points[-1].chances[0] > 0.999


@pytest.mark.extended
def test_the_chances_beat_the_scoreboard_and_are_roughly_calibrated():
    """Too few games for the real bounds, which `python -m tools.coach.calibration` measures."""
    found = Calibration(bot_game(seed, options={"rounds": 2}) for seed in range(60))
    assert found.brier() < found.scoreboard_brier() - 0.01
    assert all(abs(tenth.off) < 0.15 for tenth in found.tenths.all())
