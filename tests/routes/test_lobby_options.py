"""The lobby's options: only those that apply are shown, and the others keep their values."""

import pytest

from tests.support.phone import gather

SOMETIMES = {"countdown", "pace", "apart", "first", "election-one_go"}


def shown(phone):
    return SOMETIMES & {each["name"] for each in phone.page().select("#options [name]")}


def save_without_javascript(phone):
    sent = {}
    for field in phone.page().select("#setup :is(input:not([type=radio]), [checked], select)"):
        option = field.select_one("[selected]") or field.option
        sent[field["name"]] = option.get("value", option.text) if option else field["value"]
    assert phone.post("/setup", htmx=False, **sent).status_code == 303


@pytest.mark.parametrize(
    ("game", "company", "expected"),
    [
        ("power", "one_phone", {"first"}),
        ("election", "one_phone", {"first"}),
        ("power", "computer", {"first", "pace"}),
        ("power", "own_phones", {"apart"}),
    ],
)
def test_what_cannot_apply_is_not_shown(room, game, company, expected):
    assert shown(room.phone().open_table(game, company)) == expected


def test_a_countdown_is_offered_only_with_several_phones(room):
    ana, _ = gather(room, "power", "Ana", "Ben")
    shared = room.phone().open_table("power")
    assert shown(ana) == {"first", "apart", "countdown"}
    for phone in (ana, shared):
        phone.set_up("deal 1")
    assert ana.page("/people").select("[name=countdown]")
    assert not shared.page("/people").select("[name=countdown]")


@pytest.mark.parametrize("game", ["election", "power"])
def test_saving_leaves_alone_what_is_not_shown(room, game):
    ana = room.phone().open_table(game)
    ana.set_up(countdown="60", pace="relaxed")
    before = room.table(ana).preferences
    assert (before.countdown, before.pace) == (60, "relaxed")
    save_without_javascript(ana)
    assert room.table(ana).preferences == before


def test_one_go_is_shown_only_for_a_secret_ballot(room):
    ana = room.phone().open_table("election")
    ana.set_up(**{"election-face_down": "true", "election-one_go": "true"})
    assert "election-one_go" in shown(ana)
    ana.set_up(**{"election-face_down": "false"})
    assert "election-one_go" not in shown(ana)
    before = room.table(ana).preferences
    save_without_javascript(ana)
    assert room.table(ana).preferences == before
