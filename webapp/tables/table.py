"""A table, as one frozen value. Every change is a function from one `Table` to the next."""

from collections.abc import Iterable, Set
from functools import cached_property
from math import inf
from typing import Any, Self

from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.protocol import Seat
from webapp.games.record import Record
from webapp.tables.codes import Code
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game.state import NextGame, Preferences
from webapp.tables.notes import Note, Noted, Signal, has_room
from webapp.tables.refusals import Stale
from webapp.tables.seats.players import Person, Player, StandIn, ids_of
from webapp.tables.state import TableState
from webapp.tables.value import Value

MOST_PLAYERS = 10
#: Seconds for which someone who plays apart can be silent before they count as absent.
APART_PATIENCE = 3 * 86_400
_SIGNALS_KEPT = 3


class Match(Value, frozen=True, kw_only=True, dict=True):
    """One game at a table."""

    number: int
    #: Who is in each of the game's seats.
    lineup: tuple[PlayerId, ...]
    record: Record
    notes: tuple[Note, ...] = ()

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def prompt(self) -> str:
        """Names the question that a tap answers. Once a move is taken back, none comes again."""
        question = f"{self.number}.{self.position.question}"
        return f"{question}.{len(self.take_backs)}" if self.take_backs else question

    @cached_property
    def take_backs(self) -> tuple[Note, ...]:
        return tuple(note for note in self.notes if note.kind is Noted.TOOK_BACK)

    def asked(self, prompt: str) -> bool:
        """Whether that question, open or not, is one of this game's."""
        return prompt.partition(".")[0] == str(self.number)

    @property
    def events(self) -> int:
        """How many public events there have been."""
        return len(self.position.game.log(self.position.state))

    @cached_property
    def public_view(self) -> Any:
        return self.position.view(None)

    def note_on(self, seat: Seat, kind: Noted) -> Note:
        return Note(kind=kind, player=self.lineup[seat], who=self.record.players[seat])


