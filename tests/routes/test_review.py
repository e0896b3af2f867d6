import json
import threading
from io import BytesIO
from pathlib import Path

import pytest
from sqlalchemy import select

from tests.games.deals import election, lay_round, power, record_of
from tests.games.long_games import long_game
from tests.support.phone import HTMX, soup, words
from webapp import threads
from webapp.games import review
from webapp.games.position import STRETCH, Position
from webapp.games.record import Record
from webapp.storage.models import TableRow
from webapp.web.review import review_cache

PLAYTHROUGHS = sorted((Path(__file__).parents[1] / "playthroughs").glob("*.json"))
SWAP_THEN_TWO_CATCHES = [
    *("0 politician", "1 allow", "0 swap ceo businessman"),
    *("1 banker", "0 call", "1 flip lawyer"),
    *("0 collect", "1 banker", "0 call", "1 flip politician"),
]
FINISHED = power(moves=SWAP_THEN_TWO_CATCHES)


def told(page):
    return words(page.select_one("#told"))


def hands(page):
    return [[words(card) for card in hand.select(".face")] for hand in page.select(".hands li")]


def upload(room, content, **fields):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    data = {"file": (BytesIO(content), "game.json"), **fields}
    return room.app.test_client().post("/records", data=data)


def test_each_move_is_told_with_all_cards_shown(room):
    ana, _ = room.seat(FINISHED)
    assert hands(ana.page("/games/1")) == [["Banker", "CEO"], ["Lawyer", "Politician"]]
    assert told(ana.page("/games/1?move=1")).endswith("to search the deck. Lie")
    swapped = ana.page("/games/1?move=3")
    assert told(swapped) == "Move 3 of 10. Ana swapped the CEO for the Businessman."
    assert hands(swapped)[0] == ["Banker", "Businessman"]
    assert hands(ana.page("/games/1?move=6"))[1] == ["Politician", "Lawyer, dead"]


@pytest.mark.parametrize(
    ("query", "targets"),
    [
        ("", [0, 0, 1, 10]),
        ("move=4", [0, 3, 5, 10]),
        ("move=4&to=7", [0, 6, 8, 10]),
        ("move=999", [0, 9, 10, 10]),
    ],
)
def test_the_buttons_stay_inside_the_game(room, query, targets):
    ana, _ = room.seat(FINISHED)
    buttons = ana.page(f"/games/1?{query}").select("[name=to]")
    assert [int(button["value"]) for button in buttons] == targets


def test_a_rounds_last_move_shows_its_count_and_not_the_next_deal(room):
    ana, _ = room.seat(lay_round(lay_round(election(rounds=2, face_down=True))))
    page = ana.page("/games/1?move=20")
    assert words(page.select_one(".round")) == "Round 1 of 2"
    assert len(page.select("#revealed .up")) == 20


@pytest.mark.extended
@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_every_moment_of_a_saved_game_can_be_shown(open_room, path):
    client, text = open_room().app.test_client(), path.read_text()
    last = sum(not move.startswith("*") for move in json.loads(text)["moves"])
    for number in range(1, last + 1):
        step = client.post("/records", data={"record": text, "to": number}, headers=HTMX)
        assert told(soup(step)).startswith(f"Move {number} of {last}. ")


def test_a_downloaded_game_opens_and_steps_with_nothing_stored(room):
    page = soup(upload(room, record_of(FINISHED)))
    assert page.select_one(".recap")
    kept = {"record": page.select_one("[name=record]")["value"], "to": 10}
    assert told(soup(room.app.test_client().post("/records", data=kept))).endswith("Ana won.")
    assert room.store.transact(lambda db: db.scalars(select(TableRow.code)).all()) == []


@pytest.mark.parametrize("position", [election(), power()])
def test_a_game_stopped_before_the_deal_opens(room, position):
    page = soup(upload(room, record_of(position, moves=[], stopped=True)))
    assert told(page) == "The deal. No cards were dealt. The game was stopped early."


def test_names_from_a_file_are_tidied_and_escaped(room):
    page = soup(upload(room, record_of(FINISHED, ["<i>" + "x" * 50, " "])))
    assert [words(name) for name in page.select(".hands bdi")] == ["<i>" + "x" * 21, "Player 2"]


