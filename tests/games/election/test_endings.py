"""The hard bot plays for the win: exactly in an ending, and by taking risks before it."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from tests.games.deals import election
from tools.coach.brute_force import exact_chances
from tools.coach.endings import Check, ending, made_close
from webapp.games.coaching import steps
from webapp.games.election.bots import hard
from webapp.games.election.bots.weighing import Weighing
from webapp.games.election.cards import Card, Joker, Trick
from webapp.games.election.coach import COACH
from webapp.games.election.state import Event, Happened, put
from webapp.games.election.view import view


def with_only(state, jokers):
    """As if every joker and trick had been drawn, but these jokers, by seat."""
    shown = (Happened.JOKER, Happened.OPENING_JOKER)
    log = [event for event in state.log if event.kind not in shown]
    for seat, left in enumerate(jokers):
        log += [Event(Happened.JOKER, state.round, seat)] * (2 - left)
        log += [Event(Happened.TRICK, state.round, seat, trick=trick) for trick in Trick]
    money = tuple(
        (*(card for card in deck if isinstance(card, Card)), *[Joker()] * left)
        for deck, left in zip(state.money, jokers, strict=True)
    )
    return replace(state, money=money, log=tuple(log))


def holding(state, drawn):
    """With this joker or trick in hand, and the card that was there back in its deck."""
    if not drawn:
        return state
    deck = (Card(state.drawn, "C"), *state.money[state.turn])
    return replace(state, drawn=drawn, money=put(state.money, state.turn, deck))


@pytest.mark.parametrize(
    ("cards", "jokers", "drawn", "options"),
    [
        (5, (0, 0), None, {"rounds": 5}),
        (6, (0, 0), None, {"rounds": 5, "tricks": True}),
        (3, (1, 0), None, {"rounds": 5}),
        (3, (0, 1), None, {"rounds": 5, "tricks": True}),
        (2, (0, 0), Joker(), {"rounds": 4}),
        (2, (0, 0), Trick.SCANDAL, {"rounds": 4, "tricks": True}),
        (2, (0, 0), Trick.PIVOT, {"rounds": 4, "tricks": True}),
        (5, (0, 0, 0), None, {"rounds": 5}),
        (5, (0, 0, 0, 0), None, {"rounds": 5, "tricks": True}),
    ],
    ids=str,
)
def test_an_ending_is_solved_as_brute_force_solves_it(cards, jokers, drawn, options):
    mattered = False
    for seed in range(3):
        state = with_only(ending(seed, cards, len(jokers), **options), jokers)
        state = made_close(holding(state, drawn), Random(seed))
        exact = {move: shares[state.turn] for move, shares in exact_chances(state).items()}
        weighing = Weighing(view(state, state.turn))
        counted = weighing.count(*exact)
        assert exact[weighing.best] == pytest.approx(max(exact.values()), abs=1e-3)
        assert counted.sure == 1
        assert counted.shares == pytest.approx(exact, abs=1e-4)
        mattered |= max(exact.values()) - min(exact.values()) > 0.01
    assert mattered


def test_the_hint_the_coach_and_the_chart_agree_with_brute_force():
    check = Check()
    for seed in range(8):
        check.add(made_close(with_only(ending(seed, 4 + seed % 2, rounds=4), (0, 0)), Random(seed)))
    assert max(check.hint_loses, check.chart_off) < 0.001
    assert check.mistakes > 3
    assert check.false_alarms == 0


def test_five_cards_are_solved_even_with_a_joker_in_hand():
    for seed in range(6):
        state = holding(with_only(ending(seed, 5, rounds=2), (0, 0)), Joker())
        assert Weighing(view(made_close(state, Random(seed)), state.turn)).counted.sure == 1


def one_way_to_win():
    """Ana needs to tie the ace and lose only the 2, though a 3 under the ace saves most votes."""
    jokers = ["1 place 5", "0 keep", "0 keep", "0 place 5", "1 keep", "1 keep"]
    ties = [f"{seat} place {slot}" for slot in range(6, 10) for seat in (1, 0)]
    open_rows = ["1 place 0", "0 place 3", "1 place 1", "0 place 4", "1 place 2"]
    money = ("X X 2 6 7 8 T J 9 3", "2 X X 6 7 8 T 4 5 A")
    moves = jokers + ties + open_rows
    return election("2 5 8 7 6", money, moves, rounds=1, first=1, head_start=[0, 14])


def test_the_only_move_that_can_still_win_is_chosen_and_never_faulted():
    position = one_way_to_win()
    assert str(Weighing(position.view(0)).most_votes) == "0 place 2"
    assert str(hard(position.view(0), Random(0))) == "0 place 0"

    def faulted(move):
        *_, step = steps(position.play(move))
        report = COACH.study([step])
        return report.points[0].chances[0], [
            str(each.mistake.advice.move) for each in report.regrets
        ]

    assert faulted("0 place 0") == (pytest.approx(0.02, abs=0.01), [])
    assert faulted("0 place 2") == (0, ["0 place 0"])


@pytest.mark.parametrize("options", [{}, {"tricks": True}], ids=str)
def test_before_the_ending_a_player_who_is_behind_takes_more_risk_than_one_ahead(options):
    differences = []
    for seed, cards in product(range(8), (9, 12, 15)):
        state = ending(seed, cards, rounds=1, **options)
        weighings = [
            Weighing(replace(view(state, state.turn), totals=put((0, 0), seat, 25)))
            for seat in (state.turn, 1 - state.turn)
        ]
        ahead, behind = (each.risk(each.best) for each in weighings)
        differences.append(behind - ahead)
    assert min(differences) >= 0
    assert sum(map(bool, differences)) >= 3
