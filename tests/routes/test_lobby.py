"""Opening a table, sitting down, naming, hosting and dealing."""

import pytest

from tests.games.deals import NAMES, power
from tests.support.phone import gather, import_table


def names(room, phone):
    return [player.name for player in room.table(phone).players]


def rename(phone, **by_id):
    return phone.post("/setup", **{f"name-{key[1:]}": name for key, name in by_id.items()})


@pytest.mark.parametrize("game", ["election", "power"])
@pytest.mark.parametrize("company", ["one_phone", "computer"])
def test_a_game_starts_in_two_taps_with_no_typing(room, game, company):
    phone = room.phone().open_table(game, company)
    phone.set_up(phone.page().select_one('button[value^="deal"]')["value"])
    assert room.table(phone).playing.position.game.name == game
    assert phone.table in phone.client.get("/").text


def test_names_are_remembered_for_the_next_table(room):
    phone = room.phone().open_table("power")
    rename(phone, p0="Ana", p1="Ben")
    assert names(room, phone.open_table("election")) == ["Ana", "Ben"]


def test_a_second_tap_on_join_takes_no_second_seat(room):
    ana, ben = gather(room, "power", "Ana", "Ben")
    ben.join("Ben")
    assert names(room, ana) == ["Ana", "Ben"]


def test_any_seated_phone_can_add_someone_who_shares_it(room):
    _, ben = gather(room, "power", "Ana", "Ben")
    ben.set_up("add player")
    players = room.table(ben).players
    assert players[2].phone == players[1].phone


def test_someone_at_a_full_table_watches_and_is_told_why(room):
    host, *_ = gather(room, "power", *NAMES)
    late = room.phone(host.table)
    assert late.post("/join").status_code == 422
    assert host.post("/setup", do="add easy").status_code == 422
    assert "full" in late.sees()


def test_someone_who_comes_after_the_deal_plays_the_next_game(room):
    ana, _ = room.seat(power())
    late = room.phone(ana.table)
    assert "watching" in late.sees()
    late.join("Cy")
    assert room.table(ana).match.lineup == (0, 1)
    ana.does("/concede", number=1, seat=0)
    ana.set_up("deal 2")
    assert room.table(ana).match.record.players == ("Ana", "Ben", "Cy")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("  Zoë  ", "Zoë"), ("שרה", "שרה"), ("ana", "ana 2"), (" ", "Player 2"), ("x" * 99, "x" * 24)],
)
def test_a_name_is_taken_as_people_type_it(room, typed, shown):
    ana, _ = gather(room, "power", "Ana", typed)
    assert names(room, ana) == ["Ana", shown]


@pytest.mark.parametrize("game", ["election", "power"])
def test_a_name_is_always_shown_as_text(room, game):
    name = '"><blink>&amp;'
    ana, ben = gather(room, game, name, "Ben")
    pages = [ana.get(), ben.get()]
    ana.set_up("deal 1")
    ana.does("/pause")
    pages += [ben.get(path) for path in ("", "/log", "/people", "/cards")] + [ana.get("/leave")]
    ben.does("/concede", number=1, seat=1)
    pages += [ben.get(), ben.client.get("/"), ben.client.get(ana.link_for(0))]
    assert not any("<blink" in page.text for page in pages)
    assert name in ben.sees()


def test_two_players_on_one_phone_can_trade_names(room):
    (phone,) = room.seat(power(), [0, 1])
    rename(phone, p0="Ben", p1="Ana")
    assert room.table(phone).match.record.players == ("Ben", "Ana")


def test_a_rename_cannot_take_anothers_name_and_goes_in_the_log(room):
    ana, ben = room.seat(power())
    rename(ben, p1="Ana")
    assert room.table(ana).match.record.players == ("Ana", "Ana 2")
    assert "Ben is now called Ana 2" in ana.sees("/log")


def test_a_finished_game_never_has_two_players_of_one_name(room):
    ana, ben = room.seat(power())
    ben.does("/concede", number=1, seat=1)
    ben.set_up("remove 1")
    rename(ana, p0="ben")
    assert names(room, ana) == ["ben"]
    assert room.table(ana).match.record.players == ("Ana", "Ben")


def test_only_the_host_can_rename_someone_on_another_phone(room):
    _, ben = gather(room, "power", "Ana", "Ben")
    assert rename(ben, p0="Fool").status_code == 403


