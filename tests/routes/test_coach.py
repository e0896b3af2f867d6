import json
import re
import threading

import pytest

from tests.games.deals import election, lay_round, power, random_game, record_of
from tests.games.long_games import long_game
from tests.routes.test_review import FINISHED, PLAYTHROUGHS, told, upload
from tests.support.phone import HTMX, soup, words
from webapp.games import registry
from webapp.games.election.coach import report
from webapp.live import studies

*_, CARELESS = random_game("election", 2, {"rounds": 1, "head_start": [0, 5]}, seed=4)


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(studies, "_PATIENCE", 60)


@pytest.fixture
def held(monkeypatch):
    """The coach stops at the first decision of Election until this is set. It notes each thread."""
    go, judge = threading.Event(), report.judge
    go.threads = []

    def slow(*arguments):
        go.threads.append(threading.get_native_id())
        assert go.wait(60)
        return judge(*arguments)

    monkeypatch.setattr(report, "judge", slow)
    yield go
    go.set()


def coach_file(client, record, **options):
    text = record if isinstance(record, str) else json.dumps(record)
    return client.post("/records/coach", data={"record": text}, **options)


def press(client, page, button):
    """A button that belongs to a form elsewhere on its page."""
    data = {each["name"]: each["value"] for each in page.select(f"#{button['form']} input")}
    if button.has_attr("name"):
        data[button["name"]] = button["value"]
    return client.post(button["formaction"], data=data)


def test_the_recap_and_the_viewer_lead_to_the_coach(room):
    ana, _ = room.seat(CARELESS)
    for path in ("/games/1/recap", "/games/1"):
        assert ana.page(path).select_one(f'a[href="{ana.table}/games/1/coach"]')
    page = ana.page("/games/1/coach")
    assert "The head start favoured Ben by 5 votes." in words(page.select_one(".verdict"))
    assert "suppose good play" in words(page)
    assert len(page.select(".decision")) == 6


def test_each_point_and_each_row_of_the_table_opens_its_moment(room):
    ana, _ = room.seat(CARELESS)
    page = ana.page("/games/1/coach")
    points = [link["href"] for link in page.select(".plot a")]
    assert points == [link["href"] for link in page.select(".readings a")]
    assert len(points) == len(CARELESS.moves) - 2
    assert told(soup(ana.client.get(points[7]))).startswith("Move 7 of")
    assert {words(cell) for cell in page.select(".readings tr")[-1].select("td")} == {"0%", "100%"}


def test_a_decision_shows_the_board_as_its_maker_saw_it(room):
    start = election("T A", ("2 A", "K"), ["0 place 5", "1 place 0", "0 place 1"], face_down=True)
    ana, _ = room.seat(start)
    ana.does("/concede", number=1, seat=0)
    decision = ana.page("/games/1/coach").select_one(".decision.p0")
    assert "Ana laid an ace on Hermits (1)." in words(decision)
    assert "Lay it on Farmers (10)." in words(decision)
    assert [words(card) for card in decision.select(".contest .up")] == ["2"]
    assert len(decision.select(".contest .down")) == 1
    assert "Farmers" in words(decision.select_one(".advised"))


def test_the_readers_own_decisions_come_first(room):
    ana, ben = room.seat(CARELESS)
    for phone, first in ((ana, "Ana"), (ben, "Ben"), (room.phone(ana.table), "Ana")):
        page = phone.page("/games/1/coach")
        assert words(page.select_one(".whose")) == first
        assert words(page.select_one(".decision h4 + p")).startswith(first)


def test_two_rows_of_one_bloc_are_told_apart(room):
    ana, _ = room.seat(election("T T", ("2 A", "K"), ["0 place 5", "1 place 0", "0 place 9"]))
    ana.does("/concede", number=1, seat=0)
    assert "Lay it on Farmers (10) in row 1." in ana.sees("/games/1/coach")


