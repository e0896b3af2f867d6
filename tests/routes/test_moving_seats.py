"""A seat goes to another phone by its link, or by asking, and can be taken back."""

import pytest

from tests.games.deals import election, power
from tests.support.phone import Stream, import_table, soup

THREE = ("banker ceo", "lawyer politician", "businessman ceo")


def holds_ana(phone):
    return "0" in phone.page().select_one("#screen")["data-held"].split()


def asks(room, phone):
    return [request.number for request in room.table(phone).requests]


def abandon(room, phone, here):
    room.leave(phone, here)
    room.wait(int(room.settings.ask_after), here)


@pytest.fixture
def asked(room):
    """Ana has been away a while, and a new phone has asked for her seat."""
    ana, ben, cy = room.seat(power(THREE))
    abandon(room, ana, here=[ben, cy])
    new = room.phone(ana.table)
    new.does("/players/0/ask")
    return ana, ben, cy, new


@pytest.fixture
def moved(room, asked):
    _, ben, cy, _ = asked
    ben.does("/players/0/approve")
    room.wait(20, here=[ben, cy])
    return asked


def test_opening_a_link_shows_one_form_and_takes_nothing(room):
    path, links = import_table(room.store, power())
    phone = room.phone(path)
    before = room.table(phone)
    (form,) = soup(phone.client.get(links[0])).select("form")
    assert (form["method"], form["action"]) == ("post", links[0])
    assert room.table(phone) == before


def test_a_link_moves_the_seat_once_and_tells_everyone(room):
    ana, ben = room.seat(power())
    link = ana.link_for(0)
    new = room.phone().take_seat(link)
    assert (holds_ana(new), holds_ana(ana)) == (True, False)
    assert "moved to another phone" in ben.sees()
    assert ben.client.get(link).status_code == 410
    assert ben.client.post(link).status_code == 409
    assert ana.post("/players/0/take-back").status_code == 403


def test_a_new_link_cancels_the_last(room):
    ana, ben = room.seat(power())
    first = ana.link_for(0)
    ana.link_for(0)
    assert ben.client.post(first).status_code == 409


def test_hosting_follows_the_hosts_only_seat(room):
    ana, _ = room.seat(power())
    room.phone().take_seat(ana.link_for(0)).set_up(hints="true")


def test_a_player_leaves_a_shared_phone_in_the_middle_of_a_claim(room):
    (shared,) = room.seat(power(THREE, ["0 banker"]), [0, 1, 2])
    prompt = shared.prompt
    room.wait(60, here=[shared])
    cy = room.phone().take_seat(shared.link_for(2))
    assert shared.move("1 allow,2 allow", prompt).status_code == 403
    room.wait(19, here=[shared, cy])
    assert cy.move("2 call", prompt).status_code == 200


def test_the_old_phones_open_stream_loses_the_hand_at_once(room):
    ana, _ = room.seat(power())
    link = ana.link_for(0)
    with Stream(ana) as stream:
        assert 'id="hand"' in next(stream)
        room.phone().take_seat(link)
        assert 'id="hand"' not in next(stream)


def test_a_seat_cannot_be_asked_for_until_it_has_been_away_a_while(room):
    ana, ben = room.seat(power())
    new = room.phone(ana.table)
    assert new.post("/players/0/ask").status_code == 422
    room.leave(ana, here=[ben])
    assert new.post("/players/0/ask").status_code == 422
    room.wait(30, here=[ben])
    new.does("/players/0/ask")


def test_a_seat_never_moves_without_approval(room, asked):
    _, ben, cy, new = asked
    room.wait(30, here=[ben, cy])
    assert not holds_ana(new)


def test_an_approved_seat_moves_after_a_countdown_on_every_phone(room, asked):
    _, ben, cy, new = asked
    ben.does("/players/0/approve")
    room.wait(19, here=[ben, cy])
    assert all(phone.page().select('#notices [data-seconds="1"]') for phone in (ben, cy, new))
    assert not holds_ana(new)
    room.wait(1)
    assert holds_ana(new)
    assert "moved to another phone" in cy.sees("/log")


@pytest.mark.parametrize("who", range(4), ids=["holder", "approver", "other", "asker"])
def test_any_seated_player_can_refuse_and_the_asker_can_cancel(room, asked, who):
    _, ben, cy, new = asked
    ben.does("/players/0/approve")
    asked[who].does("/players/0/refuse")
    room.wait(21, here=[ben, cy])
    assert not holds_ana(new)


def test_strangers_can_neither_keep_a_request_out_nor_keep_asking(room, asked):
    ana, ben, cy, pest = asked
    cy.does("/players/0/ask")
    for _ in range(4):
        room.phone(ana.table).does("/players/0/ask")
    assert len(room.table(ben).requests) == 4
    assert [pest.post("/players/0/ask").status_code for _ in range(5)][-2:] == [200, 429]
    assert pest.join().post("/players/0/refuse", request=asks(room, ben)[0]).status_code == 403
    ben.does("/players/0/approve", request=asks(room, ben)[0])
    room.wait(20, here=[ben, cy])
    assert (holds_ana(cy), asks(room, ben)) == (True, [])


def test_a_newcomer_has_no_say_over_an_earlier_players_seat(room):
    ana = room.phone().open_table("power", "own_phones")
    ben = room.phone(ana.table).join("Ben")
    abandon(room, ana, here=[ben])
    ben.set_up(do="deal 1")
    room.phone(ana.table).does("/players/0/ask")
    assert [ben.post(f"/players/0/{what}").status_code for what in ("approve", "bot")] == [403] * 2


