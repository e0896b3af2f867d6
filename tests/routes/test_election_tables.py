"""Election's house rules at a table: who plays, one go, a head start, and what is refused."""

import json

import pytest

from tests.games.deals import election, lay_round
from tests.support.phone import HTMX, gather, soup, words
from tests.support.rivalries import wins_tonight

HIGH, LOW = "A A A A K K K K Q Q", "2 2 2 2 3 3 3 3 4 4"


def dealt(room, phone):
    return room.table(phone).match.record


def concede(room, phone, seat):
    phone.does("/concede", number=room.table(phone).match.number, seat=seat)


def rematch(room, phone, **fields):
    return phone.does("/rematch", number=room.table(phone).match.number + 1, **fields)


def one_phone(room, players=2, **fields):
    phone = room.phone().open_table("election")
    for _ in range(players - 2):
        phone.set_up("add player")
    phone.set_up(**fields)
    return phone


def refusal(phone, **fields):
    response = phone.post("/setup", **fields)
    assert response.status_code == 422
    return words(soup(response).select_one("#notice"))


# Who plays


@pytest.mark.parametrize("players", [3, 4])
def test_a_table_of_three_or_four_plays_in_pairs_unless_it_chooses_everyone(room, players):
    phone = one_phone(room, players)
    assert "Winner stays on Everyone plays" in phone.sees()
    phone.set_up("deal 1")
    assert dealt(room, phone).position.seats == 2
    phone.does("/end", number=1)
    phone.set_up("deal 2", everyone_plays="true")
    assert dealt(room, phone).position.seats == players


@pytest.mark.parametrize(("players", "offered"), [(2, False), (3, True), (4, True), (5, False)])
def test_a_host_who_would_leave_someone_out_is_offered_everyone_by_the_deal(room, players, offered):
    phone = one_phone(room, players)
    offer = phone.page().select_one("#lobby-dock [name=everyone_plays]")
    assert bool(offer) == offered
    if offer:
        phone.set_up(everyone_plays=offer["value"])
        assert words(phone.page().select_one("#lobby-dock")) == "Deal the cards"


def test_the_start_goes_round_when_everyone_plays(room):
    phone = one_phone(room, 3, everyone_plays="true", first="1")
    starts = []
    for number in range(1, 5):
        phone.set_up(f"deal {number}")
        starts.append(dealt(room, phone).position.options["first"])
        phone.does("/end", number=number)
    assert starts == [1, 2, 0, 1]


def test_five_cannot_all_play_and_are_told_why(room):
    assert "seats at most 4" in refusal(one_phone(room, 5), everyone_plays="true")


def test_a_fifth_arrival_brings_back_winner_stays_on(room):
    phone = one_phone(room, 4, everyone_plays="true")
    room.phone(phone.table).join("Eli")
    assert "only at a table of up to 4" in phone.sees()
    phone.set_up("deal 1")
    assert dealt(room, phone).position.seats == 2


def test_six_from_power_and_one_against_the_computer_get_the_classic_game(room):
    six, *_ = gather(room, "power", *"ABCDEF")
    six.set_up("game election")
    alone = room.phone().open_table("election", "computer")
    assert len(room.table(alone).players) == 2
    for phone in (six, alone):
        phone.set_up("deal 1")
        position = dealt(room, phone).position
        assert (position.seats, set(position.options)) == (2, {"rounds", "first", "face_down"})


def test_a_bot_plays_on_for_someone_who_leaves(room):
    ana, ben, _ = room.seat(election("", ("", "", "")))
    form = ben.page("/leave").select_one('form[action$="/bot"]')
    assert words(form) == "Ben leaves"
    assert ben.client.post(form["action"], headers=HTMX).status_code == 200
    table = room.table(ana)
    assert table.playing
    assert [bool(player.bot) for player in table.players] == [False, True, False]


def test_a_shared_first_place_is_told_and_counts_for_each(room):
    # Ana takes the first five rows and Ben the last five, which are worth the same.
    money = ("A A A A K 2 2 2 2 3", "2 2 2 2 3 A A A A K", "5 5 5 5 6 6 6 6 7 7")
    ana, *_ = room.seat(lay_round(election("K K K K Q Q Q Q J J", money, rounds=1)))
    assert "Ana and Ben share first place! 50 votes to 50 to 0" in ana.sees()
    assert wins_tonight(room.table(ana)) == [1, 1, 0]
    assert "Ana and Ben shared first place." in ana.sees("/games/1?move=30")


# Options


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"election-one_go": "true"}, "only in a secret ballot"),
        ({"election-head_start": "[0, 5, 5]"}, "a list of 2 numbers"),
        ({"election-head_start": "7"}, "a list of 2 numbers"),
        ({"election-head_start": "[0, 51]"}, "from 0 to 50"),
        ({"head_start-1": "-5"}, "from 0 to 50"),
    ],
)
def test_a_bad_combination_is_refused_with_its_reason(room, fields, reason):
    assert reason in refusal(one_phone(room), **fields)


def test_one_go_is_suggested_only_for_a_secret_ballot_on_a_shared_phone(room):
    shared, (apart, _) = one_phone(room), gather(room, "election", "Ana", "Ben")
    assert not shared.page().select("#suggestion")
    for phone in (shared, apart):
        phone.set_up(**{"election-face_down": "true"})
    assert not apart.page().select("#suggestion")
    shared.set_up(shared.page().select_one("#suggestion button")["value"])
    assert room.table(shared).preferences.options["election"] == {"face_down": True, "one_go": True}
    shared.set_up(**{"election-face_down": "false"})
    assert room.table(shared).preferences.options["election"] == {
        "face_down": False,
        "one_go": False,
    }


