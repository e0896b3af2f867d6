"""Playing through the day."""

import pytest

from tests.games.deals import election, power
from tests.support.phone import soup, words
from webapp.tables.standings import scores

HOUR, DAY = 3600, 86_400


def apart(room, position):
    """Ana is here, and Ben has put his phone away."""
    ana, ben = room.seat(position)
    room.store.change(room.table(ana).code, lambda table: table.preferring(apart=True))
    room.leave(ben, here=[ana])
    return ana, ben


def later(room, seconds, here):
    room.time.now += seconds - 1
    room.wait(1, here=[here])


@pytest.mark.parametrize("game", ["election", "power"])
def test_the_host_moves_before_the_partner_has_opened_the_link(room, game):
    ana = room.phone().open_table(game, "apart")
    assert "Deal the cards" in ana.sees()
    ana.set_up(do="deal 1")
    while 0 in (position := room.table(ana).match.position).waiting:
        ana.play(position.legal[0])
    assert "Now send the link" in ana.sees()
    assert ana.post("/players/1/bot").status_code == 403
    ben = room.phone(ana.table)
    assert "A seat in this game is waiting for you" in ben.sees()
    assert ben.post("/players/1/ask").status_code == 409
    ben.join("Ben").play(position.legal[0])
    assert room.table(ana).match.record.players[1] == "Ben"
    assert "watching until your game" in room.phone(ana.table).join("Cy").sees()


@pytest.mark.parametrize("game", ["election", "power"])
def test_an_open_seat_is_not_waited_for_by_name(room, game):
    ana = room.phone().open_table(game, "apart")
    ana.set_up(do="deal 1")
    while 0 in (position := room.table(ana).match.position).waiting:
        ana.play(position.legal[0])
    assert "Nobody has opened the link yet." in words(soup(ana.client.get("/")))
    assert "Waiting for someone to join" in ana.sees()
    room.phone(ana.table).join("Ben")
    assert "Waiting for Ben" in words(soup(ana.client.get("/")))


def test_a_partner_who_joins_first_needs_no_seat_kept(room):
    ana = room.phone().open_table("election", "apart")
    room.phone(ana.table).join("Ben")
    ana.set_up(do="deal 1")
    assert [player.open for player in room.table(ana).players] == [False, False]


def test_no_countdown_runs(room):
    ana, _ = apart(room, power(moves=["0 banker"]))
    room.wait(70, here=[ana])
    assert room.table(ana).match.position.waiting == (1,)
    assert not ana.page().select(".countdown")


def test_being_away_is_normal_for_three_days(room):
    ana, _ = apart(room, power(moves=["0 collect"]))
    later(room, 3 * DAY - 10, ana)
    assert "away" not in ana.sees() + ana.sees("/people")
    assert [ana.post(f"/players/1/{what}").status_code for what in ("ask", "bot")] == [422, 403]
    later(room, 10, ana)
    assert "Ben (away)" in ana.sees()
    assert "Ask for this seat" in ana.sees("/people")
    ana.does("/players/1/bot")


def test_the_three_days_count_only_while_the_game_waits_for_them(room):
    ana, _ = apart(room, power())
    later(room, 4 * DAY, ana)
    ana.does("/end", number=1)
    assert room.table(ana).playing
    ana.does("/play-on")
    ana.play("0 collect")
    assert [ana.post(f"/players/1/{what}").status_code for what in ("ask", "bot")] == [422, 403]
    room.leave(ana)
    later(room, 3 * DAY, ana)
    ana.does("/players/1/ask")
    ana.does("/players/1/approve")
    assert "within a day" in ana.sees()
    later(room, DAY - 1, ana)
    assert len(room.table(ana).phones) == 2
    later(room, 1, ana)
    assert len(room.table(ana).phones) == 1


def test_a_game_cannot_be_ended_on_an_absent_partner_until_then(room):
    ana, _ = apart(room, power())
    for wait in (1, HOUR, 2 * DAY):
        later(room, wait, ana)
        ana.does("/end", number=1)
        assert room.table(ana).playing
    later(room, DAY, ana)
    ana.does("/end", number=1)
    assert not room.table(ana).playing


def test_a_latecomer_cannot_end_a_game_whose_players_are_both_at_work(room):
    ana, _ = apart(room, power())
    room.leave(ana)
    assert room.phone(ana.table).join("Cy").post("/end", number=1).status_code == 403


def test_the_one_who_stayed_cannot_get_round_it_between_games(room):
    ana = room.phone().open_table("power", "apart")
    ben = room.phone(ana.table).join("Ben")
    room.leave(ana, here=[ben])
    assert ben.post("/setup", apart="false").status_code == 403
    assert ben.post("/setup", do="remove 0").status_code == 403
    ana.get()
    ana.set_up(apart="false")
    assert not room.table(ana).preferences.apart


def test_the_switch_is_for_the_lobby(room):
    ana = room.phone().open_table("power", "own_phones")
    ana.set_up(apart="true", do="deal 1")
    assert room.table(ana).preferences.apart
    assert ana.post("/setup", apart="false").status_code == 409


def test_someone_who_is_away_can_be_nudged_once_an_hour(room):
    ana, _ = apart(room, power(moves=["0 collect"]))
    assert "Nudge" in ana.sees()
    ana.does("/nudge")
    later(room, HOUR - 1, ana)
    refusal = ana.post("/nudge")
    assert (refusal.status_code, "one an hour" in words(soup(refusal))) == (429, True)
    later(room, 1, ana)
    ana.does("/nudge")


