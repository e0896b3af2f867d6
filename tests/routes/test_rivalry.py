"""A table's own page."""

import json
from functools import partial

import pytest
from click.testing import CliRunner
from sqlalchemy import text

from tests.games.deals import election, power
from tests.games.long_games import long_game
from tests.support.phone import gather, words
from tests.support.rivalries import SECOND_SEAT_WINS, add_game, election_won_by, poster
from webapp.cli import main
from webapp.games.position import Position
from webapp.storage.standings import backfill
from webapp.tables import play
from webapp.tables.standings.scores import NEW_EVENING_AFTER

pytestmark = pytest.mark.both_databases


@pytest.fixture
def couple(room):
    return gather(room, "election", "Ana", "Ben")


def played(room, phone, *positions, **how):
    for position in positions:
        add_game(room.store, room.table(phone).code, position, **how)


def run(room, statement):
    room.store.transact(lambda db: db.execute(text(statement)))


def test_the_page_sums_up_both_games(room, couple):
    ana, _ = couple
    assert "the standings begin" in ana.sees("/rivalry")
    played(room, ana, election_won_by(0, "9"), election_won_by(1, "3"), SECOND_SEAT_WINS)
    page = ana.sees("/rivalry")
    for told in (
        "2 Ben 1 Ana Ben has won 2 in a row",
        "After 3 games, Ben leads Ana by 1.",
        "Ana won by 9 votes",
        "Ben won by 3 votes",
        "Ben won with 2 cards left",
        "Ben bluffed the Banker, and nobody called",
        "Ben 100% 1 of 1 100% 2 of 2",
    ):
        assert told in page
    rows = ana.page("/rivalry").select(".figures:not(.habits) tbody tr")
    assert [list(row.stripped_strings) for row in rows] == [
        ["Ben", "1", "2"],
        ["Ana", "1", "2"],
        ["Ben", "1", "1"],
        ["Ana", "0", "1"],
    ]


def test_a_game_played_by_taps_is_counted_once_whatever_follows_it(room):
    ana, ben = room.seat(power(("lawyer lawyer", "politician politician")))
    for move in SECOND_SEAT_WINS.moves[1:]:
        (ana, ben)[int(move[0])].play(move)
    ben.set_up(**{"name-1": "<b>Benji"})
    assert poster(ana) == "1 <b>Benji 0 Ana <b>Benji won the last game"


def test_three_players_have_a_score_for_each_pair(room):
    ana, *_ = gather(room, "election", "Ana", "Ben", "Cy")
    played(room, ana, election_won_by(0), SECOND_SEAT_WINS, SECOND_SEAT_WINS, lineup=[0, 1])
    played(room, ana, election_won_by(0), lineup=[2, 0])
    assert [words(each) for each in ana.page("/rivalry").select(".pairs li")] == [
        "Ben 2\N{EN DASH}1 Ana Election 0\N{EN DASH}1 POWER 2\N{EN DASH}0",
        "Ana 0\N{EN DASH}1 Cy Election 0\N{EN DASH}1",
    ]


def test_a_phone_that_comes_back_has_its_wins_whatever_it_types(room, couple):
    ana, ben = couple
    played(room, ana, SECOND_SEAT_WINS, election_won_by(0))
    ben.set_up("remove 1")
    ben.join("Benji")
    assert "Tonight: Ana 1 Benji 1" in ana.sees("/rivalry")
    room.time.now += NEW_EVENING_AFTER
    assert "Tonight" not in ana.sees("/rivalry")
    assert "1 Ana 1 Benji" in poster(ana)


def test_nothing_of_the_game_in_play_shows(room, couple):
    ana, _ = couple
    played(room, ana, SECOND_SEAT_WINS, power(moves=["0 politician", "1 allow", "0 keep"]))
    before = ana.get("/rivalry").text, ana.get("/games.jsonl").text
    assert before[1].count("\n") == 1
    assert "Ana 100% 2 of 2 \N{EN DASH}" in ana.sees("/rivalry")
    couple[1].play("1 banker")
    ana.play("0 call")
    assert (ana.get("/rivalry").text, ana.get("/games.jsonl").text) == before


