"""One damaged table spoils nothing else."""

import re

import pytest
from sqlalchemy import text

from tests.games.deals import election, lay_round
from tests.support.phone import import_table

pytestmark = pytest.mark.both_databases

UNREADABLE = [
    "UPDATE moves SET move = '0 nonsense KH' WHERE code = :code AND seq = 3",
    "UPDATE moves SET seq = 9 WHERE code = :code AND seq = 3",
    "DELETE FROM moves WHERE code = :code",
    "DELETE FROM games WHERE code = :code",
    "UPDATE games SET game = 'chess' WHERE code = :code",
    "UPDATE games SET options = '[1]' WHERE code = :code",
    "UPDATE games SET names = '7' WHERE code = :code",
    "UPDATE games SET names = '[]' WHERE code = :code",
    "UPDATE games SET lineup = '[5, 6]' WHERE code = :code",
    "UPDATE tables SET seating = '{' WHERE code = :code",
    "UPDATE tables SET seating = replace(seating, 'election', 'chess') WHERE code = :code",
    "UPDATE notes SET note = 'scribble' WHERE code = :code",
]


def damage(room, phone, statement):
    code = room.table(phone).code
    room.store.transact(lambda connection: connection.execute(text(statement), {"code": code}))


@pytest.mark.parametrize("statement", UNREADABLE)
def test_the_home_page_the_clock_and_other_tables_go_on(room, caplog, statement):
    [spoiled] = room.seat(election(moves=election().legal[:1]), [0, 1])
    [sound] = room.seat(election(), [0, 1])
    spoiled.post("/players/1/bot")
    sound.post("/players/0/bot")
    damage(room, spoiled, statement)
    room.store.forget_all()

    assert spoiled.get().status_code == 410
    assert spoiled.client.get("/").status_code == 200
    room.wait(3)
    assert room.table(sound).match.position.waiting == (1,)
    room.time.now += 100
    room.wait(1)
    assert room.table(sound).away_since
    assert not re.search(r"\bKH\b", caplog.text)  # A card, and not part of a table's code.


def test_a_damaged_result_is_left_off_the_home_page(room):
    [phone] = room.seat(lay_round(election(rounds=1)), [0, 1])
    other, links = import_table(room.store, election())
    phone.client.post(links[0])
    damage(room, phone, "UPDATE games SET winners = '[7]' WHERE code = :code")
    home = phone.client.get("/").text
    assert other in home
    assert f"{phone.table}/games/" not in home


def test_a_stray_row_in_the_way_of_a_move_is_damage_too(room):
    ana, _ = room.seat(election())
    damage(room, ana, "INSERT INTO moves VALUES (:code, 1, 3, 'stray')")
    assert ana.move(election().legal[0]).status_code == 410
