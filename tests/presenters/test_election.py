"""What Election's screens say, from a position and who holds the phone."""

import pytest
from bs4 import BeautifulSoup

from tests.games.deals import NAMES, election, lay_round
from tests.support.phone import words
from tests.tables.in_memory import draw, screen_of, table_at
from webapp.games.election.cards import Rank
from webapp.presenters.election import sheets
from webapp.presenters.election.scores import ON_A_SCORE, told_apart


@pytest.fixture(autouse=True)
def _request(room):
    with room.app.test_request_context():
        yield


def seen(position, phone="Ana"):
    table = table_at(position, NAMES[: position.seats], NAMES[: position.seats])
    return BeautifulSoup(draw(table, phone), "html.parser")


def unwrapped(page):
    """With what its moments would show."""
    return BeautifulSoup(str(page).replace("template", "div"), "html.parser")


def scores(page):
    return [words(each.b.parent) for each in page.select(".party")]


def test_a_bid_is_not_votes_in_hand_until_it_is_answered():
    bid = election("9", ("K", "5"), ["0 place 0"])
    assert scores(seen(bid)) == ["0", "0"]
    assert seen(bid).select_one(".bid")["aria-label"].endswith("Red awaits an answer.")
    answered = seen(bid.play("1 place 0"))
    assert scores(answered) == ["0 +9", "0"]
    assert not answered.select(".bid")


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_joker_before_the_last_card_is_told_with_the_count(rounds):
    moves = [f"{seat} place {slot}" for slot in range(10) for seat in (0, 1)]
    drawn = election("9 K", ("", "5 5 5 5 6 6 6 6 7 X"), moves[:-1], rounds=rounds)
    assert "Ben drew a joker! It may swap two vote cards." in words(seen(drawn))
    page = seen(drawn.play_all(["1 swap 0 1", moves[-1]]))
    told = "Ben used a joker to swap Teachers (9) and Retirees (10)."
    assert told in [words(each) for each in unwrapped(page).select(".remarks")]


def test_the_counts_include_the_lookers_own_cards_and_only_theirs():
    position = election("", ("K K", "Q"), ["0 place 0", "1 place 0"], face_down=True)
    screen = screen_of(table_at(position, NAMES[:2], ["shared"] * 2), "shared")

    def left(board):
        counts = {count.rank: count.money for count in sheets.cards(board).ranks}
        return counts[Rank.KING], counts[Rank.QUEEN]

    assert left(screen.board()) == ((4, 4), (4, 4))
    assert left(screen.board(0)) == ((2, 4), (4, 4))


def test_a_row_is_chosen_beforehand_only_for_a_last_card_and_its_own_player():
    moves = [f"{seat} place {slot}" for slot in (0, 1, 2, 3, 5, 6, 7, 8, 9) for seat in (0, 1)]
    assert not seen(election(moves=moves[:-2])).select("[checked]")
    last = election(moves=moves)
    assert [each["value"] for each in seen(last).select("[checked]")] == ["0 place 4"]
    assert not seen(last, "Ben").select("[checked]")


def test_a_translator_leaves_ranks_alone():
    cards = seen(election("", ("K A", "Q"), ["0 place 0", "1 place 0"])).select("i.up")
    assert [(each.text, each["translate"]) for each in cards] == [(rank, "no") for rank in "KQA"]


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (("Ana", "Ana 2", "Bartholomew"), ("Ana", "Ana 2", "Bartholomew")),
        (("Player 1", "Player 2"), ("Player 1", "Player 2")),
        (("Daniela", "Danielle"), ("Daniela", "Danielle")),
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


def with_trick(trick, **options):
    """Ana's 9 and ace lie against Ben's jack and 3, and she has drawn a trick."""
    moves = ["0 place 0", "1 place 0", "0 place 1", "1 place 1"]
    return election("8 2", (f"9 A {trick}", "J 3"), moves, tricks=True, **options)


