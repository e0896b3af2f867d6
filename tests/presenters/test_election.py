"""What Election's screens say, from a position and who holds the phone."""

import pytest
from bs4 import BeautifulSoup

from tests.games.deals import NAMES, election, lay_round
from tests.support.phone import words
from tests.tables.in_memory import draw, screen_of, table_at
from webapp.games.election.cards import Rank
from webapp.presenters.election import sheets
from webapp.presenters.election.scores import ON_A_SCORE, told_apart

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def _request(room):
    with room.app.test_request_context():
        yield


def seen(position, phone="Ana", **ending):
    table = table_at(position, NAMES[: position.seats], NAMES[: position.seats])
    record = type(table.match.record)(table.match.record.players, position, **ending)
    table = table.but(match=table.match.but(record=record))
    return BeautifulSoup(draw(table, phone), "html.parser")


def scores(page):
    return [words(each.select("span")[-1]) for each in page.select(".party")]


def test_a_bid_is_not_votes_in_hand_until_it_is_answered():
    bid = election("9", ("K", "5"), ["0 place 0"])
    assert scores(seen(bid)) == ["0", "0"]
    assert seen(bid).select_one(".bid")["aria-label"].endswith("Red awaits an answer.")
    answered = seen(bid.play("1 place 0"))
    assert scores(answered) == ["0 +9", "0"]
    assert not answered.select(".bid")


@pytest.mark.parametrize("ending", [{"stopped": True}, {"stopped": True, "conceded": 1}])
def test_a_game_that_ends_early_shows_the_totals_so_far(ending):
    position = lay_round(election("9", ("K", "5")))
    page = seen(position, **ending)
    assert scores(page) == [str(total) for total in position.state.totals]
    assert "The totals after round 1." in words(page)


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_joker_before_the_last_card_is_told_with_the_count(rounds):
    moves = [f"{seat} place {slot}" for slot in range(10) for seat in (0, 1)]
    drawn = election("9 K", ("", "5 5 5 5 6 6 6 6 7 X"), moves[:-1], rounds=rounds)
    assert "Ben drew a joker! It may swap two vote cards." in words(seen(drawn))
    page = seen(drawn.play_all(["1 swap 0 1", moves[-1]]))
    told = "Ben used a joker to swap Teachers (9) and Retirees (10)."
    assert words(page.select_one(".remarks")) == told


def test_the_counts_include_the_lookers_own_cards_and_only_theirs():
    position = election("", ("K K", "Q"), ["0 place 0", "1 place 0"], face_down=True)
    screen = screen_of(table_at(position, NAMES[:2], ["shared"] * 2), "shared")

    def left(board):
        counts = {count.rank: count.money for count in sheets.cards(board).ranks}
        return counts[Rank.KING], counts[Rank.QUEEN]

    assert left(screen.board()) == ((4, 4), (4, 4))
    assert left(screen.board(0)) == ((2, 4), (4, 4))


def test_a_translator_leaves_ranks_alone():
    cards = seen(election("", ("K A", "Q"), ["0 place 0", "1 place 0"])).select("i.up")
    assert [(each.text, each["translate"]) for each in cards] == [(rank, "no") for rank in "KQA"]


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (("Ana", "Ana 2", "Bartholomew"), ("Ana", "Ana 2", "Bartholomew")),
        (("Alexandra Smith", "Alexandra Jones"), ("Al…Smith", "Al…Jones")),
        (("Alexandra", "Alexandra 2"), ("Alexandra", "Al… 2")),
        (
            ("Maria Lopez A", "Maria Lopez B", "Maria Perez A", "Maria Perez B"),
            ("Ma…L…A", "Ma…L…B", "Ma…P…A", "Ma…P…B"),
        ),
    ],
)
def test_names_that_start_alike_differ_early(names, short):
    assert told_apart(names, ON_A_SCORE) == short
