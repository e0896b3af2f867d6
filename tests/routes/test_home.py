"""The home page of a phone that has tables."""

import pytest

from tests.games.deals import election, lay_round, power
from tests.support.phone import HTMX, gather, soup, words
from tests.support.rivalries import SECOND_SEAT_WINS, add_game
from webapp.games.position import Position

pytestmark = pytest.mark.both_databases


def home(phone):
    return soup(phone.client.get("/"))


def listed(page):
    sections = page.select("#my-lists section")
    return {each["id"]: [words(entry) for entry in each.select("li")] for each in sections}


def offers(phone, game):
    return home(phone).select(f".again [value={game}]")


def test_a_newcomer_gets_no_list_and_nothing_more_to_load(room):
    page = home(room.phone())
    assert not page.select("#my-tables, .again, .listings, [href*=listings], [src*='/pages/']")
    assert not page.select("[href='/move'], [href='/notifications']")
    assert page.title.text == "Party Line"


def test_a_phone_with_a_table_is_shown_the_way_to_notifications_and_to_a_new_phone(room):
    page = home(room.phone().open_table("power"))
    assert len(page.select("[href='/move'], [href='/notifications']")) == 2


def test_a_link_to_a_new_phone_can_be_pasted_where_a_code_goes(room):
    answer = room.phone().client.get("/join?code=https://example.com/move/a-B_c")
    assert answer.headers["Location"] == "/move/a-B_c"


def test_your_turn_comes_first_then_others_then_tables_to_go_back_to(room, monkeypatch):
    ana, _ = room.seat(power())
    mine = room.table(ana).code
    room.time.now += 3600
    _, ben = room.seat(lay_round(election("9", ("A", "K"))))
    theirs = room.table(ben).code
    link = ben.link_for(1)
    ana.take_seat(link)
    room.time.now += 3600
    lobby = ana.open_table("power", "own_phones").table[3:]

    room.store.forget_all()
    monkeypatch.delattr(Position, "play")
    page = home(ana)
    assert list(listed(page).items()) == [
        ("your_turn", [f"POWER 2 hours ago Ana and Ben {mine}"]),
        (
            "waiting",
            [f"Election 1 hour ago Ana and Ben {theirs} This game: Ana 9 Ben 0 Waiting for Ana"],
        ),
        (
            "resting",
            [f"POWER {words(page.select_one('#resting small'))} Ben {lobby} not dealt yet"],
        ),
    ]
    assert page.title.text == "(1) Party Line"


@pytest.mark.parametrize(
    ("turns", "first", "folded"),
    [
        (0, {"waiting": 2, "again": 1}, {"more-waiting": 1, "more-resting": 1}),
        (1, {"your_turn": 1, "waiting": 1, "again": 1}, {"more-waiting": 2, "more-resting": 1}),
        (
            4,
            {"your_turn": 3},
            {"more-your_turn": 1, "more-waiting": 3, "more-again": 1, "more-resting": 1},
        ),
    ],
)
def test_three_things_to_do_next_are_shown_and_the_rest_is_folded(room, turns, first, folded):
    ana, _ = gather(room, "power", "Ana", "Ben")
    add_game(room.store, ana.table[3:], SECOND_SEAT_WINS)
    for seat in [0] * turns + [1] * 3:
        ana.take_seat(room.seat(power())[seat].link_for(seat))
    page = home(ana.open_table("power", "own_phones"))
    assert {stage: len(each) for stage, each in listed(page).items()} == first | folded
    assert [each["id"] for each in page.select("#more-tables section")] == list(folded)
    assert f"{sum(folded.values())} more tables" in words(page.select_one("#more-tables summary"))
    assert page.select_one("#my-lists")["data-turns"] == str(turns)


def test_the_list_follows_the_moves_and_keeps_nobody_at_the_table(room):
    ana, ben = room.seat(power())
    ana.play("0 collect")
    room.leave(ben, here=[ana])
    fragment = soup(ben.client.get("/my-tables", headers=HTMX))
    assert fragment.select_one("#my-lists")["data-turns"] == "1"
    assert list(listed(fragment)) == ["your_turn"]
    assert list(listed(home(ana))) == ["waiting"]
    assert len(room.table(ana).away_since) == 1
    assert "Set-Cookie" not in room.phone().client.get("/my-tables", headers=HTMX).headers


def test_a_table_between_games_has_its_name_its_score_and_any_rematch(room):
    ana, ben = gather(room, "power", "Ana", "Ben")
    code = add_game(room.store, ana.table[3:], SECOND_SEAT_WINS).code
    ana.post("/title", title="Sundays")
    ana.does("/rematch", number=2)
    room.time.now += 3 * 86_400
    assert listed(home(ben)) == {
        "asked": [f"Sundays · POWER 3 days ago Ana 0 Ben 1 {code} A rematch is on offer from Ana"]
    }


def test_the_same_people_get_their_table_in_one_tap_or_a_new_one_as_before(room):
    ana, ben = gather(room, "power", "Ana", "Ben")
    assert not offers(ana, "power")
    add_game(room.store, ana.table[3:], SECOND_SEAT_WINS)
    assert (len(offers(ben, "power")), len(offers(ben, "election"))) == (1, 1)
    (offer,) = offers(ana, "election")
    assert words(offer.find_parent("section")).startswith("Same people again POWER")
    assert words(offer) == "Play Election"
    answer = ana.client.post(offer.parent["action"], data={"game": "election"})
    assert answer.headers["Location"] == ana.table
    assert room.table(ana).preferences.game == "election"
    assert ana.set_up("deal 2")

    before = room.table(ana)
    assert not offers(ana, "election")
    assert ana.client.post(offer.parent["action"], data={"game": "power"}).status_code == 303
    assert room.table(ana) == before
    assert ana.open_table("election").table != ben.table


@pytest.mark.parametrize(
    ("game", "news"),
    [("election", "Ben would like to play Election."), ("power", "Ben would like another game.")],
)
def test_a_guest_who_asks_for_the_same_people_offers_them_that_game(room, game, news):
    ana, ben = gather(room, "power", "Ana", "Ben")
    add_game(room.store, ana.table[3:], SECOND_SEAT_WINS)
    (offer,) = offers(ben, game)
    ben.client.post(offer.parent["action"], data={"game": game})
    assert ben.page().select(f"#screen.{game}.lobby")
    assert "Waiting for Ana to accept." in ben.sees()
    assert news in ana.sees()
    accept = ana.page().select(".dock [action$='/rematch'] input")
    ana.does("/rematch", **{each["name"]: each["value"] for each in accept})
    assert room.table(ben).playing.position.game.name == game


def test_a_guest_cannot_change_the_game_of_a_table_that_has_yet_to_play(room):
    _, ben = gather(room, "power", "Ana", "Ben")
    ben.post("/again", game="election")
    assert room.table(ben).preferences.game == "power"


def test_a_practice_table_is_marked_and_never_offered(room):
    ana, _ = gather(room, "power", "Ana", "Ben")
    room.store.change(ana.table[3:], lambda table: table.but(practice=True))
    add_game(room.store, ana.table[3:], SECOND_SEAT_WINS)
    assert [words(each) for each in home(ana).select(".listings .what")] == ["POWER Practice"] * 2
    assert not offers(ana, "power")


def test_the_way_in_for_playing_apart(room):
    ana = room.phone()
    form = home(ana).select_one("[value=apart]").parent
    fields = {each["name"]: each["value"] for each in form.select("input, [value=power]")}
    ana.table = ana.client.post(form["action"], data=fields).headers["Location"]
    assert (room.table(ana).preferences.apart, room.table(ana).preferences.game) == (True, "power")
