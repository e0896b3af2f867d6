"""A table, as one frozen value. Every change is a function from one `Table` to the next."""

from collections.abc import Iterable, Set
from enum import StrEnum, auto
from typing import Any, NewType, Self

from msgspec import field

from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.protocol import Level, Seat
from webapp.games.record import Record
from webapp.tables.codes import Code
from webapp.tables.notes import Note, Signal, has_room
from webapp.tables.refusals import NotAllowed, Stale
from webapp.tables.value import Value

#: A digest of the random cookie, so that what is stored cannot be used to take a seat.
Phone = NewType("Phone", str)
PlayerId = NewType("PlayerId", int)

MOST_PLAYERS = 10
#: Seconds for which someone who plays apart can be silent before they count as away.
APART_PATIENCE = 3 * 86_400
_SIGNALS_KEPT = 3


class Pace(StrEnum):
    RELAXED = auto()
    NORMAL = auto()
    QUICK = auto()


class Player(Value, frozen=True, kw_only=True):
    id: PlayerId
    name: str
    phone: Phone | None = None
    #: With a phone as well, the bot is standing in until that phone takes the seat back.
    bot: Level | None = None
    #: The token of the unspent link that gives this seat to whoever opens it.
    link: str | None = None
    #: Phones that lost this seat by asking, and so may take it back.
    ousted: tuple[Phone, ...] = ()
    wins: int = 0
    #: The numbers of the last game they played and of the first in that unbroken run.
    last_game: int = 0
    on_since: int = 0
    #: How many games had been dealt when they sat down.
    joined_after: int = 0
    #: Dealt in ahead of whoever joins next.
    open: bool = False

    @property
    def holder(self) -> Phone | None:
        """The phone that may move for this player and see their secrets."""
        return None if self.bot else self.phone


class SeatRequest(Value, frozen=True, kw_only=True):
    player: PlayerId
    by: Phone
    #: When the seat moves; None until someone approves.
    due: float | None = None
    #: The name that the asker gave, if their phone has no seat.
    name: str = ""
    #: Tells this request from an earlier one for the same seat.
    number: int = 0


class Removal(Value, frozen=True, kw_only=True):
    """Kept until its phone sits down again, since it may have been locked at the time."""

    phone: Phone
    by: str


class Streak(Value, frozen=True, kw_only=True):
    """One player's latest wins in a row."""

    game: str
    winner: PlayerId
    margins: tuple[int, ...]


class Seating(Value, frozen=True, kw_only=True):
    """All of a table but its games. Stored as JSON, so a new field needs a default."""

    #: What its players call it, if anything.
    title: str = ""
    #: It is played through the day, so being away is normal.
    apart: bool = False
    #: It began from a moment of another game, and counts in no standings.
    practice: bool = False

    players: tuple[Player, ...] = ()
    ids_given: int = 0
    host: Phone | None = None
    #: Since when, for each phone that is away.
    away: dict[Phone, float] = field(default_factory=dict)
    #: Shared phones whose seats have changed, and whose holder has yet to say who they are.
    unclaimed: frozenset[Phone] = frozenset()
    removals: tuple[Removal, ...] = ()

    # The next game
    game: str
    options: dict[str, dict[str, Any]] = field(default_factory=dict)
    first: PlayerId | None = None
    #: Seat more than the game usually does, if it can take the whole table.
    everyone_plays: bool = False
    #: For each player of the lineup that it was agreed among; empty if nobody has one.
    head_starts: dict[PlayerId, int] = field(default_factory=dict)
    streak: Streak | None = None
    countdown: int = 20
    hints: bool = False
    pace: Pace = Pace.NORMAL
    show_claims: bool = True
    #: Phones that have asked for a rematch, and those that have left the result for the lobby.
    ready: frozenset[Phone] = frozenset()
    in_lobby: frozenset[Phone] = frozenset()
    #: Until when a rematch has to wait for those who have not answered.
    offer_due: float | None = None
    #: When the last game ended.
    ended_at: float = 0

    # The game under way
    #: Players with this id or a higher one sat down after the deal.
    first_latecomer: int = 0
    asked_at: float = 0
    moved_at: float = 0
    paused_by: str | None = None
    #: The pause is only for the rest of the game to be worked out.
    skipping: bool = False
    wants_to_end: Phone | None = None
    #: When that wish lapses; and the last phone whose wish did, with the prompt at the time.
    end_due: float | None = None
    unanswered: tuple[Phone, str] | None = None
    #: The prompt of the last open question that someone cut short, and their name.
    first_to_answer: tuple[str, str] | None = None
    #: How many interludes each phone has dismissed.
    dismissed: dict[Phone, int] = field(default_factory=dict)
    #: How many moves had been made when the last interlude came.
    interlude_at: int = 0
    #: Who has yet to take the opening look, and who has a card that they have not looked at.
    lap: frozenset[PlayerId] = frozenset()
    new_cards: frozenset[PlayerId] = frozenset()

    # Playing apart
    #: The game's number and how many of its events there had been, when each player last acted.
    caught_up: dict[PlayerId, tuple[int, int]] = field(default_factory=dict)
    #: Who has come back since then.
    returned: frozenset[PlayerId] = frozenset()
    nudged_at: dict[PlayerId, float] = field(default_factory=dict)

    request: SeatRequest | None = None
    signals: tuple[Signal, ...] = ()


class Match(Value, frozen=True, kw_only=True):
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
        """Names the question that a tap answers."""
        return f"{self.number}.{self.position.question}"


