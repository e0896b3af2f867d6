from itertools import accumulate

from tests.games.deals import election, lay_round
from tests.support.rivalries import election_won_by
from webapp.games.review import Review

VOTES = "K 9 8 7 6 5 4 3 2 A"
RED = "K 3 5 9 4 Q 7 2 J 6"
BLUE = "5 2 9 9 8 J 7 A 4 T"


def test_the_lead_is_followed_contest_by_contest():
    game = lay_round(election(VOTES, (RED, BLUE), rounds=1))
    assert Review(game).recap.leads == tuple(accumulate([10, 9, -8, 0, -6, 5, 0, -3, 2, -1]))


def test_the_biggest_steal_is_the_most_votes_for_the_least_money():
    steal = Review(lay_round(election(VOTES, (RED, BLUE), rounds=1))).recap.steal
    assert (steal.round, steal.votes, steal.best, steal.runner_up) == (1, 9, 3, 2)


def test_of_two_ties_the_closest_contest_is_the_one_for_more_votes():
    closest = Review(lay_round(election(VOTES, (RED, BLUE), rounds=1))).recap.closest
    assert (closest.votes, closest.contest.money) == (7, (9, 9))


def test_the_steal_is_not_also_the_closest_contest():
    money = ("3 K K K K Q Q Q Q J", "2 J 2 2 2 3 3 3 3 4")
    told = Review(lay_round(election(VOTES, money, rounds=1))).recap
    assert (told.steal.votes, told.closest.votes) == (10, 9)


def test_a_contest_that_cost_more_than_it_was_worth_is_no_steal():
    assert Review(election_won_by(0, "9")).recap.steal is None


def test_ten_ties_leave_no_steal():
    told = Review(lay_round(election(VOTES, (RED, RED), rounds=1))).recap
    assert (told.steal, told.leads) == (None, (0,) * 10)


def test_a_round_that_was_not_scored_is_left_out():
    told = Review(election(VOTES, (RED, BLUE), ["0 place 0", "1 place 0"])).recap
    assert (told.leads, told.steal, told.closest) == ((), None, None)


def test_face_down_money_and_the_drawn_card_are_revealed():
    game = election(VOTES, (RED, BLUE), ["0 place 4", "1 place 4"], face_down=True)
    revealed = Review(game).moment(1).revealed
    assert (revealed.contests[4].money, revealed.drawn) == ((13, None), 5)


def test_the_lead_is_over_the_best_rival_and_counts_a_head_start():
    money = ("K 2 2", "2 K 3", "3 3 K")
    told = Review(lay_round(election(VOTES, money, rounds=1, head_start=[0, 0, 5]))).recap
    assert told.totals[:3] == ((10, 0, 5), (10, 9, 5), (10, 9, 13))
    assert told.leads[:3] == (5, 1, -3)


def test_a_highlight_goes_by_what_the_markers_made_of_the_row():
    money = (f"rally scandal {RED}", f"endorsement A {BLUE[2:]}")
    moves = ["0 rally 0", "0 scandal 0", "0 place 0", "1 endorsement 0"]
    steal = Review(lay_round(election(VOTES, money, moves, rounds=1, tricks=True))).recap.steal
    assert (steal.votes, steal.best, steal.runner_up, steal.margin) == (20, 13, 14, 4)