def test_the_rules_in_a_game_tell_only_its_house_rules(room):
    ana, _ = room.seat(election(tricks=True))
    link = ana.page("/menu").find("a", string="Rules")["href"]
    here, anywhere = (words(soup(ana.client.get(path))) for path in (link, "/rules/election"))
    assert "these five are ours" in here
    assert "laid face down" not in here
    assert "laid face down" in anywhere


# One go


def test_three_rounds_in_one_go_take_six_privacy_screens(room):
    money = ("rally K X 5 pivot", "2 2 2 2 3 3 3 3 4 census X")
    position = election("", money, face_down=True, one_go=True, tricks=True)
    (phone,) = room.seat(position, [0, 1])
    privacy_screens, hand = 0, None
    while match := room.table(phone).playing:
        if not hand:
            privacy_screens += 1
            hand = soup(phone.look(match.position.waiting[0])).select_one(".uncovered")
        assert hand["data-seat"] == str(match.position.waiting[0])
        fields = {each["name"]: each["value"] for each in hand.select("#secret-answer input")}
        answer = soup(phone.does("/moves", move=match.position.legal[0], **fields))
        hand = answer.select_one("#secret .uncovered")
        assert room.table(phone).match.record.over or not answer.select(
            "#screen i.up:not(.counted *)"
        )
    assert privacy_screens == 6


def test_a_hand_is_kept_only_for_the_seat_that_is_asked_again_and_is_on_record(room):
    (phone,) = room.seat(election("", ("K Q", "5"), face_down=True, one_go=True), [0, 1])
    assert (
        "uncovered" not in phone.does("/moves", move="0 place 0", prompt=phone.prompt, look=1).text
    )
    assert "looked" not in phone.sees("/log")
    assert "uncovered" in phone.does("/moves", move="0 place 1", prompt=phone.prompt, look=0).text
    assert "Ana looked" in phone.sees("/log")


def test_without_javascript_a_kept_hand_lasts_one_page(room):
    (phone,) = room.seat(election("", ("K Q", "5"), face_down=True, one_go=True), [0, 1])
    phone.post("/moves", htmx=False, move="0 place 0", prompt=phone.prompt, look=0)
    assert "you drew a queen" in phone.sees()
    assert "you drew" not in phone.sees()


# A head start


def three_wins_for_ana(room):
    """By 60 votes, and then twice by a concession with the votes level."""
    ana, ben = room.seat(lay_round(election("6 6 6 6 5 5 7 7 K 3", (HIGH, LOW), rounds=1)))
    for _ in range(2):
        assert "head start" not in ben.sees()
        rematch(room, ana)
        rematch(room, ben)
        concede(room, ben, 1)
    return ana, ben


def test_three_wins_in_a_row_offer_a_head_start_which_a_plain_rematch_leaves(room):
    ana, ben = three_wins_for_ana(room)
    assert "Ana has won the last three. Play with a head start: 10 for Ben" in ben.sees()
    rematch(room, ana)
    rematch(room, ben)
    assert dealt(room, ana).position.state.totals == (0, 0)


def test_a_head_start_needs_a_fresh_yes_from_the_other_phone(room):
    ana, ben = three_wins_for_ana(room)
    rematch(room, ana)
    rematch(room, ben, head_start=ben.page().select_one("[name=head_start]")["value"])
    assert not room.table(ana).playing
    assert "Next game’s head start: 10 for Ben." in ana.sees()
    rematch(room, ana)
    assert dealt(room, ana).position.state.totals == (0, 10)
    assert "10 head start" in ana.sees()


def test_a_head_start_can_be_turned_down_but_not_made_up(room):
    ana, ben = three_wins_for_ana(room)
    assert ben.post("/rematch", number=4, head_start="[0, 50]").status_code == 409
    rematch(room, ana, head_start="[0, 10]")
    assert "Play with no head start" in ben.sees()
    rematch(room, ben, head_start="[0, 0]")
    rematch(room, ana)
    assert dealt(room, ana).position.state.totals == (0, 0)


def test_a_head_start_follows_its_player_and_lapses_against_someone_else(room):
    phone = one_phone(room, 3, **{"head_start-1": "15"})
    phone.set_up("up 1")
    phone.set_up("deal 1")
    assert json.loads(dealt(room, phone).to_json())["options"]["head_start"] == [15, 0]
    concede(room, phone, 1)
    rematch(room, phone)
    assert "head_start" not in dealt(room, phone).position.options


# The lesson


def test_the_tricks_lesson_leads_to_a_table_with_tricks(room):
    phone = room.phone()
    page = soup(phone.client.get("/learn/election?rule=tricks"))
    for _ in range(6):
        chosen = [each["value"] for each in page.select("input[aria-describedby]")]
        verb = page.select_one(".confirm").get("value", "")
        form = {
            "move": " ".join([verb, *chosen]).strip(),
            "prompt": page.select_one("[name=prompt]")["value"],
        }
        page = soup(phone.client.post("/learn/election/moves", data=form, follow_redirects=True))
    assert "You win! Five tricks" in words(page)
    form = {each["name"]: each["value"] for each in page.select("#play-for-real input")}
    phone.table = phone.client.post("/tables", data=form | {"company": "computer"}).location
    assert room.table(phone).preferences.options == {"election": {"tricks": True}}
    assert phone.client.get("/learn/election?rule=other").status_code == 404
