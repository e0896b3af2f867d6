"""Whatever is sent, in whatever order, nothing crashes and a refusal changes nothing."""

from collections import Counter
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.games.deals import election, power
from tests.routes.url_map import filled, table_routes
from tests.support.phone import HTMX, gather
from webapp.tables.seats import rights

FIELDS = (
    *("move", "prompt", "word-slot", "seat", "hint", "number", "interlude", "reaction", "leaving"),
    *("name", "name-0", "name-x", "level", "level-1", "first", "countdown", "hints", "do", "back"),
    *("election-rounds", "power-block_limit", "power-first", "power-", "game", "company"),
)
ALMOST_RIGHT = (
    *("", "0", "1", "-1", "1.1", "1.3", "²", "9" * 5000, "\0", "true", "NaN", "[" * 2000, "easy"),
    *("0 place", "0 swap 1 1", "0 ceo 9", ",,", "deal 1", "deal x", "up 9", "remove 1", "add x"),
    *("game x", "preset []", 'preset {"\\ud800": 1}', "power", "one_phone"),
)
FORMS = st.dictionaries(
    st.sampled_from(FIELDS), st.sampled_from(ALMOST_RIGHT) | st.text(), max_size=6
)
SHEETS = ("/menu", "/people", "/leave", "/log", "/cards")


def post_checked(room, phone, path, htmx=True, **fields):
    """Flask's test client raises whatever would have been a 500."""
    before = room.table(phone)
    response = phone.post(path, htmx, **fields)
    if response.status_code >= 400:
        assert response.status_code < 500
        assert room.table(phone) == before
    return response


@pytest.mark.slow
@pytest.mark.parametrize(
    "position", [None, power(), election()], ids=["lobby", "power", "election"]
)
@pytest.mark.extended
def test_no_form_is_a_server_error(open_room, position):
    room = open_room(moves_per_minute=10**6, reactions_per_minute=10**6)
    routes = [route for route in table_routes(room.app, "POST") if route != "/delete"]

    statuses = set()

    def post(phone, path, htmx, fields):
        statuses.add(post_checked(room, phone, path, htmx, **fields).status_code)

    @settings(max_examples=12, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
    @given(st.lists(FORMS, min_size=3, max_size=3), st.booleans())
    def send(forms, htmx):
        phone, _ = room.seat(position) if position else gather(room, "power", "Ana", "Ben")
        for form in forms:
            answerable = {"prompt": position and room.table(phone).match.prompt} | form
            post(phone, "/moves", htmx, answerable)
            for name, value in form.items():
                post(phone, "/setup", htmx, {name: value})
            assert phone.client.post("/tables", data=form).status_code < 500
        for route in routes:
            post(phone, filled(route), htmx, forms[0])

    send()
    # Or a server that refused everything would pass.
    assert {200, 303, 422} <= statuses


def any_action(rng, table, routes):
    """A route, and fields for it that have a fair chance of being accepted."""
    player = rng.choice([each.id for each in table.players] or [0])
    number = table.match.number if table.match else 0
    token = rng.choice([each.link for each in table.people if each.link] or ["spent"])
    route = rng.choice([*routes, *["/setup"] * 8, *["/moves"] * 12])
    steps = [f"deal {number + 1}"] * 2 + [f"remove {player}", f"up {player}", "add player"]
    steps += ["add easy", "game power", "game election", ""]
    fields = {
        "do": rng.choice(steps),
        "number": number + (route == "/rematch"),
        "seat": rng.randrange(2),
        "reaction": "bravo",
        "interlude": 1,
        **rng.choice([{}, {}, {"hint": "yes"}, {"hints": "true"}, {f"name-{player}": "Ana"}]),
    }
    if match := table.playing:
        fields |= {"prompt": match.prompt, "move": rng.choice(match.position.legal)}
    return filled(route, player, token), fields


def assert_sound(table):
    names = [player.name for player in table.players]
    assert len(set(names)) == len(names)
    assert table.host in (table.phones or {None})
    assert table.away_since.keys() | table.accepted_rematch <= table.phones
    assert all(table.person(each.player).phone != each.by for each in table.requests)
    if match := table.playing:
        assert match.record.players == tuple(table.player(each).name for each in match.lineup)
        assert match.position.waiting and rights.voters(table)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_phones_doing_anything_in_any_order_leave_a_table_that_everyone_can_see(open_room, seed):
    rng, room = Random(seed), open_room(away_after=1, ask_after=1, handover_countdown=2)
    phones = gather(room, ("power", "election")[seed % 2], "Ana", "Ben", "Cy")
    phones.append(room.phone(phones[0].table))
    routes = [route for route in table_routes(room.app, "POST") if route != "/delete"]
    changes = Counter()
    for step in range(200):
        # Chance can keep a table paused or between games for long, so it gets time to be played at.
        if step >= 50 and changes["moves"] >= 3:
            break
        absent = rng.choice(phones)
        room.leave(absent)
        room.wait(1)
        # Most taps by a random phone are refused, so each step is the first with an effect.
        for _ in range(30):
            phone = rng.choice(phones)
            phone.post("/here")  # Coming back is a change too, and must not count.
            before = room.table(absent)
            path, fields = any_action(rng, before, routes)
            post_checked(room, phone, path, **fields)
            if room.table(absent).revision > before.revision:
                changes[path.rpartition("/")[2]] += 1
                break
        table = room.table(absent)
        assert_sound(table)
        for phone in phones:
            if (page := phone.get()).status_code != 200:
                assert table.preferences.locked or table.access.removed
                assert page.status_code == 403
                continue
            for sheet in SHEETS if table.match else SHEETS[:3]:
                assert phone.get(sheet, headers=HTMX).status_code == 200
    assert changes.total() >= 45, changes
    assert min(changes["moves"], changes["setup"]) >= 3, changes
    assert len(changes) >= 8, changes
    assert open_room().table(absent).players == table.players