@pytest.mark.parametrize(("seats", "tricks"), [(2, False), (3, True)])
def test_the_words_give_the_chances_that_the_chart_shows(room, seats, tricks):
    *_, end = random_game("election", seats, {"rounds": 1, "tricks": tricks}, seed=2)
    page = soup(coach_file(room.app.test_client(), record_of(end)))
    readings, said = page.select(".readings tbody tr"), []
    for seat in range(seats):
        for decision in page.select(f".decision.p{seat}"):
            move = int(words(decision.h4).split()[-1])
            if told := re.search(r"winning of (\d+%), .* left (\d+)%", words(decision)):
                assert told[1] == words(readings[move].select("td")[seat])
                said.append(f"M{move + 0.5} {100 - int(told[2]):.1f}h.001")
    assert len(said) >= 3
    assert [ring["d"] for ring in page.select(".plot .hole")] == said


def test_in_a_secret_ballot_a_cost_is_not_told_as_a_reading_of_the_chart(room):
    *_, end = random_game("election", 2, {"rounds": 1, "face_down": True}, seed=2)
    page = soup(coach_file(room.app.test_client(), record_of(end)))
    assert "By what Ana could see, it cost" in words(page)
    assert "would have left" not in words(page)


def test_power_gives_a_verdict_and_the_loser_a_decision_to_try_again(room):
    ana, _ = room.seat(FINISHED)
    page = ana.page("/games/1/coach")
    assert words(page.select_one(".verdict p")).startswith(("Luck: ", "Skill: "))
    assert len(page.select(".habit")) == 2
    assert not page.select_one("#calls").has_attr("open")
    caught = next(each for each in page.select(".regret") if "The bluff was caught" in words(each))
    ana.table = press(ana.client, page, caught.button).headers["Location"]
    moves = room.table(ana).match.position.moves
    assert FINISHED.moves[len(moves) + 1].endswith("call")


def test_power_shows_the_odds_beside_the_truth(room):
    ana, _ = room.seat(FINISHED)
    first = words(ana.page("/games/1/coach").select(".case")[-3])
    assert first.startswith("Move 1 Ana claimed the Politician. Lie Ben let it stand. Odds of a")


@pytest.mark.slow
@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_any_saved_game_can_be_coached(room, path):
    response = coach_file(room.app.test_client(), path.read_text())
    assert response.status_code == 200
    assert soup(response).select_one("#coaching h2")


@pytest.mark.parametrize("position", [election(), power()])
@pytest.mark.parametrize("moves", [0, 1, 3])
def test_a_game_that_was_stopped_at_once_has_nothing_to_judge(room, position, moves):
    record = record_of(position, moves=list(position.moves[:moves]), stopped=True)
    response = coach_file(room.app.test_client(), record)
    assert response.status_code == 200
    assert not soup(response).select(".decision, .case")


def test_an_opened_file_is_coached_at_an_address_of_its_own(room):
    client, viewer = room.app.test_client(), soup(upload(room, record_of(CARELESS)))
    client.get("/")
    page = soup(press(client, viewer, viewer.select_one(".recap button")))
    again = soup(client.get(page.select_one("#coaching")["data-address"]))
    assert words(again.select_one(".verdict")) == words(page.select_one(".verdict"))
    assert told(soup(client.get(page.select(".plot a")[3]["href"]))).startswith("Move 3 of")
    assert "Choose the same file again" in client.get("/records/coach?game=gone").text


def test_a_game_in_play_stays_sealed(room):
    ana, _ = room.seat(election())
    assert ana.get("/games/1/coach").status_code == 403
    for path in ("/records/coach", "/records/practice?move=0"):
        sent = ana.client.post(path, data={"record": json.dumps(record_of(power())), "seat": 0})
        assert "That game is not over" in sent.text


def test_a_long_game_is_refused_in_words(room):
    response = coach_file(room.app.test_client(), record_of(long_game(1600), stopped=True))
    assert response.status_code == 422
    assert "too long to coach" in words(soup(response).select_one("main [role=alert]"))