def test_every_game_is_on_one_page_with_its_recap_and_none_is_replayed(room, couple, monkeypatch):
    ana, _ = couple
    played(room, ana, *[SECOND_SEAT_WINS] * 23)
    links, address = [], f"{ana.table}/rivalry"
    with monkeypatch.context() as patch:
        patch.delattr(Position, "play")
        while address:
            page = ana.page(address.removeprefix(ana.table))
            links += [each["href"] for each in page.select("#games li a")]
            address = (older := page.select_one("[rel=next]")) and older["href"]
        assert ana.get("/games.jsonl").text.count("\n") == 23
    assert links == [f"{ana.table}/games/{number}/recap" for number in range(23, 0, -1)]
    assert "latest=13" in page.select_one("[rel=prev]")["href"]
    assert ana.client.get(links[-1]).status_code == 200
    statuses = [ana.get(f"/rivalry?latest={n}").status_code for n in (0, 999_999_999, -1, "x")]
    assert statuses == [
        200,
        200,
        422,
        422,
    ]


def test_only_someone_seated_names_the_table(room, couple):
    ana, ben = couple
    watcher = room.phone(ana.table)
    assert not watcher.page("/rivalry").select(".naming")
    assert watcher.post("/title", title="Mine").status_code == 403
    assert ben.post("/title", htmx=False, title=" <i>Sunday\u202e  league ").status_code == 303
    assert words(watcher.page("/rivalry").h1) == "<i>Sunday league"
    ana.post("/title", title="")
    assert words(watcher.page("/rivalry").h1) == "Ana and Ben"


def test_a_practice_table_has_games_but_no_standings(room, couple):
    ana, _ = couple
    room.store.change(room.table(ana).code, lambda table: table.but(practice=True))
    played(room, ana, SECOND_SEAT_WINS)
    page = ana.page("/rivalry")
    assert not page.select(".poster, .figures")
    assert "Practice" in words(page.select_one("#games li"))


def test_the_download_is_each_game_s_record_and_replay_reads_it(open_room):
    room = open_room(downloads_per_hour=1)
    ana, _ = gather(room, "election", "Zoë\u2028😀", "李")
    assert ana.get("/games.jsonl").status_code == 422
    played(room, ana, SECOND_SEAT_WINS, election_won_by(0))
    played(room, ana, election(), stopped=True, conceded=0)
    played(room, ana, power(), stopped=True)
    file = ana.get("/games.jsonl").data
    assert file == b"".join(ana.get(f"/games/{number}.json").data for number in (1, 2, 3, 4))
    result = CliRunner().invoke(main, ["replay", "-", "--json"], input=file)
    winners = [json.loads(line)["winners"] for line in result.output.splitlines()]
    assert winners == [[1], [0], [1], []]
    assert ana.get("/games.jsonl").status_code == 429


def test_a_very_long_game_is_counted_later_and_keeps_its_place(room, couple):
    ana, _ = couple
    played(room, ana, long_game(400), stopped=True, conceded=1)
    played(room, ana, SECOND_SEAT_WINS)
    assert [bool(backfill.catch_up(room.store)) for _ in range(2)] == [True, False]
    assert "Ben won the last game" in poster(ana)


def test_one_visit_counts_only_so_much_and_says_what_is_left(room, couple, monkeypatch):
    ana, _ = couple
    played(room, ana, *[SECOND_SEAT_WINS] * 3)
    run(room, "UPDATE games SET result = NULL")
    monkeypatch.setattr(backfill, "_WORK_FOR_A_VISITOR", 1)
    assert "2 games have yet to be counted" in ana.sees("/rivalry")
    assert "1 game has yet to be counted" in ana.sees("/rivalry")
    assert "3 Ben 0 Ana" in poster(ana)


def test_two_processes_that_take_up_one_game_count_it_once(open_room, room, couple, monkeypatch):
    ana, _ = couple
    played(room, ana, long_game(400), stopped=True, conceded=0)
    other, result_of, found = open_room(), backfill.result_of, []

    def noted(*arguments):
        found.append(result_of(*arguments))
        return found[-1]

    monkeypatch.setattr(backfill, "result_of", noted)
    game = backfill._first_uncounted(room.store, None)
    for each in (other, room):  # Both found it uncounted, and neither knows of the other's turn.
        backfill._count(each.store, game.code, game.number, game.dealt_at)
    assert len(found) == 2
    assert "1 Ben 0 Ana" in poster(ana)


