"""Election's last card and its count, as each phone and the TV are sent them."""

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from tests.games.deals import NAMES, election, last_card, lay_round, random_game
from tests.support.phone import words
from tests.tables.in_memory import WATCHER, draw, draw_sheets, screen_of, table_at
from tests.tables.test_weight import LONG_NAMES, MOST_BYTES
from webapp.games.registry import GAMES
from webapp.presenters import tv
from webapp.presenters.election import tally
from webapp.presenters.lesson import Progress, lesson_page
from webapp.tables import play


@pytest.fixture(autouse=True)
def _request(room):
    with room.app.test_request_context():
        yield


def table_of(position):
    return table_at(position, NAMES[: position.seats], NAMES[: position.seats])


def seen(position, phone):
    return BeautifulSoup(draw(table_of(position), phone), "html.parser")


def staged(position, phone="Ana"):
    return BeautifulSoup(seen(position, phone).template.decode_contents(), "html.parser")


@pytest.mark.parametrize(
    ("hers", "head_start", "sentence", "outcomes"),
    [
        ("8", 5, "a 9 or better to take Farmers", ["2-8 Ana would win", "9-A Ben would win"]),
        ("K", 5, "an ace to take Farmers", ["2-K Ana would win", "A Ben would win"]),
        ("A", 0, "an ace to keep Farmers from Ana", ["2-K Ana would win", "A A draw"]),
        (
            "8",
            0,
            "a 9 or better to take Farmers",
            ["2-7 Ana would win", "8 A draw", "9-A Ben would win"],
        ),
    ],
)
def test_every_phone_is_told_the_stakes(room, hers, head_start, sentence, outcomes):
    position = last_card(hers, "9", head_start=[head_start, 0])
    for phone in ("Ana", "Ben", WATCHER):
        page = seen(position, phone)
        assert words(page.select_one(".stakes h2")) == f"Ben needs {sentence}"
        said = [words(each).replace("\N{EN DASH}", "-") for each in page.select(".outcomes li")]
        assert said == outcomes
        assert page.select(".at-stake .down")
    ana, _ = room.seat(position)
    assert f"Ben needs {sentence}" in ana.sees("/tv")


def test_its_own_player_can_turn_it_but_cannot_tell_what_it_is():
    high, low = table_of(last_card("8", "9")), table_of(last_card("8", "7"))
    assert draw(high, "Ben") == draw(low, "Ben")
    assert draw_sheets(high, "Ben") == draw_sheets(low, "Ben")
    buttons = seen(last_card("8", "9"), "Ben").select(".dock button")
    assert [words(each) for each in buttons] == ["Turn it over"]


def test_a_card_that_decides_nothing_is_laid_as_any_other():
    page = seen(last_card("8", "9", head_start=[11, 0]), "Ben")
    assert "you drew a 9" in words(page)
    assert not page.select(".stakes, .at-stake")


def test_the_stakes_wait_for_a_joker_and_follow_its_swap():
    joker = last_card("8", "X 9")
    assert not seen(joker, "Ana").select(".stakes")
    assert "to take Drivers" in words(seen(joker.play("1 swap 0 9"), "Ana"))


def test_a_scandal_asks_for_a_low_card():
    position = last_card("8", "scandal 9", tricks=True).play("1 scandal 9")
    assert "Ben needs a 7 or lower to take Farmers" in words(seen(position, "Ana"))


@pytest.mark.parametrize(
    ("options", "hidden"), [({}, 1), ({"head_start": [11, 0]}, 0), ({"face_down": True}, 20)]
)
def test_the_count_hides_only_what_the_room_has_not_seen(options, hidden):
    end = lay_round(last_card("8", "9", **options))
    page = staged(end)
    assert (len(page.select(".down")), len(page.select(".up"))) == (hidden, 20 - hidden)
    assert [each.text for each in page.select(".party b")] == [*map(str, end.state.head_start)]
    assert page.select("li[data-totals]")[-1]["data-totals"].split() == [
        *map(str, end.state.totals)
    ]


def test_a_count_opens_the_same_way_whoever_has_won():
    won, lost = (staged(lay_round(last_card("8", card))) for card in "97")
    assert won.text == lost.text
    assert [each.get("class") for each in won()] == [each.get("class") for each in lost()]


def test_a_bots_card_waits_for_the_stakes_to_be_read():
    board = screen_of(table_of(lay_round(last_card("8", "9"))), "Ana").board()
    by_hand = tally.present(board).steps[9].turn_at
    assert by_hand < 500 < 2000 < tally.present(replace(board, bots=(1,))).steps[9].turn_at


def test_between_rounds_the_fullest_count_is_still_a_small_fragment():
    options = {"rounds": 2, "tricks": True, "face_down": True, "head_start": [0, 10, 50, 3]}
    for seed in range(6):
        position = next(it for it in random_game("election", 4, options, seed) if it.state.results)
        fragment = draw(table_at(position, LONG_NAMES[:4], NAMES[:4]), "Ana")
        assert "<template" in fragment
        assert len(fragment.encode()) <= MOST_BYTES


def test_a_tv_is_sent_the_count_however_far_play_has_moved_on():
    position = lay_round(election("9", ("K", "5")))
    for _ in range(6):
        position = position.play(position.legal[0])
    table = play.dismiss_interlude(table_of(position), "Ana", 1)
    assert tv.tv(table, table.changed_at).staged.scene.steps[-1].totals == position.state.totals
    assert "<template" not in draw(table, "Ana")


def test_face_to_face_is_offered_to_two_on_one_phone_until_a_card_is_down():
    def offered(position, phones):
        return "Face to face" in draw(table_at(position, NAMES[:2], phones), phones[0])

    assert offered(election(), ["shared"] * 2)
    assert not offered(election(), NAMES[:2])
    assert not offered(election(moves=["0 place 0"]), ["shared"] * 2)
    assert not offered(election(face_down=True), ["shared"] * 2)


def test_face_to_face_is_not_offered_again_at_a_tables_later_deals():
    table = table_at(election(), NAMES[:2], ["shared"] * 2)
    assert "Face to face" not in draw(
        replace(table, match=replace(table.match, number=2)), "shared"
    )


def test_the_help_opens_with_the_rules_and_folds_the_counts_away():
    page = BeautifulSoup(draw_sheets(table_of(election()), "Ana")[1], "html.parser")
    assert words(page).startswith("How to play Election")
    assert 'aria-label="How to play Election"' in draw(table_of(election()), "Ana")
    assert page.select(".idea ~ details:not([open]) .counts")


def test_a_lesson_that_names_its_last_card_shows_it():
    game = GAMES["election"]
    lesson = game.further_lessons["tricks"]
    page = lesson_page(game, NAMES[:2], Progress(lesson, "tricks", len(lesson.steps) - 1, 0))
    assert (page.board.drawn.rank, page.board.last_card) == (8, None)