@pytest.mark.parametrize(
    ("trick", "preview"),
    [
        ("rally", "Nurses are worth 16. Ben leads."),
        ("scandal", "The lowest takes Nurses. You lead."),
        ("endorsement", "Your card counts as 12. You lead."),
        ("pivot", "Nurses: You lead."),
        ("census", "A new card replaces Nurses. Ben leads."),
    ],
)
def test_a_trick_is_explained_to_all_and_previewed_for_its_player(trick, preview):
    hers, his = seen(with_trick(trick)), seen(with_trick(trick), "Ben")
    assert words(hers.select_one(".previews > .if-0")) == preview
    assert words(hers.select_one(".latest em")) == words(his.select_one(".latest em"))
    assert not his.select(".previews, input[type=radio], input[type=checkbox]")


def test_a_preview_names_no_leader_against_a_face_down_card():
    page = seen(with_trick("pivot", face_down=True))
    assert words(page.select_one(".previews > .if-0")) == "Nurses: Known at the count."


def test_a_pivot_with_nothing_to_exchange_can_only_be_passed():
    page = seen(election("", ("pivot", ""), tricks=True))
    assert [words(each) for each in page.select(".dock button")] == ["Hint", "Pass"]


@pytest.mark.parametrize(
    ("trick", "spoken", "explained"),
    [
        ("rally", "Rally: worth 2 times that.", "A rally made Nurses (8) worth 16 to Ben."),
        ("scandal", "Scandal: the lowest card takes it.", "A scandal gave Nurses (8) to Ana"),
        ("endorsement", "Red is endorsed: 3 ranks higher.", "Ana’s card count as 12, not 9."),
    ],
)
def test_a_marker_shows_on_its_row_and_the_count_explains_it(trick, spoken, explained):
    marked = with_trick(trick).play(f"0 {trick} 0")
    row = seen(marked, "Ben").select_one(".contest")
    assert row.select("mark, [data-boost]")
    assert spoken in row["aria-label"]
    assert explained in words(seen(lay_round(marked)).select_one(".remarks"))


def test_the_counts_follow_the_tricks_and_a_buried_vote_card():
    position = with_trick("census").play("0 census 0")
    counts = sheets.cards(screen_of(table_at(position, NAMES[:2], NAMES[:2]), "Ben").board())
    assert {each.trick: each.left for each in counts.tricks if each.left != (1, 1)} == {
        "census": (0, 1)
    }
    assert counts.buried == (Rank.EIGHT,)


def test_the_scoreboard_calls_a_head_start_what_it_is():
    page = seen(election("", ("", "", ""), head_start=[0, 0, 15]))
    assert [words(each) for each in page.select(".party")] == [
        "Red:Ana0",
        "Blue:Ben0",
        "Green:Cy15 15 head start",
    ]


def test_an_opening_joker_among_three_names_who_draws_instead():
    page = seen(election("", ("", "X", ""), first=1))
    assert "Ben opened with a joker, so play passes to Cy." in words(page.select_one(".latest"))


def test_a_jokers_preview_is_what_each_swap_then_does():
    moves = ["0 place 0", "1 place 0", "0 place 1", "1 place 1", "0 place 2", "1 place 2"]
    moves += ["0 rally 0", "0 place 3", "1 place 4"]
    position = election("7 K A 3 9", ("K 2 A rally 5 X", "Q 9 3 4"), moves, tricks=True)
    parties = seen(position).select(".swings p")
    for swap in position.legal[1:]:
        rows, shown = [int(word) for word in swap.split()[2:]], []
        for party in parties:
            chosen = [each for row in rows for each in party.select(f".if-{row}")]
            after = "".join(each.select("b")[row].text for each in chosen for row in rows)
            shown.append(f"+{after}" if after else party.span.contents[0])
        assert shown == [each.text for each in seen(position.play(swap)).select(".party small")]
