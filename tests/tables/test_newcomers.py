"""Nothing that newcomers do changes an earlier person's name, seat, record or way in."""

from contextlib import suppress
from itertools import product
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.tables.test_never_stuck import gets_to_a_new_game
from webapp.games.protocol import Level
from webapp.games.registry import GAMES
from webapp.tables import deleting, play, playing_apart, timers
from webapp.tables.next_game import dealing, preferences, rematch
from webapp.tables.refusals import Refusal
from webapp.tables.seats import absence, access, asking, handover, knocking, rights, seating
from webapp.tables.table import Table
from webapp.tables.this_game import interruptions

EARLIER, NEWCOMERS = ["ana", "ben"], ["x", "y", "z"]
STAGES = ["playing", "between games", "unseated", "apart"]
RNG = Random(0)


def first_knock(table):
    return table.access.knocks[0].number if table.access.knocks else 0


def by_own_link(table, phone, who):
    table = handover.make_link(table, phone, who)
    return handover.use_link(table, NEWCOMERS[0], table.person(who).link)


def any_move(table, phone, _):
    match = table.game_in_play()
    return play.by_phone(table, phone, match.prompt, match.position.legal[-1:], RNG)


#: Each takes the table, a newcomer's phone and the id of anyone there.
DEEDS = {
    "join": lambda t, phone, _: seating.join(t, phone, "Ana"),
    "add a player": lambda t, phone, _: seating.add_player(t, phone, ""),
    "add a bot": lambda t, phone, _: seating.add_bot(t, phone, Level.EASY),
    "rename": lambda t, phone, who: seating.rename(t, phone, {who: "Ben"}),
    "remove": seating.remove,
    "link": by_own_link,
    "ask": lambda t, phone, who: asking.ask(t, phone, who, 0),
    "approve": lambda t, phone, who: asking.approve(t, phone, who, 20),
    "bot": lambda t, phone, who: handover.give_to_bot(t, phone, who, Level.EASY),
    "take back": handover.take_back,
    "knock": lambda t, phone, _: knocking.knock(t, phone, "Ana"),
    "let in": lambda t, phone, _: knocking.let_in(t, phone, first_knock(t)),
    "vouch": lambda t, phone, _: knocking.let_in_as_namesake(t, phone, first_knock(t), 20),
    "lock": lambda t, phone, _: access.lock(t, phone, wanted=True),
    "forget": lambda t, phone, _: access.forget(t, phone),
    "delete": lambda t, phone, _: deleting.delete(t, phone),
    "apart": lambda t, phone, who: playing_apart.switch(t, phone, bool(who % 2)),
    "game": lambda t, phone, who: preferences.choose_game(t, phone, sorted(GAMES)[who % 2]),
    "deal": lambda t, phone, _: dealing.deal(t, phone, dealing.next_number(t), RNG),
    "rematch": lambda t, phone, _: rematch.accept(t, phone, dealing.next_number(t), RNG),
    "move": any_move,
    "concede": lambda t, phone, who: interruptions.concede(t, phone, t.games_dealt, who % 2),
    "end": lambda t, phone, _: interruptions.end(t, phone, t.games_dealt),
}


def standing(table):
    """Once one of them is there, either can be dealt in, and can win if a newcomer concedes."""
    all_away = table.away_since.keys() >= set(EARLIER)
    wins = table.standings.totals.among_people  # Tonight's start again on another day.
    return [
        (
            person,
            table.find(person.id),
            access.belongs(table, person.phone),
            table.series.turns_of(person.id).last_game if all_away else 0,
            wins.get(person.id) if all_away else 0,
        )
        for person in sorted(table.people, key=lambda each: each.id)[: len(EARLIER)]
    ], (table.access.deleted, table.preferences.locked)


class Intrusion(RuleBasedStateMachine):
    @initialize(
        game=st.sampled_from(sorted(GAMES)),
        stage=st.sampled_from(STAGES),
        here=st.sampled_from([0, 0, 1, 2]),
    )
    def open(self, game, stage, here):
        table = Table.empty("KXQ7M", game, now=1).preferring(apart=stage == "apart")
        for phone in EARLIER:
            table = seating.join(table, phone, phone.title())
        table = dealing.deal(table, "ana", 1, RNG)
        if stage != "playing":
            table = interruptions.concede(table, "ana", 1, 0)
        if stage == "unseated":
            table = seating.remove(seating.remove(table, "ben", 1), "ana", 0)
        for phone in EARLIER[here:]:
            table = absence.went_away(table, phone, table.changed_at)
        self.table, self.before = table, standing(table)
        for phone in NEWCOMERS[:2]:
            self.act([("join", phone, 0)])

    def change(self, edit, *arguments):
        table = self.table.but(revision=self.table.revision + 1)
        with suppress(Refusal):
            edited = handover.settled(edit(table, *arguments), RNG)
            self.table = timers.update_timers(self.table, edited)

    @rule(
        deeds=st.lists(
            st.tuples(
                st.sampled_from(sorted(DEEDS)), st.sampled_from(NEWCOMERS), st.integers(0, 4)
            ),
            min_size=4,
            max_size=8,
        )
    )
    def act(self, deeds):
        for deed, phone, who in deeds:
            self.change(DEEDS[deed], phone, who)

    @rule(phone=st.sampled_from(NEWCOMERS), who=st.integers(0, 1))
    def try_for_a_seat(self, phone, who):
        self.act([("ask", phone, who), *(("approve", each, who) for each in NEWCOMERS)])
        self.wait(4 * 86_400)

    @rule(seconds=st.sampled_from([30, 4 * 86_400]))
    def wait(self, seconds):
        self.table = self.table.but(changed_at=self.table.changed_at + seconds)
        self.change(asking.complete)
        self.change(interruptions.lapse)
        self.change(rematch.settle, RNG)

    @invariant()
    def those_who_were_there_first_are_as_they_were(self):
        assert standing(self.table) == self.before

    @invariant()
    def no_newcomer_has_become_a_regular(self):
        assert not any(rights.is_regular(self.table, phone) for phone in NEWCOMERS)

    @invariant()
    def a_regular_can_always_sit_down_again(self):
        in_the_way = self.table.playing and len(self.table.playing.lineup) == 10
        assert "ana" in self.table.phones or in_the_way or seating.has_room_for(self.table, "ana")

    def teardown(self):
        """On their own, and not at a table that waits days for its players, they can still play."""
        table = getattr(self, "table", None)
        if table and table.present and table.present <= set(NEWCOMERS):
            assert table.preferences.apart or any(
                gets_to_a_new_game(table, phone) for phone in sorted(table.present)
            )


@pytest.mark.parametrize(("stage", "here"), list(product(STAGES, range(3))))
@pytest.mark.parametrize("seconds", [0, 4 * 86_400])
def test_no_single_deed_does(stage, here, seconds):
    """Every one is tried, since random runs seldom meet the one state in which a deed bites."""
    room = Intrusion()
    room.open("power", stage, here)
    room.wait(seconds)
    start = room.table
    for deed in product(DEEDS, NEWCOMERS, range(5)):
        room.table = start
        room.act([deed])
        assert standing(room.table) == room.before, deed


TestIntrusion = pytest.mark.slow(Intrusion.TestCase)
TestIntrusion.settings = settings(
    max_examples=60, stateful_step_count=12, derandomize=True, deadline=None
)
