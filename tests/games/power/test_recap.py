from tests.games.deals import power
from webapp.games.review import Review

HANDS = ("banker ceo", "lawyer politician")


def test_a_claim_is_judged_by_the_hand_of_that_moment():
    moves = [
        "0 banker",
        "1 call",
        "* draw ceo",
        "1 flip lawyer",
        "1 collect",
        "0 banker",
        "1 allow",
    ]
    first, second = Review(power(HANDS, moves)).recap.claims
    assert (first.true, first.stood, first.call.seat) == (True, False, 1)
    assert (second.true, second.stood, second.call) == (False, True, None)


def test_only_bluffs_that_stood_count_as_getting_away_with_it():
    both = ["0 politician", "1 allow", "0 keep", "1 banker", "0 allow"]
    assert Review(power(HANDS, both)).recap.best_liars == (0, 1)
    told = Review(power(HANDS, [*both, "0 banker", "1 allow", "1 banker", "0 allow"])).recap
    assert (told.best_liars, told.got_away_with) == ((1,), 2)


def test_a_claim_that_was_still_open_got_away_with_nothing():
    told = Review(power(HANDS, ["0 politician"])).recap
    assert [(claim.true, claim.stood) for claim in told.claims] == [(False, False)]
    assert told.best_liars == ()


def test_a_wrong_call_is_never_the_best():
    assert Review(power(HANDS, ["0 banker", "1 call"])).recap.best_call is None


def test_the_best_call_is_the_one_made_on_a_last_card():
    hands = ("ceo ceo", "lawyer lawyer", "politician politician")
    moves = ["0 banker", "1 call", "0 flip ceo"]
    moves += ["1 banker", "0 call", "1 flip lawyer"]
    moves += ["2 collect", "0 banker", "2 call", "0 flip ceo"]
    best = Review(power(hands, moves)).recap.best_call
    assert (best.seat, best.call.seat, best.call.on_last_card) == (1, 0, True)


def test_a_bluffed_block_is_a_claim_too():
    game = power(HANDS, ["0 ceo 1", "1 allow", "1 block", "0 allow"], bluff_blocks=True)
    claims = [(claim.seat, claim.character, claim.true) for claim in Review(game).recap.claims]
    assert claims == [(0, "ceo", True), (1, "businessman", False)]


def test_a_moment_is_a_players_move_together_with_the_draw_that_it_caused():
    game = power(HANDS, ["0 banker", "1 call", "* draw lawyer", "1 flip lawyer"])
    called = Review(game).moment(2)
    assert (str(called.move), called.last) == ("1 call", 3)
    assert [event.kind for event in called.events] == ["called_truth", "replaced"]
    assert called.revealed.hands == (("ceo", "lawyer"), ("lawyer", "politician"))
    assert Review(game).moment(0).revealed.hands[0] == ("banker", "ceo")
    assert Review(game).moment(99).number == 3
