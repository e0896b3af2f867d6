"""At any table, whatever has happened to it, some phone that is present can get to a game."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from webapp.games.protocol import Level
from webapp.games.registry import GAMES
from webapp.presenters import sheets
from webapp.presenters.table import table_page
from webapp.settings import Settings
from webapp.tables import play, timers
from webapp.tables.next_game import dealing, lineup_options, preferences, rematch
from webapp.tables.next_game.lineup import next_lineup
from webapp.tables.refusals import Refusal
from webapp.tables.seats import absence, handover, seating
from webapp.tables.table import Table
from webapp.tables.this_game import bots, interruptions
from webapp.tables.views.screen import Screen

pytestmark = pytest.mark.slow

PHONES = ["one", "two", "three", "four"]
phones, anyone = st.sampled_from(PHONES), st.integers(0, 9)
SETTINGS = Settings()


def after(table, edit, *arguments):
    return timers.update_timers(table, edit(table, *arguments))


def waited(table):
    """Half a minute in which nobody does anything, but for the bots, who only hold things up."""
    table = table.but(changed_at=table.changed_at + 30)
    if table.playing:
        table = interruptions.lapse(table)
    return rematch.settle(table, Random(0))


def next_tap(table, phone):
    """Press a button that this phone's screen really has, and that leads towards a new game."""
    screen = Screen(table, phone, table.changed_at)
    page, number, rng = table_page(screen), screen.number, Random(0)
    if page.playing:
        if not sheets.menu(screen, SETTINGS).may_end:
            return table
        return after(table, interruptions.end, phone, number)
    shown = page.result or page.lobby
    if shown.offer.may_start_anyway and (page.result or shown.may_accept):
        return after(table, rematch.start_anyway, phone, number + 1, rng)
    if page.result and not shown.enough:
        return after(table, rematch.go_to_lobby, phone, True)
    if page.result or shown.may_accept:
        return (
            table if shown.offer.awaited else after(table, rematch.accept, phone, number + 1, rng)
        )
    if shown.may_host and shown.enough:
        return after(table, dealing.deal, phone, number + 1, rng)
    if shown.may_host:
        return after(table, seating.add_bot, phone, Level.EASY)
    return after(table, rematch.go_to_lobby, phone, False) if number and shown.enough else table


def gets_to_a_new_game(table, phone):
    """With every other phone ignoring it."""
    wanted = dealing.next_number(table)
    for _ in range(8):
        table = waited(next_tap(table, phone))
        if table.playing and table.playing.number >= wanted:
            return True
    return False


class Evening(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(sorted(GAMES)), guests=st.integers(1, 4), deal=st.booleans())
    def open(self, game, guests, deal):
        self.rng = Random(0)
        self.table = Table.empty("KXQ7M", game, now=1)
        for phone in PHONES[:guests]:
            self.join(phone)
        if deal:
            self.deal(PHONES[0])

    def tap(self, edit, phone, *arguments):
        """Whoever taps is evidently here. A refusal changes nothing."""
        self.table = after(self.table, absence.came_back, phone)
        with suppress(Refusal):
            self.table = after(self.table, edit, phone, *arguments)

    def someone(self, index):
        players = self.table.players
        return players[index % len(players)].id if players else 0

    @property
    def number(self):
        return dealing.next_number(self.table)

    @rule(phone=phones)
    def join(self, phone):
        self.tap(seating.add_player if phone in self.table.phones else seating.join, phone, "")

    @rule(phone=phones)
    def add_a_bot(self, phone):
        self.tap(seating.add_bot, phone, Level.EASY)

    @rule(phone=phones, who=anyone)
    def remove_or_leave(self, phone, who):
        self.tap(seating.remove, phone, self.someone(who))

    @rule(phone=phones)
    def go_away(self, phone):
        self.table = after(self.table, absence.went_away, phone, self.table.changed_at)

    @rule(phone=phones, game=st.sampled_from(sorted(GAMES)))
    def switch_games(self, phone, game):
        self.tap(preferences.choose_game, phone, game)

    @rule(phone=phones, wanted=st.booleans())
    def choose_who_plays(self, phone, wanted):
        self.tap(lineup_options.set_everyone_plays, phone, wanted)

    @rule(phone=phones, wanted=st.booleans())
    def go_to_the_lobby(self, phone, wanted):
        self.tap(rematch.go_to_lobby, phone, wanted)

    @rule(phone=phones)
    def deal(self, phone):
        self.tap(dealing.deal, phone, self.number, self.rng)

    @rule(phone=phones)
    def offer_a_rematch(self, phone):
        self.tap(rematch.accept, phone, self.number, self.rng)

    @rule(phone=phones, who=anyone)
    def call_in_a_bot(self, phone, who):
        self.tap(handover.give_to_bot, phone, self.someone(who), Level.EASY)

    @rule(phone=phones, who=anyone)
    def take_a_seat_back(self, phone, who):
        self.tap(handover.take_back, phone, self.someone(who))

    @rule(phone=phones, edit=st.sampled_from([interruptions.pause, interruptions.play_on]))
    def interrupt(self, phone, edit):
        self.tap(edit, phone)

    @rule(phone=phones)
    def wish_to_end(self, phone):
        self.tap(interruptions.end, phone, self.number - 1)

    @precondition(lambda self: self.table.playing)
    @rule(to_the_end=st.booleans())
    def play(self, to_the_end):
        while match := self.table.playing:
            move = self.rng.choice(match.position.legal)
            holder = self.table.at_seat(int(move.split()[0])).holder
            if self.table.this_game.hold:
                return
            if holder:
                self.table = after(
                    self.table, play.by_phone, holder, match.prompt, [move], self.rng
                )
            else:
                moves = bots.answers(self.table, self.rng)
                self.table = after(self.table, play.by_bots, match.prompt, moves, self.rng)
            if not to_the_end:
                return

    @rule()
    def let_time_pass(self):
        self.table = timers.update_timers(self.table, waited(self.table))

    @invariant()
    def someone_present_can_get_to_a_game(self):
        present = self.table.present
        assert not present or any(
            gets_to_a_new_game(self.table, phone) for phone in sorted(present)
        )

    @invariant()
    def a_rematch_that_awaits_nobody_is_due(self):
        assert not rematch.is_agreed(self.table) or timers.next_due(self.table, 1) is not None

    @invariant()
    def nobody_who_is_here_waits_for_a_stand_in_or_an_empty_chair(self):
        table, lineup = self.table, next_lineup(self.table)
        here = [each for each in table.players if each.holder and not table.is_absent(each)]
        if any(each not in lineup for each in here):
            assert all(each in here or not each.phone for each in lineup)


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=100, stateful_step_count=25, derandomize=True, deadline=None
)
