"""The screen leads to the next step, and tells the truth."""

import pytest

from tests.games.deals import election, lay_round, power
from tests.routes.test_never_stuck import THREE, lose, press
from tests.support.phone import Stream, gather, soup, words
from webapp.tables.next_game import rematch

DEALT_IN, LEFT_OUT = "You were dealt in while you were away", "was dealt without you"


def buttons(phone, path=""):
    return [words(each) for each in phone.page(path).select("button")]


@pytest.fixture
def won_by_ben(room):
    ana, ben = room.seat(power())
    lose(room, ana, "Ana")
    return ana, ben


def test_a_guest_changes_the_game_by_offering_it(room, won_by_ben):
    ana, ben = won_by_ben
    press(ben, "Change game")
    [other] = [each for each in ben.page().select("button") if "instead" in each.text]
    ben.set_up(other["value"])
    assert "Ben would like to play Election" in ana.sees()
    press(ana, "Play Election")
    assert room.table(ana).playing.position.game.name == "election"


def test_the_first_game_is_the_hosts_to_choose(room):
    ana, ben = gather(room, "power", "Ana", "Ben")
    assert "instead" not in ben.sees()
    assert ben.post("/setup", do="offer election").status_code == 409
    assert room.table(ana).preferences.game == "power"


@pytest.mark.parametrize("in_lobby", [False, True])
@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_an_offer_can_be_withdrawn_however_long_it_has_stood(room, won_by_ben, who, in_lobby):
    phone, other = won_by_ben[who], won_by_ben[1 - who]
    press(phone, "Rematch")
    if in_lobby:
        press(phone, "Change game")
    room.wait(rematch.OFFER_PATIENCE + 1, here=won_by_ben)
    press(phone, "Not yet")
    room.leave(other, here=[phone])
    assert not room.table(phone).playing


@pytest.mark.parametrize("where", ["away", "in the kitchen"])
def test_whoever_is_dealt_in_without_answering_is_told_so_and_who_won(room, won_by_ben, where):
    ana, ben = won_by_ben
    press(ben, "Rematch")
    if where == "away":
        room.leave(ana, here=[ben])
    else:
        room.wait(rematch.OFFER_PATIENCE, here=won_by_ben)
        press(ben, "Start now")
    assert f"Ben won the last game. {DEALT_IN}" in ana.sees()
    assert not ben.page().select("#while-away")
    press(ana, "Got it")
    assert not ana.page().select("#while-away")


def test_a_phone_that_lost_its_signal_just_before_the_end_is_told_who_won(room):
    ana, ben = room.seat(election())
    lose(room, ana, "Ana")
    ana.does("/lobby")
    ana.set_up("deal 2")
    assert "won the last game" not in ben.sees()
    room.leave(ben, here=[ana])
    assert "Ben won the last game" in ben.sees()
    match = room.table(ben).match
    ben.play(match.position.legal[0])
    assert "won the last game" not in ben.sees()


def test_so_is_one_that_reconnects_before_it_has_counted_as_away(room):
    ana, ben = room.seat(election())
    lose(room, ana, "Ana")
    ana.does("/lobby")
    ana.set_up("deal 2")
    with Stream(ben) as stream:
        assert "won the last game" in next(stream)
    with Stream(ana) as stream:
        assert "won the last game" not in next(stream)


def test_only_someone_who_lost_their_turn_by_being_away_is_told_that(room):
    ana, ben, cy, dee, eli = gather(room, "election", "Ana", "Ben", "Cy", "Dee", "Eli")
    ana.set_up("deal 1")
    lose(room, ben, "Ben")
    for phone in (cy, eli):
        room.leave(phone, here=[ana, ben, dee])
    ana.set_up("deal 2")
    assert room.table(ana).playing.record.players == ("Ana", "Dee")
    assert [LEFT_OUT in phone.sees() for phone in (ben, cy, eli)] == [False, True, False]
    lose(room, dee, "Dee")
    assert LEFT_OUT in cy.sees()


def test_a_head_start_that_no_longer_applies_is_said_not_to(room):
    ana, ben = gather(room, "election", "Ana", "Ben")
    ana.set_up("deal 1", **{"head_start-0": "10", "head_start-1": "0"})
    lose(room, ben, "Ben")
    assert "No head start" not in ana.sees()
    room.phone(ana.table).join("Cy")
    assert "No head start this time" in ana.sees()


