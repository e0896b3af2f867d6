"""Tables with a past."""

from functools import partial

from tests.games.deals import election, lay_round, power
from tests.support.phone import words
from webapp.games.record import Record
from webapp.tables.next_game import dealing
from webapp.tables.next_game.state import Turns
from webapp.tables.table import Match

_CAUGHT = ("0 banker", "1 call", "0 flip lawyer")
_LIARS = ("lawyer lawyer", "politician politician")
#: Seat 1 gets away with a bluff, and calls both of seat 0's.
SECOND_SEAT_WINS = power(_LIARS, [*_CAUGHT, "1 banker", "0 allow", *_CAUGHT])


def election_won_by(seat, votes="2"):
    """One round, in which the only row that is not tied goes to that seat."""
    money = ["K", "K"]
    money[seat] = "A"
    return lay_round(election(votes, money, rounds=1))


def match_of(number, position, players, **ending):
    """`players` are names by id, in the order of their seats."""
    record = Record(tuple(players.values()), position, **ending)
    return Match(number=number, lineup=tuple(players), record=record)


def add_game(store, code, position, lineup=None, **ending):
    """Store a whole game as the table's next, between the players with these ids."""

    def played(table, position):
        ids = lineup or [player.id for player in table.players]
        players = {each: table.player(each).name for each in ids}
        match = match_of(dealing.next_number(table), position, players, **ending)
        turns = dict.fromkeys(ids, Turns(last_game=match.number))
        table = table.with_series(turns=table.series.turns | turns)
        return dealing.with_record(table, match, match.record)

    return store.change(code, partial(played, position=position))


def wins_tonight(table):
    return [table.series.wins_of(player.id) for player in table.players]


def beat(room, phone, winner, loser):
    """One more game at this phone's table, a minute after the last."""
    room.time.now += 60
    add_game(room.store, room.table(phone).code, SECOND_SEAT_WINS, lineup=[loser, winner])


def sit_as_regulars(room, phone):
    """As everyone at the table would be, had its games been dealt and played by taps."""

    def welcomed(table):
        for person in table.people:
            table = table.with_person(person.but(newcomer=False))
        return table

    room.store.change(room.table(phone).code, welcomed)


def poster(phone):
    return words(phone.page("/rivalry").select_one(".poster")).removeprefix("All-time wins ")
