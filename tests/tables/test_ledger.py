from random import Random

import msgspec
import pytest

from tests.games.deals import election, lay_round, power, random_game
from tests.games.long_games import long_game
from tests.support.rivalries import SECOND_SEAT_WINS, election_won_by, match_of
from webapp.games.protocol import Habits
from webapp.games.record import Record
from webapp.games.review import recap
from webapp.tables.ledger import MOST_POINTS, MOST_RIVALS, Best, Ledger, as_seated, counted
from webapp.tables.results import Result, result_of
from webapp.tables.table import Player, Seating

COUPLE = {0: "Ana", 1: "Ben"}


def seated(players, **fields):
    people = tuple(Player(id=each, name=name) for each, name in players.items())
    return Seating(game="power", players=people, **fields)


def after(*games, ledger=Ledger(), table=None):  # noqa: B008
    """Each game is its players, and then a position or the seats that won."""
    for players, outcome in games:
        if isinstance(outcome, tuple):
            match, result = match_of(1, power(), players), Result(at=0, winners=outcome)
        else:
            match = match_of(ledger.games + 1, outcome, players)
            result = result_of(match.record, 0)
        ledger = counted(ledger, table or seated(players), match, result)
    return ledger


def wins(ledger):
    return sorted((each.name, each.won) for each in ledger.rivals)


def between(ledger, who, against):
    (found,) = (each for each in ledger.tallies if (each.who, each.against) == (who, against))
    return found.played, found.won, found.drawn


def test_a_pair_counts_only_the_games_that_it_shared():
    three = COUPLE | {2: "Cy"}
    ledger = after((three, (2,)), (three, (0,)), (COUPLE, (1,)), ({0: "Ana", 2: "Cy"}, (0,)))
    assert wins(ledger) == [("Ana", 2), ("Ben", 1), ("Cy", 1)]
    assert (between(ledger, 0, 1), between(ledger, 1, 0)) == ((3, 1, 0), (3, 1, 0))
    assert (between(ledger, 0, 2), between(ledger, 2, 1)) == ((3, 2, 0), (2, 1, 0))


def test_a_shared_first_place_beats_the_rest_and_a_draw_beats_nobody():
    ledger = after((COUPLE | {2: "Cy"}, (0, 1)), (COUPLE, (0, 1)))
    assert wins(ledger) == [("Ana", 1), ("Ben", 1), ("Cy", 0)]
    assert (between(ledger, 0, 1), between(ledger, 0, 2)) == ((2, 0, 2), (1, 1, 0))
    assert between(ledger, 0, None) == (2, 1, 1)


def test_a_streak_outlasts_a_game_ended_early_but_not_a_draw():
    ledger = after((COUPLE, (0,)), (COUPLE, (1,)), (COUPLE, ()), (COUPLE, (1,)))
    assert (ledger.games, ledger.streak.who, ledger.streak.wins) == (3, 1, 2)
    assert after((COUPLE, (0, 1)), ledger=ledger).streak is None


def test_a_practice_table_counts_nothing():
    assert after((COUPLE, (0,)), table=seated(COUPLE, practice=True)) == Ledger()


def test_a_record_follows_its_seat_through_new_names_even_traded_ones():
    ledger = after((COUPLE, (0,)), ({0: "Annie", 1: "Ben"}, (0,)))
    assert wins(ledger) == [("Annie", 2), ("Ben", 0)]
    assert wins(as_seated(ledger, seated({0: "Ben", 1: "Annie"}))) == [("Annie", 0), ("Ben", 2)]


def test_someone_who_left_is_known_again_by_name():
    ledger = after((COUPLE, (1,)), ({0: "Ana", 5: "ben"}, (1,)))
    assert wins(ledger) == [("Ana", 0), ("ben", 2)]
    assert ledger.streak.wins == 2


def test_games_played_before_typing_the_old_name_are_added_to_it():
    ledger = after((COUPLE, SECOND_SEAT_WINS), ({0: "Ana", 5: "Player 2"}, SECOND_SEAT_WINS))
    ledger = as_seated(ledger, seated({0: "Ana", 5: "Ben"}))
    assert wins(ledger) == [("Ana", 0), ("Ben", 2)]
    assert (ledger.rival(5).curve, ledger.rival(5).habits) == ((1, 2), Habits(2, 2, 4, 4))
    assert (between(ledger, 0, 1), between(ledger, 1, 0)) == ((2, 0, 0), (2, 2, 0))