def test_a_bot_is_offered_only_for_someone_who_is_still_in_the_game(room):
    ana, _, cy = gather(room, "election", "Ana", "Ben", "Cy")
    ana.set_up("deal 1")
    assert "Let a bot play for Ana" in buttons(ana, "/people")
    assert "Let a bot play" not in cy.sees("/people")
    assert cy.post("/players/2/bot").status_code == 409
    room.leave(cy, here=[ana])
    assert "Let a bot play for Cy" not in buttons(ana, "/people")


@pytest.mark.parametrize("asks", ["rematch", "deal"])
def test_asking_for_the_next_game_takes_a_seat_back_from_its_bot(room, asks):
    ana, ben = room.seat(power())
    ana.does("/players/0/bot")
    lose(room, ben, "Ben")
    if asks == "deal":
        ana.set_up("deal 2")
    else:
        press(ana, "Rematch")
        press(ben, "Rematch")
    assert room.table(ana).playing.number == 2
    assert not room.table(ana).player(0).bot


def test_but_not_that_of_someone_who_has_left_a_shared_phone(room):
    (phone,) = room.seat(power(), [0, 1])
    phone.does("/players/1/bot")
    lose(room, phone, "Ana")
    press(phone, "Rematch")
    assert room.table(phone).player(1).bot


def test_a_phone_on_the_table_has_a_hint_behind_a_privacy_screen(room):
    (phone,) = room.seat(power(THREE), [0, 1, 2])
    phone.set_up(hints="true")
    phone.does("/skip-lap")
    link = phone.page().select_one("a.ask-hint")["href"].removeprefix(phone.table)
    form = {each["name"]: each["value"] for each in phone.page(link).select("#check input")}
    assert soup(phone.does("/look", seat=0, **form)).select(".hint")


def test_both_of_two_swaps_are_told_and_so_are_twin_blocs(room):
    moves = ["0 place 0", "1 swap 1 2", "1 swap 3 4", "1 place 0"]
    ana, _ = room.seat(election("K 5 9 7 2 3 4 6 8 9", ("K Q", "X X 4"), moves))
    assert words(ana.page().select_one(".latest")) == (
        "Ben used a joker to swap Bakers (5) and Teachers (9) in row 3. "
        "Ben used a joker to swap Drivers (7) and Poets (2). Ben laid a 4 on Retirees (10)."
    )


@pytest.mark.parametrize("position", [power(block_limit=1), election()], ids=["power", "election"])
def test_the_full_rules_are_those_of_the_table(room, position):
    ana, _ = room.seat(position)
    link = ana.page("/cards").find("a", string="The full rules")
    assert link["href"] == f"{ana.table}/rules"


def test_looking_back_the_rules_are_those_of_that_game(room):
    ana, _ = room.seat(power(block_limit=None))
    lose(room, ana, "Ana")
    link = ana.page("/games/1").select_one(".bar .help")["href"]
    assert "There is no limit on blocks" in ana.client.get(link).text
    for bad in ("seats=2&options=[]", 'seats=2&options={"block_limit":"x"}', "seats=0&options={}"):
        assert ana.client.get(f"/rules/power?{bad}").status_code == 422


def test_a_tricks_preview_does_not_say_that_a_face_down_card_leads(room):
    _, ben = room.seat(election("", ("K", "rally"), ["0 place 0"], tricks=True, face_down=True))
    assert words(ben.page().select_one(".previews .if-0")) == "Poets are worth 4."


@pytest.mark.parametrize("arrival", ["the seat's new phone", "a latecomer"])
def test_the_last_count_is_not_shown_to_a_phone_that_arrives_in_the_next_round(room, arrival):
    phones = room.seat(lay_round(election(rounds=2)))
    assert phones[0].page().select(".interlude")
    for _ in range(2):
        move = room.table(phones[0]).match.position.legal[0]
        mover = phones[int(move[0])]
        prompt = room.table(mover).match.prompt
        assert mover.move(move, prompt).status_code == 200
    new = room.phone(phones[0].table)
    if arrival == "a latecomer":
        new.join("Cy")
    else:
        new.take_seat(phones[0].link_for(0))
    assert new.page().select(".ballot")
    assert not new.page().select(".interlude")
