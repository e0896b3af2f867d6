"""POWER's board tells players apart, and promises no defence that the table knows is impossible."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.deals import power
from tests.support.phone import words
from webapp.presenters.short_names import short_names

DEFENDER = ("banker ceo", "lawyer businessman")
OVERTHROW = ["0 ceo 1", "1 allow"]
AGAIN = [*OVERTHROW, "1 block", "1 collect", "0 collect", "1 collect", "0 collect", "1 collect"]


def with_every_one_dead(card):
    """Cy loses two of the three and Ben the last, each to a bluff that was caught."""
    hands = ("banker ceo", f"{card} ceo", f"{card} {card}")
    caught = [[f"{seat} banker", "0 call", f"{seat} flip {card}"] for seat in (1, 2, 2)]
    return hands, ["0 collect", *caught[0], *caught[1], "0 collect", "1 collect", *caught[2]]


NO_LAWYERS, NO_BUSINESSMEN = with_every_one_dead("lawyer"), with_every_one_dead("businessman")
WRONG_CALL = ["0 banker", "1 call", "* draw banker"]


@pytest.mark.parametrize(
    ("position", "could_defend"),
    [
        (power(DEFENDER, OVERTHROW), True),
        (power(("banker ceo", "banker ceo"), OVERTHROW), True),
        (power(DEFENDER, WRONG_CALL), True),
        (power(DEFENDER, ["0 politician", "1 call"]), False),
        (power(DEFENDER, [*AGAIN, *OVERTHROW], block_limit=1, keep_shown=True), False),
        (power(DEFENDER, [*AGAIN, *OVERTHROW], keep_shown=True), True),
        (
            power(
                ("banker ceo", "banker ceo"),
                [*OVERTHROW, "1 block", "0 call", "1 flip ceo"],
                bluff_blocks=True,
            ),
            False,
        ),
        (power(NO_LAWYERS[0], [*NO_LAWYERS[1], *WRONG_CALL]), False),
        (power(NO_BUSINESSMEN[0], [*NO_BUSINESSMEN[1], *OVERTHROW]), False),
        (power(NO_BUSINESSMEN[0], [*NO_BUSINESSMEN[1], *OVERTHROW], bluff_blocks=True), True),
    ],
)
def test_a_privacy_screen_speaks_of_a_defence_only_if_there_could_be_one(
    room, position, could_defend
):
    [phone] = room.seat(position, range(position.seats))
    ending = ", or defend." if could_defend else "."
    assert words(phone.page().select_one(".cover p")) == f"They must give up a card{ending}"


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("Player 1", "Player 10", "Wolfeschlegelsteinhausen"), None),
        (("Alexander", "Alexandra", "Christina", "Christopher"), None),
        (("Christopher Adams", "Christopher Brown", "Cy"), ("Chri…Adams", "Chri…Brown", "Cy")),
        (("Christopher", "Christopher 2"), ("Chri…er", "Chri…2")),
        (("🎉" * 9 + "a", "🎉" * 9 + "b"), ("🎉🎉…a", "🎉🎉…b")),
        (
            ("Anne-Sophie Martin A", "Anne-Sophie Martin B", "Anne-Sophie Roux"),
            ("Anne…A", "Anne…B", "Anne…Roux"),
        ),
        (
            ("Christopher Smith", "Christopher Smythe", "Christopher Jones"),
            ("C…Smith", "C…Smythe", "Chri…Jones"),
        ),
        (
            ("Christopher Williams", "Christopher Williamson", "Christopher Wilson"),
            ("C…ams", "C…amson", "C…Wilson"),
        ),
    ],
)
def test_only_names_that_would_be_cut_alike_are_shortened(names, shown):
    assert short_names(names) == (shown or names)


@given(st.lists(st.text("ab…2", min_size=1, max_size=8), min_size=2, max_size=10, unique=True))
def test_no_two_short_names_are_the_same(endings):
    names = ("Chri…2", *(f"Christopher {ending}" for ending in endings))
    assert len(set(short_names(names))) == len(names)


def test_the_board_uses_the_short_names(room):
    ana, _ = room.seat(power(), players=["Christopher Adams", "Christopher Brown"])
    assert [words(each) for each in ana.page().select(".players bdi")] == [
        "Chri…Adams",
        "Chri…Brown",
    ]
