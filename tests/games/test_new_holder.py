"""A seat that changes hands brings no secret with it."""

from random import Random

import pytest

from tests.games.deals import election, lay_round, power
from webapp.games.power.bots.beliefs import Belief
from webapp.games.power.bots.certainties import caught_before, known_cards
from webapp.games.power.claims import remembered
from webapp.games.protocol import IllegalMove, MalformedMove

THREE = ("banker ceo", "lawyer politician", "ceo lawyer")
#: Seat 0 looks at the deck, and is then put out by two wrong calls.
LOOKED_AND_OUT = [
    *("0 politician", "1 allow", "2 allow", "0 keep"),
    *("1 politician", "0 call", "* draw banker", "0 flip ceo", "1 keep"),
    *("2 ceo 1", "0 call", "* draw ceo", "0 flip banker", "1 flip lawyer"),
]


def handed(position, seat):
    return position.for_new_holder(seat, Random(0))


def test_a_seat_in_face_up_election_moves_at_once():
    position = election(moves=["0 place 0"])
    assert handed(position, 0) == position


def test_a_seat_in_a_secret_ballot_waits_for_the_count_once_it_has_laid():
    position = election(moves=["0 place 0"], face_down=True, rounds=2)
    assert (handed(position, 0), handed(position, 1)) == (None, position)
    counted = lay_round(position)
    over = lay_round(counted)
    assert (handed(counted, 0), handed(over, 0)) == (counted, over)


@pytest.mark.parametrize(
    "moves",
    [["0 banker"], ["0 banker", "1 call"], ["0 ceo 1", "1 allow"], ["0 politician", "1 allow"]],
)
def test_a_seat_in_power_waits_for_the_turn_to_end(moves):
    position = power(moves=moves)
    assert handed(position, 1) is None
    with pytest.raises(IllegalMove, match="cannot be done now"):
        position.play("* redeal 1 ceo ceo")


def test_a_finished_game_of_power_is_not_redealt():
    over = power(moves=["0 ceo 1", "1 call", "* draw ceo", "1 flip lawyer", "1 flip politician"])
    assert handed(over, 0) == over


def test_a_redeal_changes_the_live_cards_and_nothing_else():
    before = power(moves=["0 ceo 1", "1 allow", "1 flip lawyer"])
    afters = [before.for_new_holder(1, Random(seed)) for seed in range(40)]
    assert len({after.state.players[1].hand for after in afters}) == 5
    after = afters[0]
    assert after.moves == (*before.moves, f"* redeal 1 {after.state.players[1].hand[0]}")
    assert (after.view(0).players, after.waiting) == (before.view(0).players, before.waiting)
    assert after.question != before.question
    assert after.game.hand_changes(after.state) == [1, 2]


def test_the_old_cards_join_the_deck_before_the_new_are_drawn():
    position = power(("ceo ceo", "ceo lawyer"))
    assert position.play("* redeal 0 ceo ceo").state.players == position.state.players


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        ("* redeal", MalformedMove, "names a seat"),
        ("* redeal ceo ceo", MalformedMove, "not a seat number"),
        ("0 redeal 0 ceo ceo", MalformedMove, "not a move"),
        ("* redeal 2 ceo ceo", IllegalMove, "no seat 2"),
        ("* redeal 1 ceo", IllegalMove, "needs 2 cards, not 1"),
        ("* redeal 1 ceo ceo", IllegalMove, "no ceo in the deck"),
    ],
)
def test_a_bad_redeal_is_refused(move, error, reason):
    with pytest.raises(error, match=reason):
        power(("ceo ceo", "banker lawyer"), []).play(move)


def test_the_new_holder_sees_the_same_whatever_the_last_one_saw():
    look, fresh = ["0 politician", "1 allow"], "* redeal 0 lawyer lawyer"
    one = power(("banker ceo", "lawyer politician"), [*look, "0 keep", fresh])
    other = power(("politician ceo", "banker banker"), [*look, "0 swap ceo businessman", fresh])
    assert one.view(0) == other.view(0)
    assert len(one.play_all(["1 collect", *look, "0 keep"]).view(0).sightings) == 1


def test_a_seat_that_is_out_forgets_its_looks_and_its_rivals_keep_theirs():
    before = power(THREE, LOOKED_AND_OUT)
    after = handed(before, 0)
    assert after.moves[-1] == "* redeal 0"
    assert (len(before.view(0).sightings), after.view(0).sightings) == (1, ())
    assert after.view(1).sightings == before.view(1).sightings != ()


def test_what_was_known_of_a_hand_and_its_holder_starts_afresh():
    caught = ["0 politician", "1 call", "0 flip ceo", "1 collect"]
    before = power(moves=[*caught, "0 banker", "1 call", "1 lawyer"], keep_shown=True)
    silent = power(moves=["1 ceo 0", "0 allow", "0 flip ceo"], first=1, keep_shown=True)

    def known(position):
        view = position.view(1)
        return remembered(view)[0], known_cards(view, 0), caught_before(view, 0)

    assert all(known(before))
    assert not any(known(handed(before, 0)))
    beliefs = [Belief.about(handed(each, 0).view(1), 0) for each in (before, silent)]
    assert beliefs[0] == beliefs[1]
    assert len(beliefs[0].hands) == 5
