"""From one game to the next: rematches, switching games, the score, and the record."""

from functools import partial
from random import Random

import pytest

from tests.games.deals import election, lay_round, power, random_game
from tests.support.phone import gather
from tests.support.rivalries import wins_tonight
from webapp.games.record import Record
from webapp.tables.next_game import dealing
from webapp.tables.next_game.lineup import next_lineup


def playing(room, phone):
    return room.table(phone).playing.record.players


def lose(room, phone, name):
    match = room.table(phone).match
    phone.does("/concede", number=match.number, seat=match.record.players.index(name))


def test_a_rematch_invites_the_others_and_leaves_their_result_open(room):
    ana, ben = room.seat(power())
    lose(room, ana, "Ana")
    ana.does("/rematch", number=2)
    assert "Ben wins" in ben.sees()
    assert "Ana would like another game" in ben.sees()
    ben.does("/rematch", number=2)
    assert ben.post("/rematch", number=2).status_code == 409
    assert room.table(ana).playing.number == 2


def test_a_rematch_does_not_wait_for_someone_who_is_away(room):
    ana, ben = room.seat(power())
    lose(room, ana, "Ana")
    room.leave(ben, here=[ana])
    ana.does("/rematch", number=2)
    assert playing(room, ana) == ("Ana", "Ben")


def test_an_election_rematch_keeps_the_options_and_the_winner_starts(room):
    (phone,) = room.seat(election(rounds=2, face_down=True), [0, 1])
    for number, winner in enumerate([1, 0, 0, 1, 1, 0], 1):
        phone.does("/concede", number=number, seat=1 - winner)
        phone.does("/rematch", number=number + 1)
        options = room.table(phone).match.position.options
        assert options == {"rounds": 2, "face_down": True, "first": winner}


def test_switching_games_keeps_the_seats_and_the_score(room):
    ana, ben = room.seat(power())
    lose(room, ana, "Ana")
    ana.does("/lobby")
    ana.set_up("game election")
    assert "Ben wins" in ben.sees()
    ana.set_up("deal 2")
    lose(room, ana, "Ana")
    table = room.table(ana)
    assert table.match.position.game.name == "election"
    assert wins_tonight(table) == [0, 2]


def test_switching_games_cancels_an_accepted_rematch(room):
    ana, ben = room.seat(power())
    lose(room, ana, "Ana")
    ben.does("/rematch", number=2)
    ana.set_up("game election")
    ana.does("/rematch", number=2)
    assert not room.table(ana).playing


def test_at_election_the_winner_stays_on_and_the_longest_wait_is_next(room):
    names = ("Ana", "Ben", "Cy", "Dee")
    phones = dict(zip(names, gather(room, "election", *names), strict=True))
    pairs = []
    for number, loser in enumerate(["Ben", "Ana", "Dee", "Cy", "Ben"], 1):
        phones["Ana"].set_up(f"deal {number}")
        pairs.append(" ".join(playing(room, phones[loser])))
        lose(room, phones[loser], loser)
    assert pairs == ["Ana Ben", "Ana Cy", "Cy Dee", "Ben Cy", "Ana Ben"]


def test_a_rematch_names_who_plays_next_and_waits_only_for_them(room):
    shared, ben, cy = room.seat(power(["banker ceo", "lawyer politician"] * 2), [0, 3], [1], [2])
    for phone in (shared, ben):
        phone.does("/end", number=1)
    shared.set_up("game election")
    cy.does("/rematch", number=2)
    assert "Waiting for Ana and Ben to accept. Next: Ana and Ben" in cy.sees()
    assert "Cy would like to play Election. Next: Ana and Ben" in ben.sees()


def test_after_a_draw_the_newer_player_stays_on(room):
    ana, ben, _ = gather(room, "election", "Ana", "Ben", "Cy")
    ana.set_up("deal 1")
    lose(room, ben, "Ben")
    ana.set_up("deal 2")
    table = room.table(ana)
    drawn = Record(table.match.record.players, lay_round(election(rounds=1)))
    table = dealing.with_record(table, table.match, drawn)
    assert [player.name for player in next_lineup(table)] == ["Ben", "Cy"]
    assert wins_tonight(table) == [1, 0, 0]


def test_one_person_among_bots_is_never_left_watching_election(room):
    phone = room.phone().open_table("power", "computer")
    phone.set_up("game election")
    phone.set_up("deal 1")
    phone.does("/concede", number=1, seat=0)
    phone.does("/rematch", number=2)
    assert room.table(phone).match.lineup == (0, 1)


def test_the_result_outlasts_a_winner_who_has_left(room):
    ana, ben = room.seat(election())
    lose(room, ana, "Ana")
    ben.set_up("remove 1")
    assert "Ben wins" in ana.sees()
    assert ana.post("/rematch", number=2).status_code == 422
    ana.set_up("add easy")
    ana.does("/rematch", number=2)
    assert playing(room, ana) == ("Ana", "Pipbot (easy)")


@pytest.mark.parametrize("game", ["election", "power"])
@pytest.mark.parametrize("moves", [0, 1, 12, -1], ids=["undealt", "one", "midway", "finished"])
def test_an_imported_game_that_is_over_can_be_read_and_played_again(room, game, moves):
    position = list(random_game(game, 2, {}, seed=1))[moves]
    record = Record(("Ana", "Ben"), position, stopped=not position.finished)
    table = room.store.open(game, partial(dealing.resume, record=record, rng=Random(0)))
    phone = room.phone()
    for player in table.players:
        phone.take_seat(f"/t/{table.code}/seats/{player.link}")
    for path in ("", "/log", "/cards", "/menu", "/people", "/leave"):
        assert phone.get(path).status_code == 200
    assert phone.get("/games/1.json").json["moves"] == list(position.moves)
    phone.does("/rematch", number=2)


def test_a_record_is_refused_until_its_game_is_over(room):
    (phone,) = room.seat(power(), [0, 1])
    assert phone.get("/games/1.json").status_code == 403
    phone.does("/end", number=1)
    phone.does("/rematch", number=2)
    assert [phone.get(f"/games/{n}.json").status_code for n in range(4)] == [404, 200, 403, 404]
    assert Record.from_json(phone.get("/games/1.json").text).stopped
