"""The gate: a move is made once, by the right seat, in answer to the question that is open."""

import pytest

from tests.games.deals import election, lay_round, power
from tests.support.phone import soup

THREE = ("banker ceo", "lawyer politician", "businessman ceo")


def moves(room, phone):
    return room.table(phone).match.position.moves


@pytest.mark.parametrize(("position", "move"), [(election(), "0 place 3"), (power(), "0 collect")])
def test_a_program_plays_with_the_hidden_fields_of_the_pages_form(room, position, move):
    ana, _ = room.seat(position)
    form = ana.page().select_one(f'form[action="{ana.table}/moves"]')
    hidden = {each["name"]: each["value"] for each in form.select("[type=hidden]")}
    response = ana.post("/moves", htmx=False, move=move, **hidden)
    assert (response.status_code, response.location) == (303, ana.table)
    assert moves(room, ana)[-1] == move


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize(
    ("seat", "move", "status"),
    [
        (0, "0 overthrow 1", 422),
        (0, "0 ceo 0", 422),
        (0, "0 ceo 7", 422),
        (0, "0 call", 422),
        (1, "1 collect", 422),
        (1, "0 collect", 403),
        (0, "9 collect", 403),
        (0, "* draw ceo", 403),
        (0, "", 422),
        (0, "0", 422),
        (0, "0 dance", 422),
        (0, "0 <script>", 422),
        (0, "0 collect,0 collect", 422),
    ],
)
def test_a_bad_move_changes_nothing_and_gets_a_message(room, seat, move, status, htmx):
    phone = room.seat(power())[seat]
    before = room.table(phone)
    response = phone.post("/moves", htmx, move=move, prompt=phone.prompt)
    assert response.status_code == status
    assert soup(response).select_one("#notice").get_text().strip()
    assert "<script>" not in response.text
    assert room.table(phone) == before


def test_a_repeated_tap_is_not_a_second_move_even_when_it_would_be_legal(room):
    ana, ben = room.seat(power())
    prompt = ana.prompt
    ana.play("0 collect")
    ben.play("1 collect")
    assert ana.move("0 collect", prompt).status_code == 409
    assert moves(room, ana)[1:] == ("0 collect", "1 collect")


def test_a_tap_from_the_last_game_does_not_land_in_this_one(room):
    (phone,) = room.seat(election(), [0, 1])
    prompt = phone.prompt
    phone.does("/concede", number=1, seat=1)
    phone.does("/rematch", number=2)
    assert phone.move(room.table(phone).match.position.legal[0], prompt).status_code == 409


def test_a_form_may_leave_a_moves_last_words_to_other_fields(room):
    ana, _ = room.seat(power(moves=["0 politician", "1 allow"]))
    ana.does("/moves", prompt=ana.prompt, move="0 swap", **{"word-a": "ceo", "word-b": "lawyer"})
    assert moves(room, ana)[-1] == "0 swap ceo lawyer"


def test_one_players_allow_leaves_anothers_call_open(room):
    _, ben, cy = room.seat(power(THREE, ["0 banker"]))
    prompt = cy.prompt
    ben.play("1 allow")
    assert cy.move("2 call", prompt).status_code == 200


def test_a_late_call_is_told_who_was_first_and_costs_nothing(room):
    _, ben, cy = room.seat(power(THREE, ["0 banker"]))
    prompt = cy.prompt
    ben.play("1 call")
    late = cy.move("2 call", prompt)
    assert late.status_code == 409
    assert "Ben</bdi> called first" in late.text
    assert not soup(late).select(".toast > bdi")  # A toast gives each child a row of its own.
    assert "2 call" not in moves(room, cy)


def test_a_late_call_never_lands_on_the_next_claim(room):
    ana, ben, cy = room.seat(power(THREE, ["0 banker"]))
    prompt = cy.prompt
    room.wait(20, here=[ana, ben, cy])
    ben.play("1 banker")
    assert cy.move("2 call", prompt).status_code == 409


def test_nobody_calls_answers_only_for_that_phones_seats(room):
    hands = (*THREE, "lawyer banker")
    _, shared, _ = room.seat(power(hands, ["0 banker"]), [0], [1, 2], [3])
    assert shared.move("1 allow,2 allow,3 allow").status_code == 403
    shared.play(shared.page().select_one('button[value*="allow"]')["value"])
    assert room.table(shared).match.position.waiting == (3,)


def test_a_move_cannot_be_tried_for_free_by_sending_a_bad_one_after_it(room):
    (phone,) = room.seat(power(moves=["0 politician", "1 call"]), [0, 1])
    held, not_held = (phone.move(f"0 flip {card},0 allow") for card in ("ceo", "lawyer"))
    assert (held.status_code, held.text) == (not_held.status_code, not_held.text)


def test_a_restarted_server_shows_the_same_drawn_card(open_room):
    room = open_room()
    ana, ben = room.seat(election(money=("K", "7")))
    ana.play("0 place 0")
    again = open_room().phone(ben.table)
    again.client.set_cookie("phone", ben.client.get_cookie("phone").value)
    assert again.sees() == ben.sees()


def test_a_poll_gets_the_board_only_when_it_has_changed(room):
    ana, ben = room.seat(power())
    since = f"?since={room.table(ben).revision}"
    assert ben.get(since, headers={"HX-Request": "true"}).status_code == 204
    ana.play("0 collect")
    assert 'value="1 collect"' in ben.get(since, headers={"HX-Request": "true"}).text


def test_each_phone_dismisses_a_rounds_result_for_itself(room):
    ana, ben = room.seat(lay_round(election()))
    ana.does("/dismiss", interlude=99)
    assert not ana.page().select(f'form[action="{ana.table}/dismiss"]')
    assert ben.page().select(f'form[action="{ben.table}/dismiss"]')
    assert room.table(ana).this_game.dismissed == {0: 1}
