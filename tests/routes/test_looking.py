"""Uncovering a hand on a shared phone, with and without JavaScript, and asking for a hint."""

import pytest

from tests.games.deals import election, power
from tests.support.phone import soup, words
from webapp.tables.this_game import bots


def hand(page):
    return [card["class"][1] for card in page.select(".hand .card")]


def notes(room, phone):
    return [(note.kind, note.who) for note in room.table(phone).match.notes]


@pytest.fixture
def shared(room):
    return room.seat(power(), [0, 1])[0]


def test_a_shared_phone_is_covered_until_the_player_taps(shared):
    assert "Pass the phone to Ben" in shared.sees()
    assert hand(shared.page()) == []
    assert hand(soup(shared.look(0))) == ["banker", "ceo"]
    assert hand(shared.page()) == []


def test_anyone_may_check_their_cards_and_the_log_says_so(shared):
    assert hand(soup(shared.look(1))) == ["lawyer", "politician"]
    assert "Ben looked" in shared.sees("/log")


@pytest.mark.parametrize("position", [power(), election(face_down=True)])
def test_a_look_out_of_turn_goes_through_a_privacy_screen_of_its_own(room, position):
    (shared,) = room.seat(position, [0, 1])
    shared.does("/skip-lap")
    assert not shared.page().select('[name="seat"][value="1"]')
    assert shared.page().select('[href$="/check/1"]')
    assert "For Ben only" in shared.sees("/check/1")
    assert notes(room, shared) == []
    assert room.phone(shared.table).get("/check/1").status_code == 409


@pytest.mark.parametrize(("claim", "may_defend"), [("0 banker", True), ("0 politician", False)])
def test_the_privacy_screen_mentions_a_defence_only_if_the_rules_have_one(room, claim, may_defend):
    (shared,) = room.seat(power(moves=[claim, "1 call"], keep_shown=True), [0, 1])
    assert ("or defend" in shared.sees()) is may_defend


def test_a_double_tap_cannot_uncover_the_next_player(shared):
    prompt = shared.prompt
    assert hand(soup(shared.move("0 collect"))) == []
    late = shared.post("/look", seat=1, prompt=prompt)
    assert (late.status_code, hand(soup(late))) == (409, [])


def test_a_claim_is_answered_on_one_public_screen(shared):
    shared.play("0 banker")
    assert "Pass the phone" not in shared.sees()
    assert shared.page().select('[value="1 call"]')


@pytest.mark.parametrize("face_down", [False, True])
def test_election_has_a_privacy_screen_only_for_a_secret_ballot(room, face_down):
    (phone,) = room.seat(election(face_down=face_down), [0, 1])
    assert ("Pass the phone" in phone.sees()) is face_down


def test_the_politician_sees_the_deck_only_once_the_claim_has_stood(shared):
    shared.play("0 politician")
    assert "word-take" not in shared.look(0).text
    shared.play("1 allow")
    assert "word-take" in shared.look(0).text
    assert "word-take" not in shared.look(1).text + shared.get().text


def test_without_javascript_a_look_is_good_for_one_page(shared):
    response = shared.look(0, htmx=False)
    assert response.status_code == 303
    assert "banker" not in response.text + str(response.headers)
    uncovered = shared.get()
    assert hand(soup(uncovered)) == ["banker", "ceo"]
    assert uncovered.headers["Cache-Control"] == "no-store"
    assert hand(shared.page()) == []


def test_a_ticket_runs_out(room, shared):
    shared.look(0, htmx=False)
    room.wait(15)
    assert hand(shared.page()) == []


def test_a_ticket_does_not_outlive_its_question(shared):
    prompt = shared.prompt
    shared.look(0, htmx=False)
    shared.move("0 collect", prompt)
    assert hand(shared.page()) == []


def test_a_ticket_is_no_good_at_another_table(room, shared):
    (other,) = room.seat(power(), [0, 1])
    first_table, links = shared.table, [other.link_for(0), other.link_for(1)]
    for link in links:
        shared.take_seat(link)
    second_table, shared.table = shared.table, first_table
    shared.look(0, htmx=False)
    shared.table = second_table
    assert hand(shared.page()) == []


