"""Every route, tried on Ana's seat by a stranger, a watcher, a latecomer and the wrong seat."""

import pytest

from tests.games.deals import power
from tests.routes.url_map import filled, table_routes

ANYONE = {"/here", "/join"}
SEATED = ANYONE | {
    "/nudge",
    "/hurry",
    "/react",
    "/dismiss",
    "/skip-lap",
    "/caught-up",
    "/again",
    "/restore",
}
SEATED |= {"/corrections/heard"}
SEATED |= {"/note"}
#: What each may do in their own name.
OPEN_TO = {
    "stranger": ANYONE,
    "watcher": ANYONE,
    "latecomer": SEATED,
    "wrong seat": SEATED | {"/title", "/pause", "/resume", "/end", "/play-on"},
}
# Every other route, new ones included, answers 403, but for these: they could be that role's to
# use at another time, and so are refused for what the table is doing now.
ASK = "/players/<int:player>/ask"  # Between games, anyone may.
ASKING = {
    "/seats/<token>": 409,
    ASK: 422,
    "/players/<int:player>/approve": 409,
    "/players/<int:player>/refuse": 409,
}
NO_BOT = "/players/<int:player>/no-bot"
GUESSING = {"/guess": 409}
KNOCKS = ("/knocks/<int:number>/let-in", "/knocks/<int:number>/turn-away")
BELONGING = dict.fromkeys(KNOCKS, 409) | {"/forget": 422}
CORRECTING = {
    "/corrections/records": 422,
    "/corrections/games": 409,
    "/corrections/tables": 404,
    "/corrections/undo": 409,
}
NOT_NOW = {
    "stranger": ASKING | GUESSING,
    "watcher": ASKING | GUESSING,
    "latecomer": ASKING | BELONGING | GUESSING | {"/lobby": 409, "/rematch": 409},
    "wrong seat": ASKING
    | CORRECTING
    | BELONGING
    | {"/lobby": 409, "/rematch": 409, "/night": 409, "/skip": 422, "/undo": 422, NO_BOT: 409},
}


def visitor(room, role, ben):
    """A stranger has not even a cookie; a watcher has been looking on."""
    phone = ben if role == "wrong seat" else room.phone(ben.table)
    if role == "watcher":
        phone.get()
    return phone.join() if role == "latecomer" else phone


def holders(table):
    return [each.bot for each in table.players], [(p.phone, p.link, p.ousted) for p in table.people]


@pytest.mark.parametrize("role", OPEN_TO)
def test_no_route_lets_anyone_else_act_for_a_seat(room, role):
    ana, ben = room.seat(power())
    fields = {"move": "0 collect", "prompt": ana.prompt, "seat": 0, "number": 1, "interlude": 1}
    fields |= {"name-0": "Fool", "reaction": "bravo", "level": "easy", "guess": "true"}
    routes = table_routes(room.app, "POST")
    assert OPEN_TO[role] < set(routes)
    phone = visitor(room, role, ben)
    before, statuses = room.table(ana), {}
    for route in set(routes) - OPEN_TO[role]:
        if role == "stranger":
            phone = visitor(room, role, ben)
        statuses[route] = phone.post(filled(route), **fields).status_code
        assert room.table(ana) == before, route
    assert statuses == dict.fromkeys(statuses, 403) | NOT_NOW[role]


@pytest.mark.parametrize("role", ["stranger", "watcher"])
def test_between_games_the_code_alone_still_changes_nothing(room, role):
    ana, ben = room.seat(power())
    ana.does("/concede", number=1, seat=0)
    before = room.table(ana)
    fields = {"number": 2, "do": "deal 2", "seat": 0, "interlude": 1, "move": "0 collect"}
    fields |= {"guess": "true"}
    statuses = {
        route: visitor(room, role, ben).post(filled(route), **fields).status_code
        for route in set(table_routes(room.app, "POST")) - ANYONE - {ASK}
    }
    assert statuses | {ASK: 422} == dict.fromkeys(statuses, 403) | ASKING | GUESSING
    assert room.table(ana) == before


@pytest.mark.parametrize("role", OPEN_TO)
def test_no_get_moves_a_seat_or_gives_away_a_link_or_a_phone(room, role):
    ana, ben = room.seat(power())
    token = ana.link_for(0).rpartition("/")[2]
    phone = visitor(room, role, ben)
    before = room.table(ana)
    for route in table_routes(room.app, "GET"):
        with phone.get(filled(route.replace("<token>", token))) as response:
            assert response.status_code < 500, route
            sent = next(iter(response.response), b"").decode()
        assert before.players[0].phone not in sent, route
        assert token not in sent or "<token>" in route, route
    for route in table_routes(room.app, "POST"):
        phone.get(filled(route)).close()
    assert holders(room.table(ana)) == holders(before)


def test_an_enormous_number_in_a_path_is_not_a_server_error(room):
    ana, _ = room.seat(power())
    huge = "9" * 5000
    for route in table_routes(room.app, "POST"):
        assert ana.post(filled(route, huge, huge)).status_code < 500, route
    for route in table_routes(room.app, "GET"):
        with ana.get(filled(route, huge, huge)) as response:
            assert response.status_code < 500, route


@pytest.mark.parametrize(
    ("role", "answer"), [("watcher", "approve"), ("latecomer", "approve"), ("watcher", "refuse")]
)
def test_a_request_for_a_seat_is_not_anyones_to_answer(room, role, answer):
    ana, ben = room.seat(power())
    room.leave(ana, here=[ben])
    room.wait(30, here=[ben])
    room.phone(ben.table).does("/players/0/ask")
    assert visitor(room, role, ben).post(f"/players/0/{answer}").status_code == 403