class Table(TableState, frozen=True, kw_only=True):
    code: Code
    revision: int = 0
    opened_at: float
    #: During a change, this is the time now.
    changed_at: float
    #: The latest game, over or not.
    match: Match | None = None

    @classmethod
    def empty(cls, code: Code, game: str, now: float) -> Self:
        return cls(code=code, preferences=Preferences(game=game), opened_at=now, changed_at=now)

    # The game

    @property
    def playing(self) -> Match | None:
        return self.match if self.match and not self.match.record.over else None

    @property
    def games_dealt(self) -> int:
        return self.match.number if self.match else 0

    @property
    def games_over(self) -> int:
        return self.games_dealt - bool(self.playing)

    def game_in_play(self) -> Match:
        if not (match := self.playing):
            raise Stale(
                say("The game is over.") if self.match else say("The game has not started.")
            )
        return match

    def require_between_games(self) -> None:
        if self.playing:
            raise Stale(say("The cards have already been dealt."))

    def at_seat(self, seat: Seat) -> Player:
        return self.player(self.game_in_play().lineup[seat])

    def is_playing(self, player: Player) -> bool:
        return bool(self.playing and player.id in self.playing.lineup)

    def seats_held(self, phone: Phone) -> tuple[Seat, ...]:
        held = {player.id for player in self.players if player.holder == phone}
        lineup = self.match.lineup if self.match else ()
        return tuple(Seat(seat) for seat, player_id in enumerate(lineup) if player_id in held)

    def is_shared(self, phone: Phone) -> bool:
        """Whoever is holding this phone may be a rival of one of its seats."""
        lineup = self.match.lineup if self.match else ()
        here = [player for player in self.players if player.phone == phone and player.id in lineup]
        return len(here) > 1 or phone in self.unclaimed

    # Who is there

    @property
    def present(self) -> set[Phone]:
        return self.phones - self.away_since.keys()

    @property
    def absent(self) -> Set[Phone]:
        """The phones that have been away long enough for the others to act on it."""
        if not self.preferences.apart:
            return self.away_since.keys()
        long_ago = self.changed_at - APART_PATIENCE
        return {
            phone
            for phone, since in self.away_since.items()
            if max(since, self._wanted_since(phone)) <= long_ago
        }

    def _wanted_since(self, phone: Phone) -> float:
        """Apart, someone who is only waiting for others has no reason to look in."""
        if not (match := self.playing):
            return self.series.ended_at or 0
        mine = [player for player in self.players_on(phone) if player.id in match.lineup]
        if mine and all(player.bot for player in mine):
            return 0
        awaited = any(self.at_seat(seat).holder == phone for seat in match.position.waiting)
        return self.this_game.awaited_since if awaited and not self.this_game.hold else inf

    def is_absent(self, player: Player) -> bool:
        """So is a person whose link no phone has used yet."""
        return player.phone in self.absent if player.phone else isinstance(player, Person)

    # Changing one part

    def preferring(self, **changes: Any) -> Self:
        return self.but(preferences=self.preferences.but(**changes))

    def with_access(self, **changes: Any) -> Self:
        return self.but(access=self.access.but(**changes))

    def with_series(self, **changes: Any) -> Self:
        return self.but(series=self.series.but(**changes))

    def with_this_game(self, **changes: Any) -> Self:
        self.game_in_play()
        return self.but(phase=self.this_game.but(**changes))

    def with_next_game(self, **changes: Any) -> Self:
        self.require_between_games()
        return self.but(phase=self.next_game.but(**changes))

    def with_player(self, changed: Player) -> Self:
        return self.with_players(
            changed if each.id == changed.id else each for each in self.players
        )

    def with_person(self, changed: Person) -> Self:
        """Wherever they are: in their seat, behind a stand-in, or unseated."""
        if not (player := self.find(changed.id)):
            others = (each for each in self.unseated if each.id != changed.id)
            return self.but(unseated=(*others, changed))
        return self.with_player(
            player.but(person=changed) if isinstance(player, StandIn) else changed
        )

    def with_players(self, players: Iterable[Player]) -> Self:
        """Also forgets what it knew of seats that have gone, and finds a host if need be."""
        table = self.but(players=tuple(players))
        phones, seated = table.phones, ids_of(table.players)
        table = table.but(
            unseated=tuple(each for each in self.unseated if each.id not in seated),
            host_id=self._host_among(table.players),
            access=self.access.letting_in(phones),
            away_since={each: at for each, at in self.away_since.items() if each in phones},
            unclaimed=frozenset(
                phone for phone in phones if phone in self.unclaimed or self._reseats(table, phone)
            ),
        )
        if isinstance(table.phase, NextGame) and not table.accepted_rematch:
            return table.but(phase=table.phase.but(offer=None))
        return table

    def _host_among(self, players: tuple[Player, ...]) -> PlayerId | None:
        """Hosting stays with its phone, or else its person. A newcomer is the last resort."""
        people = [player.person for player in players if player.person and player.phone]
        host = self.host

        def claim(person: Person) -> tuple[int, ...]:
            return person.newcomer, person.phone != host, person.id != self.host_id, person.id

        return min(people, key=claim).id if people else None

    def _reseats(self, after: Self, phone: Phone) -> bool:
        """Whether a change alters who plays from a phone that is or was shared."""
        was, now = ({(p.id, p.holder) for p in each.players_on(phone)} for each in (self, after))
        return was != now and max(len(was), len(now)) > 1

    # Telling the table

    def note_by(self, phone: Phone, kind: Noted, detail: str = "") -> Note:
        return Note(
            kind=kind, player=self.speaker_for(phone), who=self.name_of(phone), detail=detail
        )

    def logged(self, note: Note) -> Self:
        if not (match := self.playing):
            return self
        note = note.but(after=match.events)
        if match.notes[-1:] == (note,):
            return self
        if not has_room(match.notes, note):
            return self.signalled(note)  # Nothing that belongs in the log goes untold.
        return self.but(match=match.but(notes=(*match.notes, note)))

    def signalled(self, note: Note) -> Self:
        number = self.signals[-1].id + 1 if self.signals else 1
        signals = (*self.signals, Signal(id=number, at=self.changed_at, note=note))
        return self.but(signals=signals[-_SIGNALS_KEPT:])

    def announced(self, note: Note) -> Self:
        return self.logged(note).but(signals=self.signals).signalled(note)
