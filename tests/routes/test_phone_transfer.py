"""Moving all of a phone's tables by one link, and bringing back a table whose cookie is lost."""

from urllib.parse import urlsplit

import pytest
from sqlalchemy import text

from tests.games.deals import power
from tests.support.phone import HTMX, gather, import_table, soup, words
from webapp.storage import phone_links, table_json
from webapp.tables.refusals import Unavailable
from webapp.tables.seats import phone_transfer
from webapp.tables.seats.players import Person
from webapp.tables.seats.state import Access, SeatRequest

pytestmark = pytest.mark.both_databases


def link_from(phone, path="/move", **fields):
    made = phone.client.post(path, data=fields)
    assert made.status_code == 200
    return urlsplit(soup(made).select_one("#link")["value"]).path


def recovery_link(phone):
    return link_from(phone, "/move/recovery", table=phone.table[3:])


def use(room, link, table=None, phone=None):
    phone = phone or room.phone(table)
    assert phone.client.post(link).status_code == 303
    return phone


def held(phone):
    return phone.page().select_one("#screen")["data-held"].split()


def test_one_link_moves_seats_hosting_names_and_past_games(room):
    old, ben = gather(room, "power", "Ana", "Ben")
    lobby = old.table
    _, links = import_table(room.store, power(), ["Ana", "Cy"])
    playing = old.take_seat(links[0]).table
    _, links = import_table(room.store, power(), ["Ana", "Di"])
    room.phone().take_seat(links[1])
    old.take_seat(links[0]).does("/concede", number=1, seat=0)
    old.set_up("remove 0")
    past = f"{old.table}/games/1"
    assert past in old.client.get("/").text

    new = use(room, link_from(old), playing)
    home = new.client.get("/").text
    assert all(each in home for each in (lobby, playing, past))
    assert "/t/" not in old.client.get("/").text
    new.play("0 collect")
    old.table = playing
    assert held(old) == []
    table = room.table(ben)
    assert table.host == table.players[0].phone == room.table(new).players[0].phone
    assert room.table(new.open_table("election")).players[0].name == "Ana"


def test_looking_at_a_link_spends_nothing_and_using_it_works_once(room):
    old, _ = room.seat(power())
    link = link_from(old)
    assert "Move 1 table here?" in room.phone().client.get(link).text
    assert old.client.post(link).headers["Location"] == link
    assert held(old) == ["0"]
    new = use(room, link, old.table)
    for late in (room.phone(), old):
        assert late.client.get(link).status_code == late.client.post(link).status_code == 410
    assert held(new) == ["0"]


def test_a_second_tap_on_the_new_phone_leads_home_and_moves_nothing_more(room):
    old, _ = room.seat(power())
    new = use(room, link := link_from(old))
    later = old.open_table("election").table
    assert new.client.post(link).headers["Location"] == "/?moved=yes"
    assert new.client.get(link).headers["Location"] == "/?moved=yes"
    assert later not in new.client.get("/").text


def test_both_phones_name_the_players_and_are_told_of_the_move(room):
    old, _ = room.seat(power(("ceo ceo", "banker banker", "lawyer lawyer")), [0, 2], [1])
    made, new = soup(old.client.post("/move")), room.phone()
    link, check = urlsplit(made.select_one("#link")["value"]).path, made.section["hx-get"]
    for page in (soup(old.client.get("/move")), made, soup(new.client.get(link))):
        assert "Whose seats: Ana and Cy" in words(page)
    assert old.client.get(check, headers=HTMX).status_code == 204
    assert "now on this phone" in new.client.post(link, follow_redirects=True).text
    assert "now on this phone" not in new.client.get("/").text
    assert "Your tables have moved" in old.client.get(check, headers=HTMX).text


def test_the_old_phone_does_not_take_an_expired_link_for_a_used_one(room):
    old, _ = room.seat(power())
    link = link_from(old)
    room.time.now += room.settings.move_link_seconds + 1
    assert "no longer works" in old.client.get(f"{link}/check", headers=HTMX).text


def test_a_link_expires_and_a_new_one_cancels_it(room):
    old, _ = room.seat(power())
    first, second = link_from(old), link_from(old)
    assert room.phone().client.post(first).status_code == 410
    room.time.now += room.settings.move_link_seconds - 1
    assert room.phone().client.get(second).status_code == 200
    room.time.now += 2
    assert room.phone().client.post(second).status_code == 410