class Table(Seating, frozen=True, kw_only=True):
    code: Code
    revision: int = 0
    opened_at: float
    #: During a change, this is the time now.
    changed_at: float
    #: The latest game, over or not.
    match: Match | None = None

    @property
    def playing(self) -> Match | None:
        return self.match if self.match and not self.match.record.over else None

    def game_in_play(self) -> Match:
        if not (match := self.playing):
            raise Stale(
                say("The game is over.") if self.match else say("The game has not started.")
            )
        return match

    def find(self, player_id: PlayerId) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def player(self, player_id: PlayerId) -> Player:
        if not (player := self.find(player_id)):
            raise Stale(say("That player is not at the table."))
        return player

    def players_on(self, phone: Phone) -> list[Player]:
        return [player for player in self.players if player.phone == phone]

    def name_of(self, phone: Phone) -> str:
        """Who is on a phone; empty for a watcher."""
        return " & ".join(player.name for player in self.players_on(phone))

    def seats_held(self, phone: Phone) -> tuple[Seat, ...]:
        held = {player.id for player in self.players if player.holder == phone}
        lineup = self.match.lineup if self.match else ()
        return tuple(Seat(seat) for seat, player_id in enumerate(lineup) if player_id in held)

    def at_seat(self, seat: Seat) -> Player:
        return self.player(self.game_in_play().lineup[seat])

    @property
    def phones(self) -> set[Phone]:
        return phones_of(self.players)

    @property
    def voters(self) -> set[Phone]:
        """The phones with a say in ending this game: those that are playing it."""
        if not (match := self.playing):
            return self.phones
        return phones_of(player for player in self.players if player.id in match.lineup)

    @property
    def regulars(self) -> set[Phone]:
        """The phones seated since the deal. Anyone with the code can sit down after it."""
        return self.voters | phones_of(p for p in self.players if p.id < self.first_latecomer)

    @property
    def gone(self) -> Set[Phone]:
        """The phones whose absence the others may act on. Apart, that takes days."""
        if not self.apart:
            return self.away.keys()
        long_ago = self.changed_at - APART_PATIENCE
        return {phone for phone, since in self.away.items() if since <= long_ago}

    @property
    def deserted(self) -> bool:
        """A game is in play, and all who were playing it have gone."""
        voters = self.voters
        return bool(self.playing and voters) and voters <= self.gone

    def has_a_say(self, phone: Phone) -> bool:
        """In ending or skipping a game: its players do, or once they have gone, anyone seated."""
        return phone in self.voters or (phone in self.phones and self.deserted)

    def is_shared(self, phone: Phone) -> bool:
        """Whoever is holding this phone may be a rival of one of its seats."""
        lineup = self.match.lineup if self.match else ()
        here = [player for player in self.players if player.phone == phone and player.id in lineup]
        return len(here) > 1 or phone in self.unclaimed

    def is_away(self, player: Player) -> bool:
        """A seat whose link no phone has used yet counts as away."""
        return player.phone in self.gone if player.phone else not (player.bot or player.open)

    def may_host(self, phone: Phone) -> bool:
        return phone == self.host or (self.host in self.away and phone in self.regulars)

    def require_seated(self, phone: Phone) -> None:
        if phone not in self.phones:
            raise NotAllowed(say("Take a seat first."))

    def require_holder(self, phone: Phone, seat: Seat) -> None:
        if seat not in self.seats_held(phone):
            raise NotAllowed(say("That is not your seat."))

    def require_voter(self, phone: Phone) -> None:
        if not self.has_a_say(phone):
            raise NotAllowed(say("Only the players can do that."))

    def require_regular(self, phone: Phone) -> None:
        if phone not in self.regulars:
            raise NotAllowed(say("Only those who were seated for this game can do that."))

    def require_host(self, phone: Phone) -> None:
        if not self.may_host(phone):
            raise NotAllowed(say("Only the host can do that."))

    def with_players(self, players: Iterable[Player]) -> Self:
        """Also forgets the phones that are left with no seat, and finds a host if need be."""
        table = self.but(players=tuple(players))
        phones = table.phones
        first = next((player.phone for player in table.players if player.phone), None)
        return table.but(
            host=self.host if self.host in phones else first,
            away={phone: since for phone, since in self.away.items() if phone in phones},
            ready=self.ready & phones,
            in_lobby=self.in_lobby & phones,
            dismissed={phone: count for phone, count in self.dismissed.items() if phone in phones},
            wants_to_end=self.wants_to_end if self.wants_to_end in table.voters else None,
            unclaimed=frozenset(
                phone for phone in phones if phone in self.unclaimed or self._reseats(table, phone)
            ),
            removals=tuple(each for each in self.removals if each.phone not in phones),
        )

    def _reseats(self, after: Self, phone: Phone) -> bool:
        """Whether a change alters who plays from a phone that is or was shared."""
        was, now = ({(p.id, p.holder) for p in each.players_on(phone)} for each in (self, after))
        return was != now and max(len(was), len(now)) > 1

    def with_player(self, changed: Player) -> Self:
        return self.with_players(
            changed if each.id == changed.id else each for each in self.players
        )

    def logged(self, note: Note) -> Self:
        if not (match := self.playing):
            return self
        note = note.but(after=len(match.position.game.log(match.position.state)))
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


def phones_of(players: Iterable[Player]) -> set[Phone]:
    return {player.phone for player in players if player.phone}
