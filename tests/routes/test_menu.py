"""The menu stays short, and what is only this phone's is under Settings."""

import pytest

from tests.games.deals import election, power
from tests.support.phone import gather, words

CONTROLS = "main .stack :is(a, button, summary, select, input:not([type=hidden]))"


def controls(phone, path):
    return [words(each) for each in phone.page(path).select(CONTROLS)]


@pytest.mark.parametrize("game", ["election", "power"])
@pytest.mark.parametrize("names", [("Ana", "Ben"), ("Ana", "Ben", "Cy")], ids=len)
def test_the_menu_never_has_more_than_nine_controls(room, game, names):
    ana, *_ = players = gather(room, game, *names)
    phones = [*players, room.phone(ana.table)]

    def stages():
        yield "lobby"
        ana.set_up("deal 1")
        yield "playing"
        ana.does("/pause", number=1)
        yield "paused"
        ana.does("/resume", number=1)
        for phone in players:
            if room.table(ana).playing:
                phone.does("/end", number=1)
        assert not room.table(ana).playing
        yield "over"
        ana.does("/lobby")
        yield "back in the lobby"

    for stage in stages():
        for phone in phones:
            found = controls(phone, "/menu")
            assert {"Rules", "Settings", "Home"} <= set(found)
            assert len(found) <= 9, (stage, found)


def test_nor_after_a_game_has_been_won(room):
    ana, ben = room.seat(power())
    ben.does("/concede", number=1, seat=1)
    for phone in (ana, ben):
        assert "Standings" in (found := controls(phone, "/menu"))
        assert len(found) <= 9, found


def test_settings_is_a_page_with_the_phones_own_choices(room):
    ana, _ = room.seat(election("7"))
    page = ana.page("/settings")
    assert {"quick", "sound"} <= {e["data-preference"] for e in page.select("[data-preference]")}
    assert {"Notifications", "A new phone", "Deutsch"} <= set(controls(ana, "/settings"))
    form = page.select_one(".languages form")
    back = form.select_one("[name=back]")["value"]
    chosen = ana.client.post(form["action"], data={"back": back, "language": "de"})
    assert chosen.location == ana.table
    assert ana.page().html["lang"] == "de"


def test_a_watcher_has_no_seat_to_be_told_of_or_to_move(room):
    ana, _ = room.seat(power())
    assert not {"Notifications", "A new phone"} & set(controls(room.phone(ana.table), "/settings"))