def test_taking_the_name_of_a_rival_who_left_takes_nothing_else():
    ledger = after((COUPLE, (1,)), ({0: "Ben", 2: "Cy"}, (1,)), ({0: "Ana", 2: "Cy"}, (1,)))
    assert wins(ledger) == [("Ana", 0), ("Ben", 1), ("Cy", 2)]


def test_a_newcomer_does_not_inherit_the_old_name_of_someone_still_seated():
    table = seated({0: "Annie", 1: "Ben", 2: "Ana"})
    ledger = after(({2: "Ana", 1: "Ben"}, (1,)), ledger=after((COUPLE, (0,))), table=table)
    assert wins(as_seated(ledger, table)) == [("Ana", 0), ("Annie", 1), ("Ben", 1)]


def test_the_biggest_win_and_the_closest_game_stand_until_beaten():
    games = (election_won_by(seat, votes) for seat, votes in enumerate(("5", "9")))
    ledger = after(*((COUPLE, each) for each in (*games, *[election_won_by(0, "3")] * 2)))
    feats = {each.kind: (each.name, each.margin, each.number) for each in ledger.feats}
    assert feats == {Best.BIGGEST_WIN: ("Ben", 9, 2), Best.CLOSEST_GAME: ("Ana", 3, 3)}


def test_a_conceded_game_is_a_win_with_no_margin():
    position = lay_round(election("9", ("A", "K")))
    result = result_of(Record(("Ana", "Ben"), position, stopped=True, conceded=0), 0)
    assert (result.winners, result.margin, result.scores) == ((1,), None, ())


def test_the_boldest_bluff_is_one_that_stood_on_a_last_card():
    early, caught = ["0 banker", "1 allow", "1 collect"], ["0 banker", "1 call", "0 flip lawyer"]
    late = ["1 collect", "0 politician", "1 allow", "0 keep", "1 banker", "0 allow"]
    position = power(("lawyer lawyer", "ceo ceo"), [*early, *caught, *late, *caught])
    bluffing = result_of(Record(("Ana", "Ben"), position), 0).bluffing
    bold = bluffing.boldest
    assert (bold.seat, bold.card, bold.all_in) == (0, "politician", True)
    assert bluffing.habits == (Habits(4, 4, 0, 0), Habits(1, 1, 2, 2))


@pytest.mark.parametrize("seed", range(8))
def test_habits_agree_with_the_recap(seed):
    *_, end = random_game("power", 2 + seed, {"bluff_blocks": True}, seed)
    end = end if seed else long_game(400)
    record = Record(("",) * end.seats, end, *(() if seed else (True, 0)))
    claims, totals = recap(end).claims, zip(*result_of(record, 0).bluffing.habits, strict=True)
    assert list(map(sum, totals)) == [
        len(claims),
        sum(not each.true for each in claims),
        sum(bool(each.call) for each in claims),
        sum(bool(each.call) and not each.true for each in claims),
    ]


def test_a_curve_is_thinned_without_losing_its_place():
    winners = Random(1).choices((0, 1), k=1000)
    ledger = after(*((COUPLE, (seat,)) for seat in winners))
    marks = range(ledger.stride, 1001, ledger.stride)
    assert MOST_POINTS / 2 <= len(marks) < MOST_POINTS
    assert ledger.rival(1).curve == tuple(sum(winners[:games]) for games in marks)


def test_a_stream_of_guests_neither_swells_the_ledger_nor_displaces_a_regular():
    ledger = after(*[(COUPLE, (1,))] * 2)
    ledger = after(*(({0: "Ana", n: f"Guest {n}"}, (1,)) for n in range(2, 300)), ledger=ledger)
    assert len(ledger.rivals) == MOST_RIVALS
    assert (ledger.rival(1).won, ledger.rival(299).won) == (2, 1)
    assert len(msgspec.json.encode(ledger)) < 16_000