def test_a_shared_phone_hands_a_seat_over_at_once_and_whole(room):
    shared, cy = room.seat(power(THREE), [0, 1], [2])
    before, new = room.table(cy).match.position, room.phone(cy.table)
    new.does("/players/0/ask")
    assert cy.post("/players/0/approve").status_code == 403
    shared.does("/players/0/approve")
    assert (holds_ana(new), room.table(cy).match.position) == (True, before)
    assert shared.post("/players/0/take-back").status_code == 403


def test_an_approval_lapses_when_the_seats_own_phone_comes_back(room, asked):
    ana, ben, cy, _ = asked
    ben.does("/players/0/approve")
    room.wait(21, here=[ana, ben, cy])
    assert holds_ana(ana)


def test_the_hard_bot_finishes_the_turn_and_the_seat_moves_with_a_fresh_hand(room):
    ana, ben = room.seat(power(moves=["0 collect", "1 banker"]))
    ben.does("/pause")
    abandon(room, ana, here=[ben])
    new = room.phone(ana.table)
    new.does("/players/0/ask")
    ben.does("/players/0/approve")
    room.wait(20, here=[ben])
    assert "with no secrets" in new.sees()
    assert not holds_ana(new)
    ben.does("/resume")
    room.wait(6, here=[ben, new])
    assert holds_ana(new)
    assert room.table(ben).match.position.moves[-1].startswith("* redeal 0")


def test_the_seat_comes_back_under_its_name_though_its_borrower_left_it(room, moved):
    ana, ben, cy, new = moved
    new.set_up(**{"name-0": "Zed"})
    for phone in (ben, cy):
        phone.does("/end", number=1)
    new.set_up("remove 0")
    assert "Take it back" in ana.sees()
    ana.does("/players/0/take-back")
    assert room.table(ana).name_of(room.table(ana).player(0).phone) == "Ana"
    assert new.post("/players/0/take-back").status_code == 403


def test_a_replaced_links_sheet_does_not_say_that_the_seat_moved(room):
    ana, _ = room.seat(power())
    follow = soup(ana.post("/players/0/link")).select_one('[hx-get*="/linked"]')["hx-get"]
    assert ana.client.get(follow).status_code == 204
    ana.link_for(0)
    assert "no longer works" in ana.client.get(follow).text


def test_sitting_down_after_the_deal_gives_no_right_to_approve(room, asked):
    ana, _, _, new = asked
    for puppet in (new.join(), room.phone(ana.table).join()):
        assert puppet.post("/players/0/approve").status_code == 403


def test_a_neighbour_approves_their_own_request_only_when_nobody_else_is_here(room):
    ana, ben, cy = room.seat(power(THREE))
    abandon(room, ana, here=[ben, cy])
    ben.does("/players/0/ask")
    assert ben.post("/players/0/approve").status_code == 403
    room.leave(cy, here=[ben])
    ben.does("/players/0/approve")
    room.wait(20, here=[ben])
    assert "Pass the phone to" in ben.sees()


def test_someone_waiting_their_turn_at_election_is_the_one_to_approve(room):
    ana, ben = room.seat(election())
    cy = room.phone(ana.table).join("Cy")
    ana.does("/concede", number=1, seat=0)
    ana.set_up("deal 2")
    abandon(room, cy, here=[ana, ben])
    ben.does("/players/2/ask")
    assert ben.post("/players/2/approve").status_code == 403
    ana.does("/players/2/approve")


def test_the_code_alone_never_wins_a_seat_at_a_one_phone_table(room):
    (shared,) = room.seat(power(), [0, 1])
    abandon(room, shared, here=[])
    stranger = room.phone(shared.table).join()
    stranger.does("/players/0/ask")
    assert stranger.post("/players/0/approve").status_code == 403


def test_the_code_alone_gives_no_say_at_an_imported_table(room):
    path, _ = import_table(room.store, power())
    stranger = room.phone(path).join()
    before = room.table(stranger)
    for action, status, reason in (
        ("/players/0/ask", 422, "nobody to approve that"),
        ("/players/0/bot", 403, "Only those who were seated for this game"),
        ("/end", 403, "Only the players"),
        ("/pause", 403, "Only those who were seated for this game"),
    ):
        refused = stranger.post(action, number=1)
        assert (refused.status_code, reason in refused.text) == (status, True), action
    assert room.table(stranger) == before


def test_the_old_phone_is_told_and_takes_the_seat_back_in_one_tap(moved):
    ana, _, _, new = moved
    assert not holds_ana(ana)
    assert ana.page().select(f'form[action="{ana.table}/players/0/take-back"]')
    ana.does("/players/0/take-back")
    assert (holds_ana(ana), holds_ana(new)) == (True, False)
    assert new.post("/players/0/take-back").status_code == 403


def test_a_borrower_cannot_keep_a_way_in_or_shake_off_the_owner(room, moved):
    ana, _, _, new = moved
    third = room.phone().take_seat(new.link_for(0))
    spare = third.link_for(0)
    ana.does("/players/0/take-back")
    assert third.client.post(spare).status_code == 409


def test_the_old_phone_can_give_up_its_claim(moved):
    ana, *_ = moved
    ana.does("/players/0/let-go")
    assert ana.post("/players/0/take-back").status_code == 403


def test_removing_a_player_drops_the_request_for_their_seat(room):
    ana, ben = room.seat(power())
    ana.does("/concede", number=1, seat=0)
    abandon(room, ben, here=[ana])
    room.phone(ana.table).does("/players/1/ask")
    ana.does("/players/1/approve")
    ana.set_up("remove 1")
    assert room.table(ana).requests == ()
