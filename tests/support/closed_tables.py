"""Tables that have been played at and left, and knocking at them."""

from tests.games.deals import power

HOUR, DAY = 3600, 86_400
NAMES = ("Zenobia", "Quentin")


def names(room, phone):
    return [player.name for player in room.table(phone).players]


def played(room):
    ana, ben = room.seat(power(), players=NAMES)
    ben.does("/concede", number=1, seat=1)
    return ana, ben


def rest(room, *phones, seconds=HOUR):
    for phone in phones:
        phone.post("/here", leaving="yes")
    room.leave(phones[0])
    room.time.now += seconds


def knock(room, table, name="Cy"):
    phone = room.phone(table)
    assert phone.post("/join", htmx=False, name=name).headers["Location"] == f"{table}/door"
    return phone


def answer(phone, how):
    action = phone.page().select_one(f'form[action$="/{how}"]')["action"]
    return phone.does(action.removeprefix(phone.table))
