"""The host and another player can put a bot in for someone who is spoiling the game."""

import pytest

from tests.games.deals import power

HANDS = ("banker ceo", "lawyer politician", "ceo businessman")


@pytest.fixture
def phones(room):
    return room.seat(power(HANDS))


def test_it_takes_the_host_and_a_third_phone_and_lasts_the_game(room, phones):
    ana, ben, cy = phones
    ben.does("/pause")
    assert "Ask to put a bot in" in ana.sees("/people")
    for _ in range(2):
        ana.does("/players/1/bot")
    assert not room.table(ana).player(1).bot
    assert "Ana would like a bot to finish this game for Ben" in cy.sees()
    cy.does("/players/1/bot")
    ana.play("0 collect")

    moved = room.phone().take_seat(ben.link_for(1))
    for path in ("/players/1/take-back", "/pause", "/end"):
        assert moved.post(path, number=1).status_code == 403
    assert room.table(ana).player(1).bot == "hard"
    assert "Take the seat back" not in moved.sees()
    ana.does("/end", number=1)
    cy.does("/end", number=1)
    moved.does("/players/1/take-back")


def test_any_other_player_can_refuse_but_the_one_it_is_about_cannot(room, phones):
    ana, ben, cy = phones
    ana.does("/players/1/bot")
    late = room.phone(ana.table).join("Di")
    assert late.post("/players/1/bot").status_code == 403
    assert ben.post("/players/1/no-bot").status_code == 403
    cy.does("/players/1/no-bot")
    assert cy.post("/players/1/bot").status_code == 403


def test_nobody_can_do_it_alone_or_to_someone_who_was_there_first(room, phones):
    ana, ben, cy = phones
    room.leave(ana, here=[ben, cy])
    assert cy.post("/players/1/bot").status_code == 403
    host, _ = room.seat(power(HANDS), [0, 2], [1])
    assert host.post("/players/1/bot").status_code == 403
