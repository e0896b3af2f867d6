from random import Random

import pytest

from tests.games.deals import election, lay_round, power, random_game
from tests.games.long_games import long_game
from tests.support.rivalries import SECOND_SEAT_WINS, election_won_by, match_of
from webapp.games.protocol import Habits
from webapp.games.review import Review
from webapp.tables.notes import Note, Noted
from webapp.tables.standings.ledger import MOST_PAIRS, MOST_POINTS, Best, history_of
from webapp.tables.standings.past import Finished
from webapp.tables.standings.results import Result, result_of

COUPLE, THREE = (0, 1), (0, 1, 2)


def result(position, notes=(), **ending):
    match = match_of(1, position, dict.fromkeys(range(position.seats), ""), **ending)
    return result_of(match.but(notes=notes), 0)


def after(*games, with_bots=False):
    """Each game is its players, and then a position or the seats that won. A bot is its name."""
    finished = []
    for number, (lineup, outcome) in enumerate(games, 1):
        ending = Result(at=0, winners=outcome) if isinstance(outcome, tuple) else result(outcome)
        finished.append(Finished("KXQ7M", number, "power", lineup, (), ending))
    history = history_of(finished, practice=False)
    return history.against_bots if with_bots else history.among_people


def wins(ledger):
    return {each.who: each.won for each in ledger.rivals}


def pairs(ledger):
    return {each.who: (each.played, *each.wins["power"]) for each in ledger.pairs}


def test_a_pair_counts_only_the_games_that_it_shared():
    ledger = after((THREE, (2,)), (THREE, (0,)), (COUPLE, (1,)), ((0, 2), (0,)))
    assert wins(ledger) == {0: 2, 1: 1, 2: 1}
    assert pairs(ledger) == {(0, 1): (3, 1, 1), (0, 2): (3, 2, 1), (1, 2): (2, 0, 1)}


def test_a_shared_first_place_beats_the_rest_and_a_draw_beats_nobody():
    ledger = after((THREE, (0, 1)), (COUPLE, (0, 1)))
    assert wins(ledger) == {0: 1, 1: 1, 2: 0}
    assert pairs(ledger) == {(0, 1): (2, 0, 0), (0, 2): (1, 1, 0), (1, 2): (1, 1, 0)}
    assert ledger.rivals[0].by_game == {"power": (2, 1, 1)}


def test_a_streak_outlasts_a_game_ended_early_and_other_people_s_games_but_not_a_draw():
    games = (COUPLE, (0,)), (COUPLE, (1,)), (COUPLE, ()), ((2, 3), (0,)), (COUPLE, (1,))
    assert (after(*games).games, after(*games).streak) == (4, (1, 2))
    assert after(*games, (COUPLE, (0, 1))).streak is None


def test_games_against_bots_stand_apart():
    games = *[(COUPLE, (0,))] * 2, ((0, 1, "Cog"), (0,)), ((0, "Cog"), (1,)), ((0, 1, "Cog"), (2,))
    ledger = after(*games)
    assert (wins(ledger), ledger.streak, ledger.leads[-1]) == ({0: 3, 1: 0}, (0, 3), (3, 3))
    assert wins(after(*games, with_bots=True)) == {"Cog": 2, 0: 0, 1: 0}


def test_the_biggest_win_and_the_closest_game_stand_until_beaten():
    games = (election_won_by(seat, votes) for seat, votes in enumerate(("5", "9")))
    ledger = after(*((COUPLE, each) for each in (*games, *[election_won_by(0, "3")] * 2)))
    feats = {each.kind: (each.who, each.margin, each.number) for each in ledger.feats}
    assert feats == {Best.BIGGEST_WIN: (1, 9, 2), Best.CLOSEST_GAME: (0, 3, 3)}


def test_a_conceded_game_is_a_win_with_no_margin():
    position = lay_round(election("9", ("A", "K")))
    conceded = result(position, stopped=True, conceded=0)
    assert (conceded.winners, conceded.margin, conceded.scores) == ((1,), None, ())


def test_the_boldest_bluff_is_one_that_stood_on_a_last_card():
    early, caught = ["0 banker", "1 allow", "1 collect"], ["0 banker", "1 call", "0 flip lawyer"]
    late = ["1 collect", "0 politician", "1 allow", "0 keep", "1 banker", "0 allow"]
    position = power(("lawyer lawyer", "ceo ceo"), [*early, *caught, *late, *caught])
    bluffing = result(position).bluffing
    bold = bluffing.boldest
    assert (bold.seat, bold.card, bold.all_in) == (0, "politician", True)
    assert bluffing.habits == (Habits(4, 4, 0, 0), Habits(1, 1, 2, 2))


@pytest.mark.parametrize("seed", range(8))
def test_habits_agree_with_the_recap(seed):
    *_, end = random_game("power", 2 + seed, {"bluff_blocks": True}, seed)
    end = end if seed else long_game(400)
    ending = {} if seed else {"stopped": True, "conceded": 0}
    claims, totals = (
        Review(end).recap.claims,
        zip(*result(end, **ending).bluffing.habits, strict=True),
    )
    assert list(map(sum, totals)) == [
        len(claims),
        sum(not each.true for each in claims),
        sum(bool(each.call) for each in claims),
        sum(bool(each.call) and not each.true for each in claims),
    ]


def test_what_a_bot_did_in_someone_s_seat_is_not_theirs():
    before_the_bluff = power(
        ("lawyer lawyer", "politician politician"), SECOND_SEAT_WINS.moves[1:4]
    )
    events = len(before_the_bluff.state.log)
    began = Note(kind=Noted.BOT_TOOK_OVER, player=1, after=events)
    ended = Note(kind=Noted.SEAT_TAKEN_BACK, player=1, after=events + 1)
    own, minded = result(SECOND_SEAT_WINS), result(SECOND_SEAT_WINS, (began,))
    assert (own.bluffing.habits[1], own.bluffing.boldest.seat, own.margin) == ((1, 1, 2, 2), 1, 2)
    assert (minded.bluffing.habits[1], minded.bluffing.boldest) == ((0, 0, 1, 1), None)
    assert (minded.winners, minded.margin, minded.bots) == ((1,), None, ())
    assert result(SECOND_SEAT_WINS, (began, ended)).bluffing.habits[1] == (0, 0, 2, 2)
    assert result(SECOND_SEAT_WINS, (Note(kind=Noted.BOT_PLAYING, player=1),)).bots == (1,)


def test_a_long_chart_is_sampled_without_losing_its_place():
    winners = Random(1).choices((0, 1), (2, 1), k=1000)
    leads = after(*((COUPLE, (seat,)) for seat in winners)).leads
    assert MOST_POINTS / 2 <= len(leads) <= MOST_POINTS + 1
    assert (leads[0][0], leads[-1][0]) == (0, 1000)
    assert all(lead == games - 2 * sum(winners[:games]) for games, lead in leads)


def test_nobody_is_forgotten():
    guests = [((0, guest), (1,)) for guest in range(1, 100)]
    ledger = after(*guests, *[((100, 101), (seat,)) for seat in (0, 1)] * 10)
    assert wins(ledger) == {0: 0, 100: 10, 101: 10} | dict.fromkeys(range(1, 100), 1)
    assert (len(ledger.pairs), ledger.pairs[0].who) == (MOST_PAIRS, (100, 101))
