import json

from click.testing import CliRunner

from tests.games.deals import power
from webapp.cli import main


def run_seats(code, url):
    return CliRunner().invoke(main, ["seats", code, "--database", url], env={"SECRET_KEY": "test"})


def test_each_seat_gets_a_link_that_moves_it_whole(room, database_url):
    ana, ben = room.seat(power())
    ben.does("/players/1/bot")
    answer = json.loads(run_seats(ana.table[3:].lower(), database_url).output)
    assert answer["table"] == ana.table
    phones = [room.phone().take_seat(link) for link in answer["seats"]]
    assert [each.page().select_one("#screen")["data-held"] for each in phones] == ["0", "1"]
    assert room.table(ana).match.position == power()


def test_a_wrong_code_gets_a_sentence(room, database_url):
    unknown, garbled = run_seats("KXQ7M", database_url), run_seats("?", database_url)
    assert (unknown.exit_code, unknown.output) == (1, "Error: No table has the code KXQ7M.\n")
    assert garbled.exit_code == 2