def test_no_token_is_stored_and_only_expired_links_are_tidied_away(room):
    [old] = room.seat(power(), [0, 1])
    tokens = [each.rpartition("/")[2] for each in (link_from(old), recovery_link(old))]

    def stored():
        query = text("SELECT * FROM phone_links WHERE phone = :phone")
        this = {"phone": room.table(old).host}
        return room.store.transact(lambda connection: connection.execute(query, this).all())

    assert len(stored()) == 2
    assert not any(token in str(stored()) for token in tokens)
    room.time.now += 86_400
    phone_links.delete_expired(room.store)
    assert [row.expires_at for row in stored()] == [None]


def test_a_move_that_is_cut_short_can_be_finished_by_that_phone_alone(room, monkeypatch):
    old, _ = room.seat(power())
    link, new = link_from(old), room.phone(old.table)
    new.client.get(link)

    def fail(*_):
        raise Unavailable("down")

    with monkeypatch.context() as patch:
        patch.setattr(room.store, "change", fail)
        assert new.client.post(link).status_code == 503
    assert room.phone().client.post(link).status_code == 410
    assert held(use(room, link, phone=new)) == ["0"]


def test_moving_onto_a_rivals_phone_covers_both_hands(room):
    ana, ben = room.seat(power(("banker ceo", "lawyer politician")))
    [shared] = room.seat(power(("banker ceo", "lawyer politician")), [0, 1])
    alone = len(ben.page().select("#board .card"))
    use(room, link_from(ana), phone=ben)
    table = room.table(ben)
    assert table.unclaimed == table.phones == {table.host}
    assert held(ben) == ["0", "1"]
    assert len(ben.page().select("#board .card")) == len(shared.page().select("#board .card"))
    assert len(ben.page().select("#board .card")) != alone


def test_a_phone_that_was_shared_stays_covered_on_its_successor(room):
    [old] = room.seat(power(), [0, 1])
    room.phone().take_seat(old.link_for(1))
    new = use(room, link_from(old), old.table)
    table = room.table(new)
    assert table.is_shared(table.players[0].phone)


def test_the_others_are_told_and_the_old_phones_seat_link_dies(room):
    ana, ben = room.seat(power(), players=["Ana", "Ben"])
    seat_link = ana.link_for(0)
    use(room, link_from(ana))
    assert room.table(ben).match.notes[-1].kind == "seat_moved"
    assert room.phone().client.get(seat_link).status_code == 410


def test_nothing_of_the_old_phone_is_left_at_a_table(room):
    ana, _ = room.seat(power())
    table = room.table(ana)
    first, second = table.players
    old = first.phone
    table = table.but(
        players=(first, second.but(ousted=(old,))),
        unseated=(Person(id=2, name="Cy", phone=old),),
        access=Access(former_phones=frozenset({old})),
        away_since={old: 5.0},
        unclaimed=frozenset({old}),
        requests=(SeatRequest(player=second.id, by=old),),
    )

    def stored(each):
        return table_json.encode(each.but(signals=()))

    assert stored(phone_transfer.move(table, old, "new")) == stored(table).replace(old, "new")
    removed = table.but(access=Access(removed={"out": 1}))
    assert phone_transfer.move(removed, "out", "new").access.removed == {"new": 1}
    merged = phone_transfer.move(table, old, second.phone)
    assert old not in str(merged.but(match=None))
    assert (merged.requests, merged.away_since, merged.players[1].ousted) == ((), {}, ())


@pytest.mark.parametrize("around", ["{}", " Here: https://dinner.test{} \n"])
def test_a_link_can_be_pasted(room, around):
    old, _ = room.seat(power())
    link = link_from(old, app="yes")
    new = room.phone()
    pasted = new.client.post("/move/paste", data={"link": around.format(link)})
    assert pasted.headers["Location"] == link
    assert new.client.post(link).headers["Location"] == "/notifications?moved=yes"


def test_nonsense_and_a_phone_with_no_tables_get_a_sentence(room):
    client = room.phone().client
    assert "Copy all of it" in client.post("/move/paste", data={"link": "move"}).text
    assert "no tables to move" in client.post("/move").text
    assert client.get("/move/%00é").status_code == 410
    assert "Back to your games" in client.get("/move?table=//x").text


def test_a_browser_that_blocks_cookies_does_not_spend_the_link(room):
    old, _ = room.seat(power())
    link = link_from(old)
    assert room.phone().client.post(link, data={"cookie": "yes"}).status_code == 422
    assert held(use(room, link, old.table)) == ["0"]


