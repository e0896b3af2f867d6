from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.deals import election, positions, power, taken_at
from webapp.tables.next_game.practice import redealt


def redeals(position, seat, count=30):
    return [redealt(position, seat, Random(seed)).state for seed in range(count)]


@settings(max_examples=60, deadline=None)
@given(positions(), st.randoms(use_true_random=True))
def test_whoever_holds_the_seat_sees_the_same_at_every_move(position, rng):
    seat = rng.randrange(position.seats)
    histories = zip(position.history(), redealt(position, seat, rng).history(), strict=True)
    taken = taken_at(position, seat)
    for number, (real, fresh) in enumerate(histories):
        viewer = seat if number >= taken else None
        assert real.view(viewer) == fresh.view(viewer)


def test_election_deals_afresh_the_decks_and_whatever_lies_face_down():
    position = election(money=("K Q", "7 2"), moves=["0 place 0", "1 place 1"], face_down=True)
    states = redeals(position, 1)
    assert {state.contests[1].money[1] for state in states} == {7}
    assert len({state.contests[0].money[0] for state in states}) > 6
    assert len({state.drawn for state in states}) > 6
    for deck in (lambda s: s.votes, lambda s: s.money[0], lambda s: s.money[1]):
        assert len(set(map(deck, states))) == len(states)


def test_power_deals_afresh_all_that_has_not_been_proved():
    moves = ["0 collect", "1 banker", "0 call", "1 flip lawyer"]
    hands = {state.players[1].hand for state in redeals(power(moves=moves), 0)}
    assert hands == {("businessman",), ("ceo",), ("lawyer",), ("politician",)}


def test_power_forgets_what_a_rival_drew_or_swapped():
    hands = ("banker ceo", "lawyer politician")
    moves = ["1 politician", "0 call", "* draw ceo", "0 flip ceo", "1 swap lawyer banker"]
    states = redeals(power(hands, moves, first=1), 0)
    assert len({state.players[1].hand for state in states}) > 8


def test_a_look_at_the_deck_leaves_a_lone_rival_nothing_to_hide():
    position = power(moves=["0 politician", "1 allow", "0 keep"])
    assert {state.players[1].hand for state in redeals(position, 0, 5)} == {
        ("lawyer", "politician")
    }


def test_a_look_by_the_seats_last_holder_pins_nothing():
    position = power(moves=["0 politician", "1 allow", "0 keep", "* redeal 0 ceo ceo"])
    states = redeals(position, 0, 10)
    assert {state.players[0].hand for state in states} == {("ceo", "ceo")}
    assert len({state.players[1].hand for state in states}) > 3
