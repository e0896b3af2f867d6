import pytest
from sqlalchemy import select

from tests.support.phone import soup, words
from webapp.games.registry import GAMES
from webapp.storage.models import TableRow


def wanted_fields(screen):
    """What a browser sends for someone who taps just what is pointed at, and confirms."""
    pointed = screen.select('[aria-describedby="coach"]')
    form = pointed[0].find_parent("form")
    if pointed[0]["name"] != "move":
        pointed = [*form.select("[checked]"), *pointed, screen.select_one('[value="0 swap"]')]
    fields = {"prompt": screen.select_one("[name=prompt]")["value"]}
    for control in pointed:
        fields.setdefault(control["name"], []).append(control["value"])
    return fields


@pytest.mark.parametrize("game", GAMES)
def test_following_the_coach_wins_and_stores_nothing(room, game):
    phone = room.phone(f"/learn/{game}")
    screen = phone.page()
    for _ in GAMES[game].lesson.steps:
        screen = soup(phone.post("/moves", **wanted_fields(screen)))
    assert words(screen.select_one("#status")) == "You win!"
    assert screen.select_one('form[action="/tables"] [name=game]')["value"] == game
    assert room.store.transact(lambda db: db.scalars(select(TableRow.code)).all()) == []


@pytest.mark.parametrize("move", ["0 banker", "1 collect", "nonsense", ""])
def test_another_move_gets_a_nudge_and_the_same_step(room, move):
    response = room.phone("/learn/power").post("/moves", prompt="0", move=move)
    assert response.status_code == 200
    coach = words(soup(response).select_one("#coach"))
    assert coach.startswith("Good thought!")
    assert coach.endswith("Tap Collect for a safe $2.")


def test_each_miss_is_a_new_prompt_so_that_its_choice_is_cleared(room):
    phone, prompts = room.phone("/learn/election"), ["0"]
    for _ in range(2):
        screen = soup(phone.post("/moves", prompt=prompts[-1], move="0 place 5"))
        prompts.append(screen.select_one("#screen")["data-prompt"])
    assert len(set(prompts)) == 3


def test_without_javascript_a_move_redirects_to_the_next_step(room):
    response = room.phone("/learn/power").post("/moves", htmx=False, prompt="0", move="0 collect")
    assert (response.status_code, response.location) == (303, "/learn/power?at=1")


def test_a_move_after_the_end_leaves_the_lesson_finished(room):
    end = len(GAMES["power"].lesson.steps)
    assert "You win!" in room.phone("/learn/power").post("/moves", prompt=end, move="").text


@pytest.mark.parametrize(
    ("path", "status"),
    [("chess", 404), ("power?at=99", 404), ("power?at=-1", 422), ("power?at=1-x", 422)],
)
def test_a_mistyped_address_is_refused(room, path, status):
    assert room.phone("/learn/").get(path).status_code == status
