"""Every byte sent to a phone is the same for two games that differ only in what it may not know."""

import re

import pytest

from tests.games.deals import election, power
from tests.routes.url_map import filled, table_routes
from tests.support.phone import HTMX, Stream

# Ana's cards differ between the twins, and so the deck does too.
HANDS = [(ana, "lawyer politician", "businessman ceo") for ana in ("banker ceo", "lawyer lawyer")]
CY_GOES_OUT = [
    *("1 ceo 2", "2 allow", "0 allow", "2 flip ceo"),
    *("2 banker", "1 call", "2 flip businessman"),
]
BROWSING = ["0 politician", "1 allow", "2 allow"]

#: Two positions, and the moves that Ana then makes in each.
TWINS = {
    "a true claim or a bluff": [(power(each), ["0 banker"]) for each in HANDS],
    "a debt with or without the Lawyer": [
        (power(each, ["1 politician"], first=1, keep_shown=True), ["0 call"]) for each in HANDS
    ],
    "after a player went out": [
        (power(each, CY_GOES_OUT, first=1), ["0 politician"]) for each in HANDS
    ],
    "a Politician who swapped or kept": [
        (power(HANDS[0], BROWSING), [move]) for move in ("0 swap ceo lawyer", "0 keep")
    ],
    "a drawn card, face up": [
        (election("K 7", (ana, "9"), ["1 place 0"], first=1), []) for ana in ("A 3", "4 X")
    ],
    "a secret ballot": [
        (election("K 7", (ana, "9"), face_down=True), ["0 place 0"]) for ana in ("A 3", "4 X")
    ],
}
GUESSES = ("0 flip banker", "0 flip lawyer", "0 lawyer", "0 block", "0 swap ceo lawyer", "0 keep")


def everything(response):
    """Less what any two phones differ in: an id, and when the session was signed."""
    headers = re.sub(r"(Expires|phone)=[^;]+", "", str(response.headers))
    headers = re.sub(r"\.[\w-]+\.[\w-]+;", ";", headers)
    return f"{response.status} {headers} {response.text}"


def sent_to(room, who, position, moves):
    """What the phone is sent during Ana's moves, and then for all that it can think to ask."""
    shared = who == "shared"
    phones = room.seat(position, *([range(position.seats)] if shared else []))
    ana = phones[0]
    phone = room.phone(ana.table) if who == "watcher" else phones[0 if shared else who]
    for each in phones[:2]:
        each.set_up(hints="true")
    phone.get()
    with Stream(phone) as stream:
        sent = [next(stream)]
        for move in moves:
            answer = ana.move(move, room.table(ana).match.prompt)
            assert answer.status_code == 200
            sent += [next(stream), everything(answer) if shared else ""]
    # The QR code is a picture of the table's own code. The TV's stream has tests of its own.
    for route in set(table_routes(room.app, "GET")) - {"/qr.svg", "/events", "/tv/events"}:
        sent += [everything(phone.get(filled(route), headers=each)) for each in ({}, HTMX)]
    sent.append(everything(phone.client.get("/")))
    prompt = room.table(ana).match.prompt
    for guess in ["0 nonsense"] if shared else GUESSES:
        sent += [everything(phone.move(guess, each)) for each in (prompt, "1.0")]
    if not shared:
        for seat in range(position.seats):
            sent.append(everything(phone.post("/look", seat=seat, prompt=prompt)))
            sent.append(everything(phone.post("/look", seat=seat, prompt=prompt, hint="yes")))
    return [each.replace(room.table(ana).code, "CODE") for each in sent]


@pytest.mark.parametrize(
    ("difference", "who"),
    [
        *((difference, who) for difference in TWINS for who in (1, "watcher")),
        # Face up, a shared phone is meant to show the drawn card.
        *((difference, "shared") for difference in TWINS if "face up" not in difference),
        ("after a player went out", 2),
    ],
)
def test_a_phone_cannot_tell_twin_games_apart(room, difference, who):
    one, other = (sent_to(room, who, *twin) for twin in TWINS[difference])
    assert one == other


@pytest.mark.parametrize("difference", TWINS)
def test_the_twins_do_differ_on_the_phone_that_may_know(room, difference):
    pages = set()
    for position, moves in TWINS[difference]:
        ana, *_ = room.seat(position)
        ana.play(*moves)
        pages.add(ana.get().text.replace(room.table(ana).code, "CODE"))
    assert len(pages) == 2