def test_the_host_sets_the_order_the_options_and_who_starts(room):
    ana, *_ = gather(room, "power", "Ana", "Ben", "Cy", "Dee")
    ana.set_up("up 2")
    ana.set_up("up 0")
    ana.set_up("remove 3")
    ana.set_up("deal 1", first="1", **{"power-block_limit": "null"})
    match = room.table(ana).match
    assert match.record.players == ("Cy", "Ben", "Ana")
    assert (match.position.options["first"], match.position.options["block_limit"]) == (1, None)


@pytest.mark.parametrize(
    "fields",
    [
        *({"do": do} for do in ("deal 1", "up 1", "add hard", "game election")),
        {"do": 'preset {"keep_shown": true}'},
        {"power-keep_shown": "true"},
        {"first": "1"},
        {"countdown": "0"},
        {"hints": "true"},
    ],
)
def test_a_guest_may_host_only_while_the_host_is_away(room, fields):
    ana, ben = gather(room, "power", "Ana", "Ben")
    assert ben.post("/setup", **fields).status_code == 403
    room.leave(ana, here=[ben])
    assert ben.post("/setup", **fields).status_code == 200


def test_someone_who_sat_down_after_the_deal_cannot_host_that_game(room):
    ana, ben = room.seat(power())
    late = room.phone(ana.table).join()
    room.leave(ana, here=[ben, late])
    assert late.post("/setup", hints="true").status_code == 403


def test_when_the_host_leaves_the_next_phone_is_host(room):
    ana, ben, _ = gather(room, "power", "Ana", "Ben", "Cy")
    ana.set_up("remove 0")
    assert ana.post("/setup", do="deal 1").status_code == 403
    ben.set_up("deal 1")


def test_the_first_seat_taken_at_an_imported_table_is_the_host(room):
    path, links = import_table(room.store, power())
    room.phone(path).join("Early")
    ben = room.phone().take_seat(links[1])
    assert room.table(ben).host == room.table(ben).players[1].phone


def test_nobody_can_be_removed_from_a_game_in_play(room):
    ana, _ = room.seat(power())
    assert ana.post("/setup", do="remove 1").status_code == 422


def test_one_player_is_not_enough_to_deal(room):
    (ana,) = gather(room, "power", "Ana")
    assert ana.post("/setup", do="deal 1").status_code == 422


@pytest.mark.parametrize("value", ["0", "6", "true", '"3"', "3.0", "[3]", "{", ""])
def test_an_option_out_of_range_is_refused(room, value):
    phone = room.phone().open_table("election")
    assert phone.post("/setup", **{"election-rounds": value}).status_code == 422


def test_a_second_tap_on_deal_deals_nothing(room):
    phone = room.phone().open_table("power")
    phone.set_up("deal 1", first="random")
    dealt = room.table(phone)
    assert phone.post("/setup", do="deal 1", first="random").status_code == 409
    assert room.table(phone) == dealt


def test_a_lobby_form_still_deals_after_its_players_have_changed(room):
    ana, ben, cy = gather(room, "power", "Ana", "Ben", "Cy")
    ana.set_up("add player")
    ben.does("/players/1/bot")
    form = {"name-0": "Ana", "name-3": "", "level-1": "hard", "first": "2"}
    ben.does("/players/1/take-back")
    cy.set_up("remove 2")
    room.phone().take_seat(ana.link_for(3))
    ana.set_up("deal 1", **form)
    assert room.table(ana).match.lineup == (0, 1, 3)


def test_the_host_can_delete_a_table_but_not_during_a_game(room):
    ana, ben = room.seat(power())
    assert ana.post("/delete").status_code == 422
    ana.does("/concede", number=1, seat=0)
    assert ben.post("/delete").status_code == 403
    ana.does("/delete")
    assert ben.get().status_code == 404


def test_standing_in_for_the_host_is_not_enough_to_delete_the_table(room):
    host, guest = gather(room, "power", "Ana", "Ben")
    room.leave(host, here=[guest])
    guest.does("/setup", do="add hard")
    assert guest.post("/delete").status_code == 403
    assert host.get().status_code == 200


def test_a_newcomer_cannot_remove_or_rename_an_earlier_player(room):
    ana, ben = gather(room, "power", "Ana", "Ben")
    cy = room.phone(ana.table).join("Cy")
    room.leave(ana, here=[ben, cy])
    assert [each["value"] for each in cy.page().select("[value^=remove]")] == ["remove 2"]
    for player in (0, 1):
        assert cy.post("/setup", do=f"remove {player}").status_code == 403
        assert cy.post("/setup", **{f"name-{player}": "Nobody"}).status_code == 403
    assert ben.post("/setup", do="remove 0").status_code == 403
    ben.set_up("remove 2")
    assert names(room, ana) == ["Ana", "Ben"]