@pytest.mark.parametrize(
    ("content", "status", "message"),
    [
        (b"", 422, "The file is empty"),
        (b"dear diary", 422, "not valid JSON"),
        (b"\x89PNG\xff\xfe", 422, "not UTF-8"),
        (record_of(power(), moves=["0 collect"]), 422, "Move 1"),
        (record_of(power()), 422, "That game is not over"),
        (b" " * 1_100_000, 413, "larger than 1 MB"),
    ],
    ids=["empty", "text", "picture", "illegal", "unfinished", "huge"],
)
def test_a_bad_file_is_explained_and_another_can_be_chosen(room, content, status, message):
    response = upload(room, content)
    assert response.status_code == status
    assert message in words(soup(response).select_one("main [role=alert]"))
    assert soup(response).select_one("[type=file]")


def test_no_file_is_asked_for(room):
    assert "Choose a file first." in room.app.test_client().post("/records").text


def test_only_this_route_takes_more_than_the_usual_request_size(room):
    padded = json.dumps(record_of(FINISHED)) + " " * 900_000
    client = room.app.test_client()
    assert upload(room, padded.encode()).status_code == 200
    form = {"data": {"record": padded}, "content_type": "multipart/form-data"}
    assert client.post("/records", **form).status_code == 200
    assert client.post("/tables", **form).status_code == 413


def test_opening_files_is_limited_by_address(open_room):
    room = open_room(moves_per_minute=2)
    assert [upload(room, record_of(FINISHED)).status_code for _ in range(3)] == [200, 200, 429]


def test_replays_leave_the_serving_thread_free(room, monkeypatch):
    ran_on, moment = [], review.Review.moment

    def watched(*arguments):
        ran_on.append(threading.get_native_id())
        return moment(*arguments)

    monkeypatch.setattr(review.Review, "moment", watched)
    upload(room, record_of(FINISHED))
    assert ran_on != []
    assert threading.get_native_id() not in ran_on


def test_a_file_does_not_wait_for_ever_behind_another(room, monkeypatch):
    monkeypatch.setattr(threads, "_LONGEST_WAIT", 0.01)
    with threads.turn(about="127.0.0.1"):
        assert upload(room, record_of(FINISHED)).status_code == 429
    assert upload(room, record_of(FINISHED)).status_code == 200


@pytest.fixture
def played(monkeypatch):
    """The thread on which each move is played from now on."""
    ran_on, play = [], Position.play

    def watched(position, move):
        ran_on.append(threading.get_native_id())
        return play(position, move)

    monkeypatch.setattr(Position, "play", watched)
    return ran_on


@pytest.mark.parametrize("later_game", [False, True])
def test_a_long_past_game_is_replayed_off_the_loop_and_not_for_each_step(room, played, later_game):
    ana, _ = room.seat(long_game(1000))
    ana.post("/concede", number=1, seat=0)
    if later_game:
        room.store.change(
            room.table(ana).code, lambda table: table.but(match=second_game(table.match))
        )
    room.store.forget_all()
    played.clear()
    assert told(ana.page("/games/1?move=900")).startswith("Move 900 of")
    assert len(played) > 1000
    assert played.count(threading.get_native_id()) == (1 if later_game else 0)
    played.clear()
    assert told(ana.page("/games/1?move=901")).startswith("Move 901 of")
    assert 0 < len(played) <= STRETCH + 1


def second_game(match):
    return match.but(number=2, record=Record(match.record.players, power()))


def test_a_step_through_a_long_file_does_not_replay_it(room, played):
    page = soup(upload(room, record_of(long_game(1000), [" Ana ", "Ben"], stopped=True)))
    played.clear()
    kept = {"record": page.select_one("[name=record]")["value"], "to": 900}
    step = room.app.test_client().post("/records", data=kept, headers=HTMX)
    assert told(soup(step)).startswith("Move 900 of")
    assert 0 < len(played) <= STRETCH + 1


def address(page):
    return page.select_one("#stepper")["data-address"]


def test_each_step_has_an_address_that_shows_it_again(room):
    ana, _ = room.seat(FINISHED)
    for step in (ana.page("/games/1?move=2&to=3"), soup(upload(room, record_of(FINISHED), to=3))):
        assert told(soup(ana.client.get(address(step)))) == told(step)
        assert told(step).startswith("Move 3 of 10.")


def test_a_file_that_is_no_longer_kept_is_asked_for_and_opens_where_it_was(room, monkeypatch):
    monkeypatch.setattr(review_cache, "_ROOM", 200)
    other = record_of(FINISHED, ["Cy", "Di"])
    step = soup(upload(room, record_of(FINISHED), to=3))
    upload(room, other)
    page = soup(room.app.test_client().get(address(step)))
    assert "Choose the same file again" in words(page)
    form = {field["name"]: field["value"] for field in page.select("[type=hidden]")}
    assert told(soup(upload(room, record_of(FINISHED), **form))) == told(step)
    assert told(soup(upload(room, other, **form))).startswith("The deal.")
