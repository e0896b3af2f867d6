"""Playing the deal of the day through a `Room`."""

from random import Random

from webapp.games.registry import DAILY


def begin(phone, **fields):
    response = phone.client.post("/daily", data=fields)
    assert response.status_code == 303, response.text
    phone.table = response.headers["Location"]
    return phone


def play(room, phone, bot="greedy", moves=100):
    """That bot chooses the phone's moves, until the game is over or it has made so many."""
    while match := room.table(phone).playing:
        if match.position.waiting != (0,):
            room.wait(1, here=[phone])
        elif moves:
            move = DAILY.game.bots[bot](match.position.view(0), Random(0))
            phone.does("/moves", move=str(move), prompt=match.prompt)
            moves -= 1
        else:
            break
    return phone


def finish(room, phone, bot="greedy", **fields):
    return play(room, begin(phone, **fields), bot)