def test_a_damaged_result_stops_no_game_and_is_made_again(room, couple):
    ana, _ = couple
    played(room, ana, SECOND_SEAT_WINS)
    run(room, "UPDATE games SET result = '{'")
    assert ana.client.get("/").status_code == 200
    played(room, ana, SECOND_SEAT_WINS)
    assert room.table(ana).games_over == 2
    assert "2 Ben 0 Ana" in poster(ana)
    assert "Ben 100% 2 of 2" in ana.sees("/rivalry")


def pinned(phone):
    return words(phone.page().select_one(".tonight"))


def test_on_a_return_visit_the_score_is_the_all_time_one(room, couple):
    ana, ben = couple
    played(room, ana, SECOND_SEAT_WINS, SECOND_SEAT_WINS)
    room.time.now += NEW_EVENING_AFTER
    ben.does("/lobby")
    assert pinned(ana) == pinned(ben) == "All time: Ben 2 Ana 0"
    assert "tonight" not in (ana.sees() + ben.sees() + ana.sees("/tv")).lower()
    ana.set_up("deal 3")
    ben.does("/concede", number=3, seat=1)
    assert pinned(ana) == "Tonight: Ana 1 Ben 0"
    room.time.now += NEW_EVENING_AFTER
    assert pinned(ana) == "All time: Ben 2 Ana 1"


def test_the_pinned_score_keeps_whoever_is_level(room):
    ana, *_ = gather(room, "power", "Ana", "Ben", "Cy", "Di", "Ed")
    for winner in range(4):
        played(room, ana, SECOND_SEAT_WINS, lineup=[4, winner])
    assert pinned(ana) == "Tonight: Ana 1 Ben 1 Cy 1 Di 1"


@pytest.mark.parametrize(("players", "shown"), [(4, "Ben 1 Ana 0 Cy 0 Di 0"), (5, "Ben 1")])
def test_the_results_score_has_everyone_or_in_a_crowd_only_the_winners(room, players, shown):
    ana, *_ = gather(room, "power", *("Ana", "Ben", "Cy", "Di", "Ed")[:players])
    played(room, ana, SECOND_SEAT_WINS, lineup=[0, 1])
    assert words(ana.page().select_one(".running-score")) == f"Tonight: {shown}"


def test_a_loss_to_a_bot_leaves_the_rivalry_as_it_was(room, couple):
    ana, _ = couple
    played(room, ana, *[election_won_by(0)] * 3)
    ana.set_up("add medium")
    played(room, ana, SECOND_SEAT_WINS, lineup=[0, 2])
    assert poster(ana) == "3 Ana 0 Ben Ana has won 3 in a row"
    assert "After 3 games, Ana leads Ben by 3." in ana.sees("/rivalry")
    assert words(ana.page("/rivalry").select_one("#against-bots tbody")) == "Dotbot 1 1 Ana 0 1"


def test_a_bot_s_bluffs_and_calls_are_its_own(room):
    ana, ben = room.seat(power(("lawyer lawyer", "politician politician")))
    code, store = room.table(ana).code, room.store
    for number, move in enumerate(SECOND_SEAT_WINS.moves[1:]):
        if number == 3:
            ben.does("/players/1/bot", level="easy")
        if number >= 3 and move.startswith("1"):
            prompt = room.table(ana).match.prompt
            store.change(code, partial(play.by_bots, prompt=prompt, moves=[move], rng=store.rng))
        else:
            (ana, ben)[int(move[0])].play(move)
    page, recap = ana.sees("/rivalry"), ana.sees("/games/1/recap")
    assert "Ben \N{EN DASH} 100% 1 of 1" in page
    assert "Boldest bluff" not in page
    assert "Ben’s bot, with 1 bluff that nobody called" in recap
    assert "Caught by Ben Lie" in recap and "Caught by Ben’s bot" in recap
    told = [words(ana.page(f"/games/1?move={n}").select_one("#told")) for n in (2, 4)]
    assert ["A bot is playing for Ben" in each for each in told] == [False, True]

    room.leave(ben, here=[ana])
    ana.does("/rematch", number=2)
    ana.does("/concede", number=2, seat=0)
    assert "1 Ben 0 Ana" in poster(ana)
    assert pinned(ana) == "Tonight: Ben 1 Ana 0"
