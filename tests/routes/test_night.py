"""Finishing places, and ending the night with a podium."""

import msgspec
import pytest
from sqlalchemy import select, update

from tests.games.deals import election, lay_round, power
from tests.support.nights import HANDS, finishing
from tests.support.phone import words
from tests.support.rivalries import add_game, wins_tonight
from webapp.games.record import Record
from webapp.presenters.podium import podium
from webapp.storage.models import GameRow
from webapp.tables import play
from webapp.tables.standings.places import places_in
from webapp.tables.standings.state import Placed, Podium
from webapp.tables.views.night import NightView

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eve", "Fay")


@pytest.fixture
def party(room):
    """Ana and Dee have won one each, and Dee did better in the other."""
    phones = room.seat(finishing(0, 3, 1, 2, 4, 5, liar=4), players=NAMES)
    add_game(room.store, room.table(phones[0]).code, finishing(3, 1, 0, 2, 5, 4, liar=0))
    return phones


def shown(phone, selector, path=""):
    return [words(each) for each in phone.page(path).select(selector)]


def offered(phone):
    return "End the night" in phone.sees("/menu")


def test_power_places_by_who_went_out_and_election_by_votes():
    assert places_in(Record(NAMES, finishing(2, 0, 5, 1, 4, 3))) == (2, 4, 1, 6, 5, 3)
    assert places_in(Record(NAMES[:2], power(), stopped=True, conceded=0)) == (2, 1)
    assert places_in(Record(NAMES[:2], power(), stopped=True)) == ()
    three = lay_round(election("2", ["K", "A", "Q"], rounds=1))
    assert three.state.totals == (0, 2, 0)
    assert places_in(Record(NAMES[:3], three)) == (2, 1, 2)


def test_places_break_tonights_ties(party):
    assert shown(party[0], ".tv-standings bdi", "/tv") == ["Dee", "Ana", "Ben", "Cy", "Eve", "Fay"]
    assert shown(party[0], ".tv-standings .leads bdi", "/tv") == ["Dee"]
    assert shown(party[5], ".running-score bdi") == ["Dee", "Ana"]


def test_every_phone_and_the_tv_show_the_podium(room, party):
    party[1].does("/lobby")
    party[2].does("/rematch", number=3)
    party[5].does("/night", number=2)
    watcher = room.phone(party[0].table)
    for phone, path in [*((each, "") for each in (*party, watcher)), (watcher, "/tv")]:
        assert shown(phone, ".podium h2", path) == ["Dee wins the night!"]
        assert shown(phone, ".podium ol li", path) == [
            "Dee 1 1 won Places: 2 1",
            "Ana 2 1 won Places: 1 3",
            "Ben 3 0 won Places: 3 2",
            "Cy 4 0 won Places: 4 4",
            "Eve 5 0 won Places: 5 6",
            "Fay 5 0 won Places: 6 5",
        ]
        assert shown(phone, ".prizes li", path) == [
            "Biggest liar Eve Bluffs: 5 of 5",
            "Best caller Ana and Dee Right calls: 10 of 10",
        ]


def test_what_is_shared_has_no_code(room, party):
    party[0].does("/night", number=2)
    shared = " ".join(shown(party[0], ".sharing, [data-picture]"))
    assert "Dee wins the night!" in shared
    assert room.table(party[0]).code not in shared


def test_the_best_reader_is_one_of_the_tables_people(room):
    game = finishing(0, 1, 2)
    ana, _, cy = phones = room.seat(power(HANDS[:3]))
    watcher = room.phone(ana.table)
    for move in game.moves[1:]:
        if move == "0 call":
            prompt = room.table(ana).match.prompt
            for onlooker in (cy, watcher):
                onlooker.post("/guess", prompt=prompt, guess="bluff")
        phones[int(move[0])].play(move)
    ana.does("/night", number=1)
    assert shown(ana, ".prizes li")[-1] == "Best reader Cy Right guesses: 2 of 2"


def test_what_a_bot_did_in_a_seat_earns_its_person_nothing(room):
    ana, ben, cy = room.seat(power(HANDS[:3]))
    ana.play("0 collect")
    ben.does("/players/1/bot")
    code = room.table(ana).code
    for move in finishing(0, 1, 2, liar=1).moves[2:]:
        if move[0] == "1":
            room.store.change(
                code, lambda it, move=move: play.by_bots(it, it.match.prompt, [move], room.rng)
            )
        else:
            (ana if move[0] == "0" else cy).play(move)
    ana.does("/night", number=1)
    assert shown(ana, ".prizes li")[0] == "Biggest liar Cy Bluffs: 2 of 2"


@pytest.mark.parametrize(("wins", "winners"), [(1, ("Ana",)), (0, ())])
def test_nobody_wins_a_night_whose_every_game_went_to_a_leavers_bot(wins, winners):
    placed = (
        Placed(who=0, place=1, wins=wins, played=1, finishes=(2 - wins,)),
        Placed(who=1, place=2, wins=0, played=1, finishes=(3,)),
    )
    night = NightView(Podium(games=1, placed=placed, awards=()), {0: "Ana", 1: "Ben"}, False)
    assert podium(night).winners == winners