def test_coming_back_shows_what_happened_since_until_it_is_dismissed(room):
    ana, ben = apart(room, power(moves=["0 collect"]))
    ben.play("1 banker")
    room.leave(ben, here=[ana])
    ana.play("0 allow", "0 collect")
    missed = words(ben.page().select_one("#missed"))
    assert "Ben took $3. Ana collected $2." in missed
    assert "claimed" not in missed
    assert not ana.page().select("#missed")
    ben.does("/caught-up")
    assert not ben.page().select("#missed")


def test_a_run_of_face_down_cards_is_left_to_the_board(room):
    money = ("2 3 4 5 6 7 8 9 T J",) * 2
    ana, ben = apart(room, election("A 2 3 4 5 6 7 8 9 T", money, face_down=True, one_go=True))
    ana.play(*(f"0 place {slot}" for slot in range(9)))
    assert not ben.page().select("#missed")
    room.leave(ben, here=[ana])
    ana.does("/moves", move="0 place 9", prompt=ana.prompt, note="Your go")
    assert words(ben.page().select_one("#missed div")) == "Since you last looked Ana: Your go"


def test_coming_back_to_the_next_game_leads_to_the_last_ones_recap(room):
    ana, ben = apart(room, election())
    ana.play("0 place 0")
    ben.play("1 place 0")
    room.leave(ben, here=[ana])
    ana.does("/concede", number=1, seat=0)
    ana.does("/rematch", number=2)
    assert ben.page().select_one("#missed a")["href"].endswith("/games/1/recap")


@pytest.mark.parametrize(
    ("is_apart", "hours", "wins"), [(False, 11, 1), (False, 12, 0), (True, 12, 1)]
)
def test_tonights_score_starts_again_on_another_day(room, is_apart, hours, wins):
    (phone,) = room.seat(election(), [0, 1])
    phone.does("/concede", number=1, seat=0)
    phone.set_up(apart=str(is_apart).lower())
    later(room, hours * HOUR, phone)
    phone.does("/rematch", number=2)
    assert scores.shown(room.table(phone), room.time.now)[1] == wins


def test_a_nudge_waits_for_whoever_was_away(room):
    ana, ben = apart(room, election(moves=["0 place 0"]))
    ana.does("/nudge")
    later(room, HOUR, ana)
    assert "Ana sent a nudge" in words(ben.page().select_one("#missed"))


def test_a_reaction_waits_until_it_has_been_seen_even_on_a_result(room):
    ana, ben = apart(room, election())
    ana.does("/concede", number=1, seat=0)
    for reaction in ["ouch"] * 3 + ["bravo"]:
        ana.does("/react", reaction=reaction)
    later(room, HOUR, ana)
    for _ in range(2):
        assert words(ben.page().select_one("#missed div")).endswith("looked 👏 Ana: Bravo")
    room.leave(ben, here=[ana])
    assert not ben.page().select("#missed") + ana.page().select("#missed")


def test_election_apart_is_offered_in_one_go_with_the_classic_game_a_tap_away(room):
    ana = room.phone().open_table("election", "apart")
    for one_go in (True, False, True):
        options = room.table(ana).preferences.options["election"]
        assert (options["face_down"], options["one_go"]) == (one_go, one_go)
        ana.set_up(do=ana.page().select_one("#length button")["value"])


@pytest.mark.parametrize(("aid", "wanted"), [("hints", True), ("show_claims", False)])
@pytest.mark.parametrize(("button", "changes"), [("Approve", True), ("Refuse", False)])
def test_one_side_alone_cannot_change_how_fair_a_game_is(room, aid, wanted, button, changes):
    ana, ben = apart(room, power())
    for _ in range(2):
        ana.set_up(**{aid: str(wanted).lower()})
    assert room.phone(ana.table).join("Cy").post("/setup", **{aid: "true"}).status_code == 403
    assert getattr(room.table(ana).preferences, aid) != wanted
    room.leave(ana, here=[ben])
    [form] = [each for each in ben.page().select(f"#asked-{aid} form") if words(each) == button]
    ben.set_up(**{each["name"]: each["value"] for each in form.select("input")})
    assert (getattr(room.table(ana).preferences, aid) == wanted) == changes
    assert not ben.page().select(f"#asked-{aid}")
    missed = ana.page().select("#missed")
    assert any("A setting has changed" in words(each) for each in missed) == changes


def test_a_hint_and_a_new_name_are_told_to_whoever_was_away(room):
    ana, ben = apart(room, power())
    room.store.change(room.table(ana).code, lambda table: table.preferring(hints=True))
    ana.look(0, hint="yes")
    ana.set_up(**{"name-1": "Loser"})
    later(room, HOUR, ana)
    missed = words(ben.page().select_one("#missed"))
    assert missed.count("Ana used a hint.") == missed.count("renamed Ben to Loser") == 1


def test_a_result_that_was_seen_is_not_news_in_the_next_game(room):
    ana, ben = apart(room, election())
    ben.does("/caught-up")
    room.leave(ben, here=[ana])
    ana.does("/concede", number=1, seat=0)
    assert "Ben wins" in ben.sees()
    room.leave(ben, here=[ana])
    ana.does("/rematch", number=2)
    assert "The last game ended" not in ben.sees()


def test_notifications_are_offered_to_whoever_waits_early_in_a_game(room):
    ana, ben = apart(room, election())
    assert "Get a notification" not in ana.sees()
    ana.play("0 place 0")
    assert "Get a notification" in ana.sees()
    for slot in range(4):
        ben.play(f"1 place {slot}"), ana.play(f"0 place {slot + 1}")
    assert "Get a notification" not in ana.sees()
