from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.deals import SETUPS, positions, power, random_game, taken_at
from webapp.games.coaching import steps
from webapp.games.power.bots import hint
from webapp.games.power.bots.odds import bluff_odds
from webapp.games.power.coach import COACH
from webapp.games.power.coach.calls import Remark
from webapp.games.power.coach.decisions import Kind, decision
from webapp.games.power.coach.report import Decider, Habit
from webapp.games.power.state import Claim
from webapp.games.power.view import view
from webapp.tables.next_game.practice import redealt


def studied(position):
    return COACH.study(steps(position))


def answers(position):
    return [answer for claim in studied(position).claims for answer in claim.answers]


@pytest.mark.parametrize("setup", [each for each in SETUPS if each[0] == "power"][::13], ids=str)
def test_every_call_and_every_pass_is_judged(setup):
    *_, end = random_game(*setup, seed=2)
    calls = COACH.summary(COACH.study(steps(end)))["calls"]
    said = [(n, move) for n, move in enumerate(end.moves, 1) if move.endswith(("call", "allow"))]
    told = [(c["move"], f"{c['seat']} {'call' if c['called'] else 'allow'}") for c in calls]
    assert told == said
    assert all(0 <= call["odds"] <= 1 for call in calls)
    assert all(call["bluff"] for call in calls if call["impossible"])


@settings(max_examples=15, deadline=None)
@given(positions("power"), st.randoms(use_true_random=True))
def test_a_judgement_is_the_same_whatever_that_seat_had_not_seen(position, rng):
    seat = rng.randrange(position.seats)
    taken = taken_at(position, seat)

    def judged(position):
        own = [each for each in steps(position) if each.move.seat == seat and each.number > taken]
        views = [view(each.before, seat) for each in own]
        odds = [bluff_odds(each, each.step) for each in views if isinstance(each.step, Claim)]
        return odds, [(each.better, each.cost) for each in map(decision, own) if each]

    assert judged(redealt(position, seat, rng)) == judged(position)


@pytest.mark.parametrize(("word", "remark"), [("call", Remark.SPOTTED), ("allow", Remark.MISSED)])
def test_a_claim_is_impossible_only_to_those_who_can_see_why(word, remark):
    hands = ("banker banker", "lawyer politician", "banker ceo")
    caught = ["0 ceo 2", "1 allow", "2 allow", "2 flip banker", "1 banker"]
    *_, unsure, sure = answers(power(hands, [*caught, "2 allow", f"0 {word}"]))
    assert (sure.odds, sure.remark) == (1, remark)
    assert unsure.odds < 1
    assert unsure.remark is None


def test_a_look_at_the_deck_can_make_a_claim_impossible():
    moves = ["0 politician", "1 allow", "0 keep", "1 banker", "0 allow"]
    assert answers(power(moves=moves))[-1].remark is Remark.MISSED


def test_a_good_call_can_be_unlucky():
    hands = ("ceo lawyer", "ceo ceo", *["lawyer banker"] * 2, *["politician businessman"] * 2)
    caught = ["0 banker", "1 call", "0 flip lawyer", *(f"{seat} collect" for seat in range(1, 6))]
    _, call = answers(power(hands, [*caught, "0 ceo 1", "1 call"]))
    assert call.odds > 0.5
    assert call.remark is Remark.UNLUCKY


LOOK = ["0 politician", "1 allow", "0 keep"]
THREE = ("ceo banker", "lawyer politician", "banker businessman")


@pytest.mark.parametrize("options", [{}, {"keep_shown": True}], ids=["learned", "reckoned"])
@pytest.mark.parametrize(
    ("hands", "moves", "better"),
    [
        pytest.param(
            ("politician banker", "ceo lawyer"), [*LOOK, "1 ceo 0", "0 call"], "0 allow", id="call"
        ),
        pytest.param(
            ("politician ceo", "banker lawyer"), [*LOOK, "1 ceo 0", "0 allow"], "0 call", id="allow"
        ),
        pytest.param(
            ("politician ceo", "banker lawyer"), [*LOOK, "1 ceo 0"], None, id="bluff in plain sight"
        ),
        pytest.param(
            ("ceo ceo", "businessman banker"),
            ["0 ceo 1", "1 allow", "1 flip businessman"],
            "1 block",
            id="card given up",
        ),
    ],
)
def test_a_blunder_of_any_kind_is_a_mistake(hands, moves, better, options):
    *_, last = steps(power(hands, moves, **options))
    judged = decision(last)
    assert judged.mistake
    assert better in (None, str(judged.better))


def test_a_target_is_judged():
    weakened = ["0 ceo 1", "1 allow", "2 allow", "1 flip lawyer", "1 politician", "0 allow"]
    weakened += ["2 allow", "1 keep", "2 collect", "0 collect", "1 collect", "2 collect"]
    weakened += ["0 collect", "1 collect", "2 collect"]
    ends = [power(THREE, [*weakened, f"0 ceo {at}"]) for at in (1, 2)]
    right, wrong = sorted((decision([*steps(end)][-1]) for end in ends), key=lambda each: each.cost)
    assert wrong.cost > right.cost
    assert wrong.better not in (None, wrong.played)


@pytest.mark.parametrize("seats", [2, 3])
def test_whoever_follows_the_hints_makes_no_mistake_and_wins_by_luck(seats):
    position, rng = power(THREE[:seats]), Random(1)
    while not position.finished:
        advice = hint(position.view(position.waiting[0]), rng)
        position = position.play(str(advice.move)).settle(rng)
    report = studied(position)
    assert not any(each.better for each in report.regrets)
    assert report.verdict.decider is Decider.EVEN_PLAY


def test_the_loser_hears_of_the_wrong_call_that_lost_the_game():
    lost = [*LOOK, "1 ceo 0", "0 call", "* draw ceo", "0 flip banker", "0 flip politician"]
    report = studied(power(("politician banker", "ceo lawyer"), lost))
    told = [(str(each.played), each.backfired, each.moment) for each in report.costliest(0)]
    assert ("0 call", True, 4) in told
    assert (report.verdict.decider, report.verdict.winner) == (Decider.SKILL, 1)


def test_the_last_bluff_that_was_caught_is_told_however_many_mistakes_cost_more():
    trusting = [*LOOK, *["1 banker", "0 allow", "0 collect"] * 4, "1 collect"]
    caught = ["0 banker", "1 call", "0 flip lawyer"]
    report = studied(power(("politician lawyer", "businessman ceo"), [*trusting, *caught]))
    assert len(report.costliest(0)) == 3
    assert [str(each.played) for each in report.costliest(0) if each.backfired] == ["0 banker"]
    assert report.habits[0].kind is Kind.ALLOW
    assert report.habits[0].out_of is None
    assert report.verdict is None


def test_with_no_repeated_mistake_a_habit_is_a_count():
    report = studied(power(moves=["0 politician", "1 allow"]))
    assert report.habits == {0: Habit(Kind.BLUFF, 1, out_of=1), 1: Habit(Kind.CALL, 0, out_of=1)}