def test_a_ticket_is_no_good_once_the_seat_has_moved(room, shared):
    link = shared.link_for(0)
    shared.look(0, htmx=False)
    room.phone().take_seat(link)
    assert hand(shared.page()) == []


def test_a_ticket_for_a_hint_lapses_when_its_player_has_answered(room):
    ana, ben, _ = room.seat(power(("banker ceo", "lawyer ceo", "lawyer banker"), ["0 banker"]))
    ana.set_up(hints="true"), ben.set_up(hints="true")
    prompt = ben.prompt
    ben.look(1, htmx=False, hint="yes")
    ben.move("1 allow", prompt)
    assert not ben.page().select(".hint")


def test_hints_are_off_unless_the_table_allows_them(room, shared):
    assert shared.look(0, hint="yes").status_code == 403
    assert notes(room, shared) == []


def test_a_hint_is_covered_like_a_card_and_goes_in_the_log(room, shared):
    shared.set_up(hints="true")
    hint = soup(shared.look(0, hint="yes")).select_one(".hint")
    assert hint == soup(shared.look(0, hint="yes")).select_one(".hint") is not None
    assert not shared.page().select(".hint")
    assert notes(room, shared) == [("hinted", "Ana")]


def test_a_hint_marks_the_row_that_it_means(room):
    ana, ben = room.seat(election())
    ana.set_up(hints="true"), ben.set_up(hints="true")
    [row] = soup(ana.look(0, hint="yes")).select(".advised input")
    assert row["value"] == str(bots.hint(room.table(ana), 0).move)


def test_one_person_among_bots_is_not_told_of_their_own_hint(room):
    ana = room.phone().open_table("power", "computer")
    ana.set_up(hints="true", first="0", do="deal 1")
    ana.look(0, hint="yes")
    assert "used a hint" in ana.sees("/log")
    assert "used a hint" not in ana.sees()


def test_there_is_no_hint_for_someone_with_nothing_to_decide(shared):
    shared.set_up(hints="true")
    assert shared.look(1, hint="yes").status_code == 422


def test_on_an_own_phone_the_hand_lies_face_down(room):
    ana, _ = room.seat(power())
    assert not ana.page().select_one("#hand").has_attr("open")


def test_handing_a_seat_to_a_bot_does_not_turn_up_the_hand_of_whoever_shares_the_phone(shared):
    answer = soup(shared.does("/players/0/bot"))
    assert not answer.select("#hand")


@pytest.mark.parametrize("move", ["1 lawyer", "1 flip ceo"])
def test_a_refusal_that_tells_of_a_covered_hand_goes_on_record_as_a_look(room, move):
    owing = power(("banker ceo", "banker politician"), ["0 banker", "1 call"], keep_shown=True)
    (shared,) = room.seat(owing, [0, 1])
    refusal = shared.move(move)
    assert refusal.status_code == 422
    assert "do not hold" not in refusal.text
    assert "Ben looked at their cards" in words(soup(refusal))
    assert notes(room, shared) == [("looked", "Ben")]
    assert "do not hold" in shared.move(move).text


def test_a_refusal_that_anyone_could_have_foreseen_is_no_look(room, shared):
    assert "You need $8" in shared.move("0 overthrow 1").text
    assert notes(room, shared) == []


def test_the_cards_to_come_count_the_lookers_own_and_only_for_a_logged_look(room):
    ballot = election("K 7", ("A A", "9"), ["0 place 0", "1 place 0"], face_down=True)
    (shared,) = room.seat(ballot, [0, 1])

    def aces(page):
        return page.select_one("tbody td").get_text().split()[0]

    assert aces(soup(shared.look(0, cards="yes"))) == "2"
    assert notes(room, shared) == [("looked", "Ana")]
    assert aces(shared.page("/cards")) == "4"