def test_a_night_of_election_has_no_awards(room):
    ana, _ = room.seat(election())
    ana.does("/concede", number=1, seat=0)
    ana.does("/night", number=1)
    assert shown(ana, ".podium h2, .prizes") == ["Ben wins the night!"]


def test_it_survives_a_restart_and_can_be_taken_back(room, open_room, party):
    before = room.table(party[0])
    party[0].does("/night", number=2)
    party[1].does("/night", number=2)
    assert "Dee wins the night!" in open_room().phone(party[0].table).sees()
    party[1].does("/night", number=2, play_on="yes")
    after = room.table(party[0])
    assert (after.series, after.standings) == (before.series, before.standings)
    assert "Dee wins!" in party[0].sees()


def test_on_a_return_visit_the_podium_has_given_way_to_the_all_time_score(room, party):
    ana = party[0]
    ana.does("/night", number=2)
    assert "wins the night" in ana.sees() and "All time:" not in ana.sees()
    room.time.now += 13 * 3600
    assert "wins the night" not in ana.sees() + ana.sees("/tv")
    assert "All time:" in ana.sees()


def test_a_new_night_counts_only_its_own_games(room, party):
    ana = party[0]
    ana.does("/night", number=2)
    totals = room.table(ana).standings.totals
    ana.does("/lobby")
    ana.set_up("deal 3")
    assert (wins_tonight(room.table(ana)), room.table(ana).standings.totals) == ([0] * 6, totals)
    for phone in party[:2]:
        phone.does("/end", number=3)
    assert not offered(ana)
    assert ana.post("/night", number=3).status_code == 422
    add_game(room.store, room.table(ana).code, finishing(5, 4, 3, 2, 1, 0))
    ana.does("/night", number=4)
    assert shown(ana, ".crowning") == ["Fay wins the night! 1 game"]
    assert shown(ana, ".prizes li")[-1] == "Best caller Fay Right calls: 10 of 10"


def test_a_game_that_is_left_out_leaves_the_podium_too(room, party):
    party[0].does("/night", number=2)
    party[0].post("/corrections/games", number=2)
    assert shown(party[1], ".crowning") == ["Ana wins the night! 1 game"]
    assert room.table(party[0]).series.ahead_of == {0: 5, 3: 4, 1: 3, 2: 2, 4: 1, 5: 0}


def test_games_that_were_stored_without_places_still_count(room, party):
    def as_released(connection):
        for number, json in connection.execute(select(GameRow.number, GameRow.result)).all():
            result = msgspec.json.decode(json)
            del result["places"]
            stored = msgspec.json.encode(result).decode()
            connection.execute(update(GameRow).filter_by(number=number).values(result=stored))

    room.store.transact(as_released)
    party[0].does("/night", number=2)
    assert shown(party[0], ".podium h2") == ["Ana and Dee share first place!"]
    assert shown(party[0], ".rostrum li")[0] == "Ana 1 1 won Places: 1 \N{EN DASH}"


def test_only_a_regular_can_and_only_between_games(room, party):
    ana = party[0]
    watcher, newcomer = room.phone(ana.table), room.phone(ana.table).join("Gus")
    assert [offered(each) for each in (ana, newcomer, watcher)] == [True, False, False]
    assert [each.post("/night", number=2).status_code for each in (newcomer, watcher)] == [403] * 2
    ana.does("/night", number=2)
    assert newcomer.post("/night", number=2, play_on="yes").status_code == 403
    ana.set_up("deal 3")
    assert not offered(ana)
    assert [ana.post("/night", number=number).status_code for number in (2, 3)] == [409, 409]


def test_there_is_no_night_to_end_the_day_after_or_when_playing_apart(room, party):
    ana, code = party[0], room.table(party[0]).code
    room.store.change(code, lambda table: table.preferring(apart=True))
    assert not offered(ana)
    room.store.change(code, lambda table: table.preferring(apart=False))
    room.time.now += 13 * 3600
    assert not offered(ana)
    assert ana.post("/night", number=2).status_code == 422


def test_the_tv_says_whom_a_rematch_is_waiting_for(party):
    for phone in party[:4]:
        phone.does("/rematch", number=3)
    assert shown(party[0], ".awaiting", "/tv") == ["Waiting for Eve and Fay to accept."]


@pytest.mark.parametrize("stage", ["/lobby", "/here", "/night"])
def test_a_locked_tables_tv_does_not_show_its_code(room, party, stage):
    ana, code = party[0], room.table(party[0]).code
    ana.post(stage, number=2)
    assert code in ana.sees("/tv")
    room.store.change(code, lambda table: table.preferring(locked=True))
    page = ana.page("/tv")
    assert code not in words(page) + page.select_one("#screen")["data-title"]
    assert not page.select(".scan")
