import json

import pytest
from click.testing import CliRunner

from tests.games.deals import election, power, record_of
from tests.support.phone import Phone
from tests.support.server import Server
from webapp.cli import main


def run_import(url, *records):
    lines = "\n".join(map(json.dumps, records))
    result = CliRunner().invoke(
        main, ["import", "-", "--database", url], lines, env={"SECRET_KEY": "for tests"}
    )
    return result.exit_code, result.output.splitlines()


@pytest.mark.extended
def test_a_running_server_serves_an_imported_table(tmp_path, database_url):
    with Server(tmp_path, database_url) as server:
        _, links = server.import_table(election())
        ana = Phone(server.client()).take_seat(links[0])
        assert ana.move(election().legal[0]).status_code == 200


def test_each_record_gets_a_table_or_an_error(room, database_url):
    records = (record_of(power()), {"format": 1}, record_of(election()))
    status, lines = run_import(database_url, *records)
    first, bad, last = map(json.loads, lines)
    assert (status, list(bad)) == (1, ["error"])
    for answer, position in ((first, power()), (last, election())):
        phone = room.phone().take_seat(answer["seats"][1])
        assert room.table(phone).match.position == position


def test_names_that_postgresql_cannot_store_are_tidied(room, database_url):
    _, [line] = run_import(database_url, record_of(power(), ["A\0na", "Ben\ud800"]))
    table = room.table(room.phone(json.loads(line)["table"]))
    assert [player.name for player in table.players] == ["Ana", "Ben?"]


def test_a_database_that_cannot_be_opened_is_a_sentence(tmp_path):
    status, [line] = run_import(f"sqlite:///{tmp_path}/nowhere/games.db", record_of(power()))
    assert status == 1
    assert line.startswith("Error: The database cannot be used")
