"""After any run of joining, leaving, renaming, changing phone and playing, the standings are true.

The test keeps its own account of who really played, by person and never by name or id.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from webapp.games.protocol import Level
from webapp.tables.next_game import dealing
from webapp.tables.refusals import Refusal
from webapp.tables.seats import handover, phone_transfer, retyping, seating
from webapp.tables.standings import scores
from webapp.tables.standings.ledger import history_of
from webapp.tables.standings.past import Finished, Past, as_played
from webapp.tables.standings.results import result_of
from webapp.tables.table import Table

NAMES = ("", "Ana", "ANA", "\u0410na", "Ben", "Işık", "IŞIK", "Cog")  # noqa: RUF001


class Evening:
    def __init__(self, rng):
        self.rng, self.serial = rng, count()
        self.table = Table.empty("KXQ7M", "election", now=1)
        #: Each real person's phone, and who is really in each seat that a person has.
        self.phone, self.sitting = {}, {}
        #: Every id that each has sat under.
        self.ids = {}
        self.stored, self.played, self.won = [], Counter(), Counter()

    def sit(self, who, table):
        (new,) = (each for each in table.players if not self.table.find(each.id))
        self.table, self.phone[who] = table, new.phone
        self.sitting = {seat: it for seat, it in self.sitting.items() if table.find(seat)}
        self.sitting[new.id] = who
        self.ids.setdefault(who, set()).add(new.id)

    def someone(self):
        seat = self.rng.choice(list(self.sitting))
        return seat, self.phone[self.sitting[seat]]

    def arrive(self):
        n = next(self.serial)
        self.sit(n, seating.join(self.table, f"phone {n}", self.rng.choice(NAMES)))

    def come_back(self):
        """On a phone of their own, and under any name."""
        phones = Counter(self.phone.values())
        gone = [who for who in self.phone.keys() - self.sitting.values() if self.played[who]]
        if alone := [who for who in gone if phones[self.phone[who]] == 1]:
            who = self.rng.choice(alone)
            self.sit(who, seating.join(self.table, self.phone[who], self.rng.choice(NAMES)))

    def lend_the_phone(self):
        seat, phone = self.someone()
        n = next(self.serial)
        left = seating.remove(self.table, phone, seat)
        if phone not in left.phones:
            self.sit(n, seating.join(left, phone, f"Guest {n}", someone_else=True))
        elif retyping.asked_of(table := self.typed(seat, phone, f"Guest {n}"), phone):
            self.sit(n, retyping.as_someone_else(table, phone, seat))

    def typed(self, seat, phone, name):
        return retyping.take(self.table, phone, {seat: name}, may_ask=True)

    def share_the_phone(self):
        n = next(self.serial)
        self.sit(n, seating.add_player(self.table, self.someone()[1], f"Guest {n}"))

    def leave(self):
        if len(self.sitting) > 1:
            seat, phone = self.someone()
            self.table = seating.remove(self.table, phone, seat)
            del self.sitting[seat]

    def rename(self):
        seat, phone = self.someone()
        self.table = seating.rename(self.table, phone, {seat: self.rng.choice(NAMES)})

    def change_phone(self):
        (_, old), new = self.someone(), f"phone {next(self.serial)}"
        self.table = phone_transfer.move(self.table, old, new)
        self.phone = {who: new if it == old else it for who, it in self.phone.items()}

    def move_a_seat(self):
        (seat, old), new = self.someone(), f"phone {next(self.serial)}"
        table = handover.make_link(self.table, old, seat)
        self.table = handover.use_link(table, new, table.player(seat).link)
        self.phone[self.sitting[seat]] = new

    def add_or_remove_a_bot(self):
        bot = next((each for each in self.table.players if each.bot), None)
        table, host = self.table, self.table.host
        self.table = (
            seating.remove(table, host, bot.id) if bot else seating.add_bot(table, host, Level.EASY)
        )

    def play(self):
        table = dealing.deal(self.table, self.table.host, self.table.games_dealt + 1, self.rng)
        loser = self.rng.randrange(2)
        conceded = replace(table.match.record, stopped=True, conceded=loser)
        self.table = dealing.with_record(table, table.match, conceded)
        match = self.table.match
        game = ("KXQ7M", match.number, "election", match.lineup, conceded.players)
        self.stored.append(Finished(*game, result_of(match, at=1)))
        if self.sitting.keys() >= set(match.lineup):
            self.played.update(self.sitting[seat] for seat in match.lineup)
            self.won[self.sitting[match.lineup[1 - loser]]] += 1


STEPS = [Evening.play] * 5 + [Evening.leave, Evening.come_back] * 2
STEPS += [Evening.arrive, Evening.lend_the_phone, Evening.share_the_phone, Evening.rename]
STEPS += [Evening.change_phone, Evening.move_a_seat, Evening.add_or_remove_a_bot]


@pytest.mark.parametrize("seed", range(20))
def test_the_standings_equal_a_recount_by_who_really_played(seed):
    evening = Evening(rng := Random(seed))
    evening.arrive(), evening.arrive()
    for step in rng.choices(STEPS, k=120):
        with suppress(Refusal):
            step(evening)
    table, played = evening.table, evening.played
    assert played
    games = as_played(table, Past(evening.stored))
    rivals = history_of(games, practice=False).among_people.rivals
    assert all(len(evening.ids[who]) == 1 for who in played)
    truth = {min(evening.ids[who]): (played[who], evening.won[who]) for who in played}
    assert {each.who: (each.played, each.won) for each in rivals} == truth
    assert table.standings.totals == scores.totalled(games)
