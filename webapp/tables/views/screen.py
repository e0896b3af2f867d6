"""What one phone may see now. Templates get this, and never a game's state."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from webapp.games.protocol import Seat
from webapp.tables import deleting, move_notes, play, playing_apart, taps, timers, unseen
from webapp.tables.codes import Code
from webapp.tables.daily import attempts
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game import missed_deal, night, rematch
from webapp.tables.next_game.state import Missed, Pace
from webapp.tables.notes import Note, Noted, Signal
from webapp.tables.seats import (
    access,
    asking,
    recognising,
    rights,
    seating,
)
from webapp.tables.seats.players import Player
from webapp.tables.standings import corrections, opponents, scores
from webapp.tables.standings.state import Duels
from webapp.tables.table import Match, Table
from webapp.tables.this_game import aids, benching, interruptions
from webapp.tables.this_game.state import Skip
from webapp.tables.views import questions
from webapp.tables.views.board import Board, board_for
from webapp.tables.views.next_game import NextGameView, next_game_view
from webapp.tables.views.night import NightView, night_view
from webapp.tables.views.players import PlayerView, player_view
from webapp.tables.views.questions import Asking, BenchingView, KnockView, Retyped

_SIGNAL_SECONDS = 5


class Stage(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()


class Outcome(NamedTuple):
    winners: tuple[Seat, ...]
    stopped: bool
    conceded: Seat | None


class Screen:
    def __init__(self, table: Table, phone: Phone, now: float) -> None:
        if table.away_since:  # Who counts as absent depends on the time.
            table = table.but(changed_at=now)
        self._table = table
        self._phone = phone
        self._now = now
        self.code: Code = table.code
        self.revision = table.revision
        phones = table.phones
        self.phones = len(phones)
        self.seated = phone in phones
        self.away = phone in table.away_since
        self.number = table.games_dealt
        self.latest_tap = taps.latest(table, phone)
        hold = table.this_game.hold
        self.paused_by = table.name_beside(hold.by) if hold else None
        self.skipping = isinstance(hold, Skip)
        self.practice, self.apart = table.practice, table.preferences.apart
        self.day = table.daily.day if table.daily else None
        self.finish = attempts.finish_of(table)
        if table.playing:
            self.stage = Stage.PLAYING
        else:
            at_result = table.match and not rematch.sees_the_lobby(table, phone)
            self.stage = Stage.OVER if at_result else Stage.LOBBY
        showing = table.match if self.stage is not Stage.LOBBY else None
        self.game = showing.position.game.name if showing else table.preferences.game

    # The game

    def board(self, uncovered: Seat | None = None) -> Board:
        return board_for(self._table, self._match, self._phone, self._now, uncovered)

    @property
    def outcome(self) -> Outcome:
        record = self._match.record
        return Outcome(record.winners, record.stopped, record.conceded)

    @property
    def notes(self) -> tuple[Note, ...]:
        notes = (note for note in self._match.notes if not note.guess)
        private = move_notes.may_read(self._table, self._phone)
        return tuple(note for note in notes if private or note.kind is not Noted.SAID)

    @property
    def last_seen(self) -> tuple[int, int] | None:
        return playing_apart.last_seen(self._table, self._phone)

    @property
    def missed_deal(self) -> Missed | None:
        return missed_deal.to_tell(self._table, self._phone) if self._table.series.untold else None

    @property
    def last_winner(self) -> str | None:
        return missed_deal.last_winner(self._table)

    @property
    def unseen(self) -> tuple[Note, ...]:
        return tuple(each.note for each in unseen.for_phone(self._table, self._phone))

    @property
    def draft(self) -> str:
        return move_notes.draft(self._table, self._phone)

    @property
    def pace(self) -> Pace:
        return self._table.preferences.pace

    @property
    def turn_clock(self) -> int:
        return self._table.preferences.turn_clock

    @property
    def turn_seconds_left(self) -> int | None:
        return timers.seconds_until(timers.turn_clock_ends(self._table), self._now)

    @property
    def show_claims(self) -> bool:
        return self._table.preferences.show_claims

    @property
    def title(self) -> str:
        return self._table.preferences.title

    @property
    def options(self) -> Mapping[str, object]:
        """Those of the game on the screen."""
        return self.next_game.options if self.stage is Stage.LOBBY else self._match.position.options

    @property
    def may_skip(self) -> bool:
        table = self._table
        return self.has_a_say and bool(table.playing) and play.only_bots_left(table, self._phone)

    @property
    def _match(self) -> Match:
        return self._table.match or self._table.game_in_play()

    # The people

    @property
    def people(self) -> list[PlayerView]:
        return [self._person(player) for player in self._table.players]

    @property
    def full(self) -> bool:
        return not seating.has_room_for(self._table, self._phone)

    @property
    def has_open_seat(self) -> bool:
        return any(player.open for player in self._table.players)

    @property
    def may_delete(self) -> bool:
        return deleting.may_delete(self._table, self._phone)

    @property
    def is_regular(self) -> bool:
        return rights.is_regular(self._table, self._phone)

    @property
    def is_trusted(self) -> bool:
        return rights.is_trusted(self._table, self._phone)

    @property
    def belongs(self) -> bool:
        return access.belongs(self._table, self._phone)

    @property
    def locked(self) -> bool:
        return self._table.preferences.locked

    @property
    def returning_as(self) -> str | None:
        """The name under which this phone last had a seat here."""
        person = seating.returning(self._table, self._phone)
        return person.name if person else None

    @property
    def removable_unseated(self) -> list[tuple[PlayerId, str]]:
        """Those with no seat who still have a way in, and whom this phone could remove."""
        table = self._table
        return [
            (each.id, each.name)
            for each in table.unseated
            if each.phone and each.phone not in table.phones | table.access.removed.keys()
            if rights.may_manage(table, self._phone, each)
        ]

    @property
    def knock(self) -> KnockView | None:
        return questions.knock_to_answer(self._table, self._phone)

    @property
    def might_be(self) -> list[tuple[PlayerId, str]]:
        """Between games, for a phone that is new here: whose new phone it might be."""
        table, phone = self._table, self._phone
        if table.playing or self.belongs or any(each.by == phone for each in table.requests):
            return []
        return [(each.id, each.name) for each in recognising.likely(table, phone)]

    @property
    def benching(self) -> BenchingView | None:
        return questions.proposed_benching(self._table, self._phone)

    def may_propose_benching(self, person: PlayerView) -> bool:
        return benching.may_propose(self._table, self._phone, person.id)

    @property
    def may_host(self) -> bool:
        return rights.may_host(self._table, self._phone)

    @property
    def has_a_say(self) -> bool:
        return rights.has_a_say(self._table, self._phone)

    @property
    def deserted(self) -> bool:
        return rights.is_deserted(self._table)

    @property
    def was_there_for_the_deal(self) -> bool:
        """And so may pause, or call in a bot for someone who is away."""
        return self._phone in rights.there_for_the_deal(self._table)

    @property
    def lost_seats(self) -> list[PlayerView]:
        return [self._person(each) for each in self._table.people if self._phone in each.ousted]

    @property
    def minded_seats(self) -> list[PlayerView]:
        return [self._person(p) for p in self._table.players if p.bot and p.phone == self._phone]

    def may_ask_for(self, person: PlayerView, patience: float) -> bool:
        wanted = self._table.player(person.id).person
        return bool(wanted and asking.may_be_asked_for(self._table, wanted, self._now, patience))

    def could_be_approved(self, person: PlayerView) -> bool:
        wanted = self._table.player(person.id).person
        return bool(wanted and asking.could_be_approved(self._table, self._phone, wanted))

    def is_still_in(self, person: PlayerView) -> bool:
        if not (match := self._table.playing):
            return False
        seats = match.position.game.still_in(match.position.state)
        return any(match.lineup[seat] == person.id for seat in seats)

    def may_speak_for(self, person: PlayerView) -> bool:
        return rights.may_speak_for(self._table, self._phone, self._table.player(person.id))

    @property
    def is_tonight(self) -> bool:
        """Whether each player's `wins` are tonight's, or else all-time."""
        return scores.shows_tonight(self._table, self._now)

    @property
    def duels(self) -> Duels | None:
        """This phone's record against the one opponent that it is playing, if it is."""
        return opponents.now_playing(self._table) if self.seated else None

    @property
    def retyped(self) -> tuple[Retyped, ...]:
        return questions.retyped_names(self._table, self._phone)

    @property
    def wants_more_phones(self) -> bool:
        return self._table.next_game.inviting

    @property
    def corrected_by(self) -> str | None:
        return corrections.corrected_by(self._table, self._phone)

    @cached_property
    def _wins(self) -> dict[PlayerId, int]:
        return scores.shown(self._table, self._now)

    @cached_property
    def _places(self) -> dict[PlayerId, int]:
        return scores.places(self._table, self._now)

    def _person(self, player: Player) -> PlayerView:
        wins, place = self._wins.get(player.id, 0), self._places.get(player.id, 0)
        return player_view(self._table, self._phone, player, wins, place)

    # The next game

    @cached_property
    def next_game(self) -> NextGameView:
        return next_game_view(self._table, self._phone, self._person)

    @property
    def may_end_the_night(self) -> bool:
        return night.may_end(self._table, self._phone, self._now)

    @property
    def ended_night(self) -> NightView | None:
        return night_view(self._table, self._phone, self._now)

    # Interruptions

    @property
    def interrupted(self) -> bool:
        table, game = self._table, self._table.this_game
        if game.hold or game.wish_to_end or game.benching or table.requests or table.access.knocks:
            return True
        return bool(
            game.asked_to_switch or self.lost_seats or self.minded_seats or self.missed_deal
        )

    @property
    def requests(self) -> list[Asking]:
        return questions.seat_requests(self._table, self._phone, self._now, self._person)

    @property
    def asked_to_switch(self) -> list[aids.Asked]:
        playing = self._phone in rights.voters(self._table)
        return [each for each in aids.asked(self._table, self._phone) if playing or each.mine]

    @property
    def wants_to_end(self) -> str | None:
        wish = self._table.this_game.wish_to_end
        return self._table.name_beside(wish.by) if wish else None

    @property
    def asked_to_end(self) -> bool:
        wish = self._table.this_game.wish_to_end
        return bool(wish and self._table.phone_of(wish.by) == self._phone)

    @property
    def needs_a_second(self) -> bool:
        """To end the game."""
        return interruptions.needs_a_second(self._table, self._phone)

    @property
    def was_ignored(self) -> bool:
        return interruptions.was_ignored(self._table, self._phone)

    @property
    def signals(self) -> list[Signal]:
        return [each for each in self._table.signals if abs(self._now - each.at) < _SIGNAL_SECONDS]
