"""A game with someone to notify, and time that passes for the courier too."""

from tests.games.deals import power

NAMES = ["Ana", "Ben", "Cy"]
BENS_TURN = "Ben, it’s your turn against Ana."


def duel(room, service):
    """POWER, with Ana to move. Ben has notifications."""
    ana, ben = room.seat(power(), players=NAMES[:2])
    change(room, ana, countdown=0)
    return ana, ben, service.subscribe(ben)


def change(room, phone, **changes):
    room.store.change(room.table(phone).code, lambda table: table.preferring(**changes))


def play(room, phone, move):
    """Without loading the page first."""
    assert phone.move(move, room.table(phone).match.prompt).status_code == 200


def wait(room, seconds, here=(), step=1):
    for _ in range(0, seconds, step):
        room.time.now += step - 1
        room.wait(1, here)
        room.services.push_sender.tick()