def test_a_recovery_link_outlives_cookies_and_moves_and_covers_later_tables(room):
    [old] = room.seat(power(), [0, 1])
    table, link = old.table, recovery_link(old)
    link_from(old)  # A link to move does not cancel it.
    another = old.open_table("election").table
    room.time.now += 80 * 86_400
    second = use(room, link, table)
    third = use(room, link_from(second), table)
    fourth = use(room, link, table)
    assert (held(second), held(third), held(fourth)) == ([], [], ["0", "1"])
    assert room.table(fourth).unclaimed
    assert another in fourth.client.get("/").text
    recovery_link(fourth)
    assert room.phone().client.post(link).status_code == 410
    assert room.phone().client.post("/move/recovery").status_code == 403


def test_a_recovery_link_is_no_way_into_a_rivals_hand(room):
    [ana] = room.seat(power(moves=["0 banker"]), [0, 1])
    link = recovery_link(ana)
    ben = room.phone().take_seat(ana.link_for(1))
    private_tab = use(room, link, ana.table)
    assert (held(ana), held(ben), held(private_tab)) == ([], ["1"], [])
    assert (ben.client.post(link).status_code, held(ben)) == (422, ["1"])
    ana.does("/players/0/take-back")
    ben.play("1 allow")
    assert (held(ana), held(private_tab)) == (["0"], [])
    assert room.table(ana).match.position.moves[-1].startswith("* redeal 0")


@pytest.mark.parametrize("sent", ["recovery", "move"])
def test_a_recovery_link_never_becomes_a_key_to_someone_elses_tables(room, sent):
    [ana], [ben] = room.seat(power(), [0, 1]), room.seat(power(), [0, 1])
    kept = recovery_link(ben)
    link = kept if sent == "recovery" else link_from(ben)
    assert "will stop working" in words(soup(ana.client.get(link)))
    assert "will stop working" not in words(soup(room.phone().client.get(link)))
    use(room, link, phone=ana)
    assert (held(use(room, kept, ana.table)), held(ana)) == ([], ["0", "1"])


def test_tables_that_have_moved_twice_can_be_taken_back(room):
    [old] = room.seat(power(), [0, 1])
    first = use(room, link_from(old), old.table)
    second = use(room, link_from(first), old.table)
    use(room, "/move/back", phone=old)
    assert (held(old), held(second)) == (["0", "1"], [])


def test_among_bots_a_recovered_seat_keeps_its_hand(room):
    old = room.phone().open_table("power", "computer")
    old.set_up(do="deal 1")
    before = room.table(old).match.position
    new = use(room, recovery_link(old), old.table)
    assert (held(new), room.table(new).match.position) == (["0"], before)


def test_a_link_from_when_each_table_had_its_own_still_gives_that_table_alone(room):
    [old] = room.seat(power(), [0, 1])
    table, link = old.table, recovery_link(old)
    named = text("UPDATE phone_links SET code = :code").bindparams(code=table[3:])
    room.store.transact(lambda connection: connection.execute(named))
    another = old.open_table("election").table
    new = use(room, link, table)
    assert (held(new), another in new.client.get("/").text) == (["0", "1"], False)
    assert room.phone().take_seat(new.link_for(1)).client.post(link).status_code == 409


@pytest.mark.parametrize(("played_on", "keeps_hand"), [(False, True), (True, False)])
def test_the_old_phone_takes_back_what_it_gave_and_no_newer_secret(room, played_on, keeps_hand):
    old, _ = room.seat(power())
    recovery, new = recovery_link(old), room.phone().open_table("power", "own_phones")
    its_own, new.table = new.table, old.table
    use(room, link_from(old), phone=new)
    if played_on:
        new.play("0 collect")
    moves = room.table(old).match.position.moves
    form = soup(old.client.get("/")).select_one("#take-back")
    assert room.phone().client.post(form["action"]).status_code == 422
    use(room, form["action"], phone=old)
    assert (held(old), held(new)) == (["0"], [])
    assert (room.table(old).match.position.moves == moves) == keeps_hand
    assert its_own in new.client.get("/").text and its_own not in old.client.get("/").text
    assert not soup(old.client.get("/")).select("#take-back")
    assert held(use(room, recovery, old.table)) == ["0"]


def test_taking_back_leaves_a_rival_their_own_seat_and_ends_after_a_day(room):
    ana, ben = room.seat(power())
    use(room, link_from(ana), phone=ben)
    use(room, "/move/back", phone=ana)
    assert (held(ana), held(ben)) == (["0"], ["1"])
    use(room, link_from(ana))
    room.time.now += 86_400
    assert ana.client.post("/move/back").status_code == 422