def test_progress_is_shown_and_the_work_is_done_once_off_the_loop(room, held, monkeypatch):
    ana, ben = room.seat(CARELESS)
    with monkeypatch.context() as hurried:
        hurried.setattr(studies, "_PATIENCE", 0.001)
        while not held.threads:
            ana.get("/games/1/coach")
        waiting = ben.get("/games/1/coach", headers=HTMX)
    assert waiting.status_code == 202
    bar = soup(waiting).select_one("form[hx-get] progress")
    assert (bar["value"], bar["max"]) == ("3", str(len(CARELESS.moves)))
    held.set()
    for phone in (ana, ben):
        assert phone.page("/games/1/coach").select_one(".verdict")
    assert len(held.threads) == len(CARELESS.moves) - 3
    assert threading.get_native_id() not in held.threads


def test_one_address_cannot_fill_the_queue(room, held, monkeypatch):
    def ask(name, address="10.0.0.1"):
        record = record_of(CARELESS, [name, "Ben"])
        sent = coach_file(room.app.test_client(), record, environ_base={"REMOTE_ADDR": address})
        return sent.status_code

    with monkeypatch.context() as hurried:
        hurried.setattr(studies, "_PATIENCE", 0.001)
        assert [ask("A"), ask("B"), ask("C"), ask("D", "10.0.0.2")] == [202, 202, 429, 202]
    held.set()
    assert [ask("B"), ask("C")] == [200, 200]


def test_a_game_without_a_coach_offers_neither_it_nor_practice(room, monkeypatch):
    monkeypatch.delitem(registry.COACHES, "power")
    ana, _ = room.seat(FINISHED)
    assert not ana.page("/games/1").select('[href$="/coach"], #practice')
    assert ana.get("/games/1/coach").status_code == 404


# Trying it again


def try_again(phone, move, seat):
    page = phone.page(f"/games/1?move={move}")
    return press(phone.client, page, page.select_one(f'#practice [value="{seat}"]'))


def test_practice_goes_on_from_that_seat_against_bots(room):
    end = lay_round(lay_round(election(rounds=2)))
    ana, _ = room.seat(end)
    before, visitor = room.table(ana), room.phone(ana.table)
    visitor.table = try_again(visitor, 25, 1).headers["Location"]
    table, then = room.table(visitor), list(end.history())[28]
    assert table.practice
    assert [(p.name, p.bot, p.person and p.person.link) for p in table.players] == [
        ("Ana", "hard", None),
        ("Ben", None, None),
    ]
    assert table.match.position.view(1) == then.view(1)
    assert table.match.position.state.money != then.state.money
    assert room.table(ana) == before

    assert not visitor.page().select(".interlude")
    while match := room.table(visitor).playing:
        if match.position.waiting == (1,):
            visitor.play(match.position.legal[0])
        room.wait(1, here=[visitor])


def test_practice_says_whose_seat_it_gives_and_who_is_a_bot(room):
    ana, _ = room.seat(CARELESS)
    page = ana.page("/games/1/coach")
    button = page.select_one(".decision.p1 button")
    assert words(button) == "Try it again as Ben"
    ana.table = press(ana.client, page, button).headers["Location"]
    assert [words(each).endswith("bot") for each in ana.page().select(".party")] == [True, False]
    ana.does("/concede", number=1, seat=1)
    assert words(ana.page().select_one(".running-score [title='hard bot'] + bdi")) == "Ana"


def test_practice_is_offered_only_where_there_is_a_game_left(room):
    hands = ("ceo ceo", "lawyer politician", "banker banker")
    out = ["0 ceo 1", "1 call", "* draw ceo", "1 flip lawyer", "1 flip politician"]
    record = record_of(power(hands, out), stopped=True)
    offered = soup(upload(room, record, to=4)).select("#practice button")
    assert [words(button) for button in offered] == ["Play as Ana", "Play as Cy"]
    assert not soup(upload(room, record_of(FINISHED), to=99)).select("#practice")
    for seat, move in [(1, 4), (7, 4), ("x", 4), (0, "x")]:
        data = {"record": json.dumps(record), "seat": seat, "move": move}
        assert room.app.test_client().post("/records/practice", data=data).status_code == 422


def test_practice_tables_count_as_new_tables(open_room):
    ana, _ = open_room(new_tables_per_hour=1).seat(FINISHED)
    assert [try_again(ana, 2, 0).status_code for _ in range(2)] == [303, 429]
