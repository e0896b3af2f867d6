"""What one phone may see now. Templates get this, and never a game's state."""

from collections.abc import Mapping
from dataclasses import asdict
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from webapp.games.protocol import Level, Seat
from webapp.games.registry import GAMES
from webapp.games.tuples import unpacks_to
from webapp.tables import (
    apart,
    evening,
    guesses,
    handover,
    head_starts,
    interruptions,
    play,
    seating,
    timers,
)
from webapp.tables.board import Board, board_for
from webapp.tables.codes import Code
from webapp.tables.notes import Note, Signal
from webapp.tables.table import MOST_PLAYERS, Match, Pace, Phone, Player, PlayerId, Table

_SIGNAL_SECONDS = 5


class Stage(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()


@unpacks_to(9)
class Person(NamedTuple):
    """A player, without the phone and the link that are theirs alone."""

    id: PlayerId
    name: str
    wins: int
    bot: Level | None
    mine: bool
    editable: bool
    host: bool
    away: bool
    #: A bot is minding the seat for a person.
    minded: bool
    #: The seat waits for someone to join.
    open: bool = False


@unpacks_to(6)
class Asking(NamedTuple):
    player: Person
    by: str
    by_me: bool
    may_approve: bool
    may_refuse: bool
    seconds_left: int | None
    #: `by` is only what a phone with no seat says of itself.
    stranger: bool = False
    number: int = 0


class Outcome(NamedTuple):
    winners: tuple[Seat, ...]
    stopped: bool
    conceded: Seat | None


@unpacks_to(10)
class NextGame(NamedTuple):
    game: str
    options: Mapping[str, object]
    lineup: list[Person]
    enough: bool
    first: PlayerId | None
    countdown: int
    hints: bool
    accepted: bool
    invited_by: list[str]
    awaited: list[str]
    #: The offer has waited long enough to be started without them.
    overdue: bool = False
    #: None where there is no choice between everyone playing and the winner staying on.
    everyone_plays: bool | None = None
    #: Two of its players are on one phone.
    shares_a_phone: bool = False
    #: By seat: the head start agreed, and the one that a run of wins suggests.
    head_starts: tuple[int, ...] = ()
    head_starts_offered: tuple[int, ...] | None = None
    on_a_run: str = ""
    #: Its players are those of the last game.
    same_players: bool = True
    #: The last game was another kind.
    is_a_change: bool = False


class Screen:
    def __init__(self, table: Table, phone: Phone, now: float) -> None:
        if table.apart:  # Who counts as away depends on the time.
            table = table.but(changed_at=now)
        self._table = table
        self._phone = phone
        self._now = now
        self.code: Code = table.code
        self.revision = table.revision
        phones = table.phones
        self.phones = len(phones)
        self.seated = phone in phones
        self.away = phone in table.away
        self.number = table.match.number if table.match else 0
        self.paused_by = table.paused_by
        self.skipping = table.skipping
        self.practice, self.apart = table.practice, table.apart
        if table.playing:
            self.stage = Stage.PLAYING
        else:
            self.stage = Stage.OVER if table.match and phone not in table.in_lobby else Stage.LOBBY
        showing = table.match if self.stage is not Stage.LOBBY else None
        self.game = showing.position.game.name if showing else table.game

    # The game

    def board(self, uncovered: Seat | None = None) -> Board:
        return board_for(self._table, self._match, self._phone, self._now, uncovered)

    @property
    def outcome(self) -> Outcome:
        record = self._match.record
        return Outcome(record.winners, record.stopped, record.conceded)

    @property
    def notes(self) -> tuple[Note, ...]:
        return tuple(note for note in self._match.notes if not note.guess)

    @property
    def best_readers(self) -> tuple[guesses.Reader, ...]:
        return guesses.best_readers(self._match)

    @property
    def last_seen(self) -> tuple[int, int] | None:
        return apart.last_seen(self._table, self._phone)

    @property
    def nudged_by(self) -> str | None:
        return apart.nudged_by(self._table)

    @property
    def pace(self) -> Pace:
        return self._table.pace

    @property
    def show_claims(self) -> bool:
        return self._table.show_claims

    @property
    def title(self) -> str:
        return self._table.title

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
    def people(self) -> list[Person]:
        return [self._person(player) for player in self._table.players]

    @property
    def full(self) -> bool:
        return len(self._table.players) == MOST_PLAYERS and not self.has_open_seat

    @property
    def has_open_seat(self) -> bool:
        return any(player.open for player in self._table.players)

    @property
    def is_host(self) -> bool:
        return self._phone == self._table.host

    @property
    def may_host(self) -> bool:
        return self._table.may_host(self._phone)

    @property
    def has_a_say(self) -> bool:
        return self._table.has_a_say(self._phone)

    @property
    def deserted(self) -> bool:
        return self._table.deserted

    @property
    def removed_by(self) -> str | None:
        return next((each.by for each in self._table.removals if each.phone == self._phone), None)

    @property
    def is_regular(self) -> bool:
        """Seated since the deal, so may pause, or call in a bot for someone who is away."""
        return self._phone in self._table.regulars

    @property
    def lost_seats(self) -> list[Person]:
        return [self._person(p) for p in self._table.players if self._phone in p.ousted]

    @property
    def minded_seats(self) -> list[Person]:
        return [self._person(p) for p in self._table.players if p.bot and p.phone == self._phone]

    def may_ask_for(self, person: Person, patience: float) -> bool:
        player = self._table.player(person.id)
        return not person.mine and handover.may_be_asked_for(
            self._table, player, self._now, patience
        )

    def could_be_approved(self, person: Person) -> bool:
        return handover.could_be_approved(self._table, self._phone, self._table.player(person.id))

    def _person(self, player: Player) -> Person:
        table = self._table
        return Person(
            id=player.id,
            name=player.name,
            wins=player.wins,
            bot=player.bot,
            mine=player.phone == self._phone,
            editable=seating.may_edit(table, self._phone, player),
            host=player.phone is not None and player.phone == table.host,
            away=table.is_away(player),
            minded=bool(player.bot and player.phone),
            open=player.open,
        )

    # The next game

    @cached_property
    def next_game(self) -> NextGame:
        table, game = self._table, GAMES[self._table.game]
        lineup, awaited = evening.next_lineup(table), evening.yet_to_accept(table)
        crowded = len(table.players) > (game.usual_seats or MOST_PLAYERS)
        phones = [player.holder for player in lineup if player.holder]
        return NextGame(
            game=game.name,
            options=asdict(game.read_options(table.options.get(game.name, {}), game.seats[0])),
            lineup=[self._person(player) for player in lineup],
            enough=evening.has_enough(table),
            first=table.first,
            countdown=table.countdown,
            hints=table.hints,
            accepted=self._phone in table.ready,
            invited_by=[p.name for p in table.players if p.phone in table.ready],
            awaited=[p.name for p in lineup if p.phone in awaited],
            overdue=table.offer_due is None,
            everyone_plays=table.everyone_plays if crowded else None,
            shares_a_phone=len(phones) > len(set(phones)),
            head_starts=head_starts.agreed(table, lineup),
            head_starts_offered=head_starts.offered(table, lineup),
            on_a_run=next(
                (p.name for p in lineup if table.streak and p.id == table.streak.winner), ""
            ),
            same_players=not table.match or {p.id for p in lineup} == set(table.match.lineup),
            is_a_change=bool(table.match and table.match.position.game.name != game.name),
        )

    # Interruptions

    @property
    def interrupted(self) -> bool:
        table = self._table
        paused = table.paused_by is not None
        if paused or table.request or table.wants_to_end or (table.removals and self.removed_by):
            return True
        phone = self._phone
        return any(
            phone in each.ousted or (each.bot and each.phone == phone) for each in table.players
        )

    @property
    def asking(self) -> Asking | None:
        request = self._table.request
        if not request:
            return None
        return Asking(
            player=self._person(self._table.player(request.player)),
            by=self._table.name_of(request.by) or request.name,
            by_me=request.by == self._phone,
            may_approve=not request.due and self._phone in handover.approvers(self._table, request),
            may_refuse=self.seated or request.by == self._phone,
            seconds_left=timers.seconds_until(request.due, self._now),
            stranger=request.by not in self._table.phones,
            number=request.number,
        )

    @property
    def wants_to_end(self) -> str | None:
        phone = self._table.wants_to_end
        return phone and self._table.name_of(phone)

    @property
    def asked_to_end(self) -> bool:
        return self._table.wants_to_end == self._phone

    @property
    def needs_a_second(self) -> bool:
        """To end the game."""
        return interruptions.needs_a_second(self._table, self._phone)

    @property
    def was_ignored(self) -> bool:
        """This phone's wish to end the game lapsed, and nobody has moved since."""
        table = self._table
        return bool(
            table.unanswered
            and table.playing
            and table.unanswered == (self._phone, table.playing.prompt)
        )

    @property
    def signals(self) -> list[Signal]:
        return [each for each in self._table.signals if abs(self._now - each.at) < _SIGNAL_SECONDS]
