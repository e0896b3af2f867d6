"""All that is stored of a table but its games. `storage/table_json.py` reads and writes it."""

from msgspec import field

from webapp.games.phrases import say
from webapp.tables.daily.state import Daily
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game.state import NextGame, Preferences, Series
from webapp.tables.notes import Note, Signal
from webapp.tables.refusals import Stale
from webapp.tables.seats.players import Person, Player, ids_of, phones_of
from webapp.tables.seats.state import Access, SeatRequest
from webapp.tables.standings.state import Standings
from webapp.tables.this_game.state import ThisGame
from webapp.tables.value import Value

_NO_GAME, _NO_PLANS = ThisGame(), NextGame()


class Unseen(Value, frozen=True, kw_only=True):
    note: Note
    at: float
    #: Its player has come back since, and has it on their screen.
    shown: bool = False


class CatchingUp(Value, frozen=True, kw_only=True):
    """What each player has seen, at a table that plays apart."""

    #: The game's number and how many of its events there had been, when each player last acted.
    seen: dict[PlayerId, tuple[int, int]] = field(default_factory=dict)
    #: Who has come back since then.
    returned: frozenset[PlayerId] = frozenset()
    nudged_at: dict[PlayerId, float] = field(default_factory=dict)
    unseen: dict[PlayerId, tuple[Unseen, ...]] = field(default_factory=dict)
    #: The note that each has written for their next move.
    drafts: dict[PlayerId, str] = field(default_factory=dict)


class TableState(Value, frozen=True, kw_only=True):
    #: What is in each seat, in the order of play.
    players: tuple[Player, ...] = ()
    #: The table's people who have no seat just now.
    unseated: tuple[Person, ...] = ()
    ids_given: int = 0
    host_id: PlayerId | None = None
    access: Access = Access()
    #: Oldest first, and one at most from each phone.
    requests: tuple[SeatRequest, ...] = ()

    #: For each seated phone that is not showing the table.
    away_since: dict[Phone, float] = field(default_factory=dict)
    #: Shared phones whose seats have changed, and whose holder has yet to say who they are.
    unclaimed: frozenset[Phone] = frozenset()

    #: It counts in no standings: it began from a moment of another game, or is a `daily` one.
    practice: bool = False
    daily: Daily | None = None
    preferences: Preferences
    series: Series = Series()
    standings: Standings = Standings()
    phase: NextGame | ThisGame = _NO_PLANS
    catching_up: CatchingUp = CatchingUp()
    signals: tuple[Signal, ...] = ()
    #: For each phone, under its first player: the number of its last tap that took effect.
    latest_taps: dict[PlayerId, int] = field(default_factory=dict)

    @property
    def this_game(self) -> ThisGame:
        """Between games, one in which nothing has happened."""
        return self.phase if isinstance(self.phase, ThisGame) else _NO_GAME

    @property
    def next_game(self) -> NextGame:
        """During a game, one for which nothing has been arranged."""
        return self.phase if isinstance(self.phase, NextGame) else _NO_PLANS

    # Players, people and phones

    @property
    def people(self) -> list[Person]:
        """Everyone who belongs to the table, seated or not."""
        return [*(player.person for player in self.players if player.person), *self.unseated]

    def find(self, player_id: PlayerId | None) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def player(self, player_id: PlayerId) -> Player:
        if not (player := self.find(player_id)):
            raise Stale(say("That player is not at the table."))
        return player

    def person(self, player_id: PlayerId) -> Person:
        """Seated or not."""
        if not (person := next((each for each in self.people if each.id == player_id), None)):
            raise Stale(say("That player is not at the table."))
        return person

    def players_on(self, phone: Phone) -> list[Player]:
        return [player for player in self.players if player.phone == phone]

    def ids_on(self, phone: Phone) -> frozenset[PlayerId]:
        return ids_of(self.players_on(phone))

    def speaker_for(self, phone: Phone) -> PlayerId:
        """Under whose id a seated phone's pause, nudge or the like is kept."""
        return self.players_on(phone)[0].id

    @property
    def phones(self) -> set[Phone]:
        """Those with a seat."""
        return phones_of(self.players)

    def phones_with(self, ids: frozenset[PlayerId]) -> set[Phone]:
        return phones_of(player for player in self.players if player.id in ids)

    def phone_of(self, player_id: PlayerId | None) -> Phone | None:
        return player.phone if (player := self.find(player_id)) else None

    @property
    def host(self) -> Phone | None:
        return self.phone_of(self.host_id)

    @property
    def accepted_rematch(self) -> set[Phone]:
        return self.phones_with(offer.accepted) if (offer := self.next_game.offer) else set()

    def name_of(self, phone: Phone) -> str:
        """Who is on a phone; empty for a watcher."""
        return " & ".join(player.name for player in self.players_on(phone))

    def name_beside(self, player_id: PlayerId) -> str:
        """What a person's phone goes by now, since any of those who share it may have tapped."""
        if phone := self.phone_of(player_id):
            return self.name_of(phone)
        return next((person.name for person in self.people if person.id == player_id), "")
