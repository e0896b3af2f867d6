import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.deals import SETUPS, positions, power, random_game
from webapp.games.coaching import steps
from webapp.games.power.coach import COACH
from webapp.games.power.coach.calls import Remark
from webapp.tables.practice import redealt


def answers(position):
    return [answer for claim in COACH.study(steps(position)) for answer in claim.answers]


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
def test_the_odds_are_the_same_whatever_that_seat_had_not_seen(position, rng):
    seat = rng.randrange(position.seats)

    def odds(position):
        return [(each.number, each.odds) for each in answers(position) if each.seat == seat]

    assert odds(redealt(position, seat, rng)) == odds(position)


@pytest.mark.parametrize(("word", "remark"), [("call", Remark.SPOTTED), ("allow", Remark.MISSED)])
def test_a_claim_is_impossible_only_to_those_who_can_see_why(word, remark):
    hands = ("banker banker", "lawyer politician", "banker ceo")
    caught = ["0 ceo 2", "1 allow", "2 allow", "2 flip banker", "1 banker"]
    *_, unsure, sure = answers(power(hands, [*caught, "2 allow", f"0 {word}"]))
    assert (sure.odds.bluff, sure.remark) == (1, remark)
    assert unsure.odds.bluff < 1
    assert unsure.remark is None


def test_a_look_at_the_deck_can_make_a_claim_impossible():
    moves = ["0 politician", "1 allow", "0 keep", "1 banker", "0 allow"]
    assert answers(power(moves=moves))[-1].remark is Remark.MISSED


def test_a_good_call_can_be_unlucky():
    hands = ("ceo lawyer", "ceo ceo", *["lawyer banker"] * 2, *["politician businessman"] * 2)
    (call,) = answers(power(hands, ["0 ceo 1", "1 call"]))
    assert call.odds.bluff > 0.5
    assert call.remark is Remark.UNLUCKY
