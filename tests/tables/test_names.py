"""Names as people type them."""

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from webapp.tables.codes import read_code
from webapp.tables.names import LONGEST, alike, distinct, is_placeholder, seat_names, tidy

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
AWKWARD = st.sampled_from([" ", "\u200d", "\u200b", "\u202e", "\u0301", "\u0344", "e", FAMILY])
typed_names = st.lists(AWKWARD | st.characters(), max_size=40).map("".join)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@pytest.mark.parametrize(
    "name", ["Zoë", "O'Neil", "李明", "שרה", "علی\u200cپور", "श्रीनिवास", FAMILY, "❤️", "<script>"]
)
def test_a_real_name_is_left_as_typed(name):
    assert tidy(name) == name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ana \t\n María\u00a0", "Ana María"),
        ("Zoe\u0308", "Zoë"),
        ("A\x00n\x1ba\ud83d", "Ana"),
        ("\u202eAna\u2067", "Ana"),
        ("\ufeffAna \u200b Li", "Ana Li"),
        ("x" + "\u0316" * 50, "x" + "\u0316" * 4),
    ],
    ids=["spaces", "accent", "controls", "direction", "zero width", "piled marks"],
)
def test_what_would_upset_a_page_is_removed(typed, shown):
    assert tidy(typed) == shown


@pytest.mark.parametrize("typed", ["", " \t", "\u200d", "\u3164", "\u2800", "\u0301", "\ufe0f"])
def test_a_name_that_cannot_be_seen_is_blank(typed):
    assert tidy(typed) == ""


@pytest.mark.parametrize("character", ["W", "é", FAMILY, "🇧🇷"])
def test_a_name_is_cut_to_24_whole_characters(character):
    assert tidy(character * 30) == character * 24


def test_a_blank_is_named_for_its_seat():
    assert seat_names(["", "Ana", " "]) == ["Player 1", "Ana", "Player 3"]
    assert distinct("", ["Player 2"], 2) == "Player 3"


def test_a_repeated_name_is_numbered():
    assert seat_names(["Ana", "ana ", "Ana"]) == ["Ana", "ana 2", "Ana 3"]


@pytest.mark.parametrize("twin", ["An\u200da", "Ana\ufe0f", "A\u00adna", "Ana \u3164", "\uff21na"])
def test_a_name_that_only_looks_the_same_is_numbered_too(twin):
    assert distinct(twin, ["Ana"], 2).endswith(" 2")


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("\u0410n\u0430", "Ana", True),
        ("\u0412en", "ben", True),
        ("\u0406van", "Ivan", True),
        ("Iş\u0131k", "IŞIK", True),
        ("İpek", "ipek", True),
        ("Алёна", "АЛЕНА", True),
        ("Hùng", "Hưng", False),
        ("かな", "がな", False),
        ("Анна", "Anna", False),
    ],
)
def test_names_are_alike_whatever_keyboard_typed_them(one, other, same):
    assert alike(one, other) == same


@pytest.mark.parametrize(
    "typed",
    [
        "Q\u0662XWT",
        "Q\u0968XWT",
        "Q2\u0425W\u0422",
        "q2\u0445w\u0442",
        "Q2ーXWT",
        "Code: Q2XWT",
        "Код q2x wt.",
        "コードQ2XWTです",
        "Join me at example.com/t/Q2XWT now",
    ],
)
def test_a_code_is_found_however_it_is_typed(typed):
    assert read_code(typed) == "Q2XWT"


@pytest.mark.parametrize("typed", ["Q2XW", "Q2XWTT", "Q2XWT KXQ7M", "Q2XWЖ"])
def test_a_code_is_never_guessed_at(typed):
    assert read_code(typed) is None


def test_ten_of_the_same_long_name_stay_distinct_and_within_the_limit():
    names = seat_names(["W" * 30] * 10)
    assert len(set(names)) == 10
    assert max(map(len, names)) == LONGEST


def test_only_a_made_up_name_is_a_placeholder():
    assert is_placeholder(distinct("", [], 10))
    assert not any(map(is_placeholder, ["Player", "Player One", "Ana 2"]))


@seeded
@given(st.lists(typed_names, min_size=1, max_size=3))
def test_whatever_is_typed_the_names_are_distinct_short_and_stay_as_they_are(typed):
    names = seat_names(typed * 2)
    assert len(set(names)) == len(names)
    assert all(0 < len(regex.findall(r"\X", name)) <= LONGEST for name in names)
    assert seat_names(names) == names
