"""Whoever is present can always go on: rematches, endings, skips and the next pair."""

import pytest

from tests.games.deals import power
from tests.support.phone import gather, soup, words
from webapp.tables.next_game import rematch
from webapp.tables.next_game.lineup import next_lineup
from webapp.tables.this_game import bots

THREE = ("banker ceo", "lawyer politician", "businessman ceo")


def lose(room, phone, name):
    match = room.table(phone).match
    phone.does("/concede", number=match.number, seat=match.record.players.index(name))


def press(phone, label, path=""):
    """Submit the form of the button with this label, as a browser would."""
    [button] = [each for each in phone.page(path).select("button") if words(each) == label]
    form = button.find_parent("form")
    fields = {each["name"]: each["value"] for each in form.select("input[type=hidden]")}
    return phone.does(form["action"].removeprefix(phone.table), **fields)


def next_pair(room, phone):
    return " ".join(player.name for player in next_lineup(room.table(phone)))


@pytest.fixture
def offered(room):
    ana, ben = room.seat(power())
    lose(room, ana, "Ana")
    press(ana, "Rematch")
    return ana, ben


def test_a_rematch_is_dealt_when_the_phone_it_waits_for_goes_away(room, offered):
    ana, ben = offered
    room.leave(ben, here=[ana])
    assert room.table(ana).playing.number == 2


def test_but_not_once_whoever_offered_it_has_gone_too(room, offered):
    ana, ben = offered
    ana.post("/here", leaving="yes")
    room.leave(ben)
    room.wait(2)
    assert not room.table(ana).playing


@pytest.mark.parametrize("who", ["in the lobby", "a latecomer"])
def test_a_rematch_can_be_accepted_from_the_lobby(room, offered, who):
    ana, ben = offered
    if who == "a latecomer":
        awaited = room.phone(ana.table).join("Cy")
        press(ben, "Next game")
    else:
        press(awaited := ben, "Change game")
    assert "would like another game" in awaited.sees()
    press(awaited, "Play POWER")
    assert room.table(ana).playing


def test_a_rematch_that_nobody_answers_can_be_started_after_a_while(room, offered):
    ana, _ = offered
    assert ana.post("/rematch", number=2, anyway="yes").status_code == 422
    assert ana.post("/rematch", number=2).status_code == 200
    room.wait(rematch.OFFER_PATIENCE, here=offered)
    assert not room.table(ana).playing
    press(ana, "Start now")
    assert room.table(ana).playing


def test_an_offer_can_be_withdrawn(room, offered):
    ana, ben = offered
    press(ana, "Not yet")
    assert "another game" not in ben.sees()


def test_accepting_one_game_does_not_accept_another(room, offered):
    ana, ben = offered
    ana.set_up("game election")
    assert ben.post("/rematch", number=2, game="power").status_code == 409


@pytest.mark.parametrize("path", ["/pause", "/resume", "/play-on"])
def test_a_late_tap_spares_the_next_game(room, offered, path):
    ana, ben = offered
    press(ben, "Rematch")
    assert [ana.post(path, number=number).status_code for number in (1, 2)] == [409, 200]


def test_a_latecomer_can_end_a_game_only_once_its_players_have_all_gone(room):
    ana, ben = room.seat(power())
    cy = room.phone(ana.table).join("Cy")
    ana.does("/pause")
    room.leave(ana, here=[ben, cy])
    assert cy.post("/end", number=1).status_code == 403
    room.leave(ben, here=[cy])
    assert "Everyone in this game is away" in cy.sees()
    assert room.phone(ana.table).post("/end", number=1).status_code == 403
    press(cy, "Yes, end it for everyone", "/leave")
    assert "Cy ended it early" in ana.sees()


def test_an_unanswered_wish_to_end_lapses_and_can_then_be_had_alone(room):
    ana, ben = phones = room.seat(power())
    ana.does("/end", number=1)
    room.wait(30, here=phones)
    assert "would like to end" not in ben.sees()
    assert "Nobody answered Ana" in ben.sees()
    press(ana, "End it")
    assert room.table(ana).match.record.stopped


def test_but_not_if_the_others_have_played_on(room):
    ana, ben = phones = room.seat(power())
    ben.does("/end", number=1)
    room.wait(30, here=phones)
    ana.play("0 collect")
    ben.does("/end", number=1)
    assert room.table(ana).playing


@pytest.fixture
def only_bots(room):
    """Ana is out, Ben has gone, and bots play for him and for Cy."""
    out = ["0 politician", "1 call", "0 flip ceo", "1 ceo 0", "0 allow", "2 allow", "0 flip banker"]
    ana, ben = room.seat(power(THREE, out), [0, 2], [1])
    ana.does("/pause")
    ana.does("/players/2/bot")
    room.leave(ben, here=[ana])
    ana.does("/players/1/bot")
    ana.does("/resume")
    return ana


def test_a_game_can_be_skipped_while_a_bot_plays_for_someone_who_has_gone(room, only_bots):
    assert "Ana & Cy skipped to the result" in words(soup(press(only_bots, "Skip to the result")))
    assert room.table(only_bots).match.position.finished


def test_a_skip_that_finds_no_winner_says_so_and_leaves_no_pause(room, only_bots, monkeypatch):
    monkeypatch.setattr(bots, "_LONGEST_SKIP", 1)
    assert "nobody won" in words(soup(press(only_bots, "Skip to the result")))
    assert room.table(only_bots).this_game.hold is None


@pytest.fixture
def four(room):
    phones = gather(room, "election", "Ana", "Ben", "Cy", "Dee")
    phones[0].set_up("deal 1")
    return phones


def test_stand_in_bots_are_not_dealt_in_while_people_wait(room, four):
    ana, ben, cy, _ = four
    lose(room, ben, "Ben")
    ana.does("/players/0/bot")
    cy.does("/players/2/bot")
    assert next_pair(room, ana) == "Ben Dee"


def test_a_latecomer_waits_behind_those_who_were_there_first(room):
    ana, ben, cy = gather(room, "election", "Ana", "Ben", "Cy")
    ana.set_up("deal 1")
    lose(room, ben, "Ben")
    ana.set_up("deal 2")
    room.phone(ana.table).join("Dee")
    lose(room, cy, "Cy")
    assert next_pair(room, ana) == "Ana Ben"
    ana.set_up("deal 3")
    lose(room, ben, "Ben")
    assert next_pair(room, ana) == "Ana Dee"


@pytest.mark.parametrize(("gone", "pair"), [(2, "Ana Dee"), (0, "Cy Dee")])
def test_someone_present_is_picked_before_someone_away(room, four, gone, pair):
    lose(room, four[1], "Ben")
    room.leave(four.pop(gone), here=four)
    assert next_pair(room, four[0]) == pair


def test_a_game_ended_early_unseats_nobody(room, four):
    for phone in four[:2]:
        phone.does("/end", number=1)
    assert next_pair(room, four[0]) == "Ana Ben"


def test_whoever_asks_to_end_is_told_what_they_are_waiting_for(room):
    ana, ben = room.seat(power())
    ana.does("/end", number=1)
    assert "Waiting for someone to agree" in ana.sees()
    assert "Ana would like to end" in ben.sees()


def test_the_seats_sheet_leads_the_host_to_removing_someone(room, offered):
    ana, _ = offered
    press(ana, "Add or remove players", "/people")
    assert ana.page().select('[aria-label="Remove Ben"]')
