"""What a table knows that bears on its next game."""

from enum import StrEnum, auto
from typing import Any

from msgspec import field

from webapp.tables.identity import PlayerId
from webapp.tables.standings.state import Podium
from webapp.tables.value import Value


class Pace(StrEnum):
    RELAXED = auto()
    NORMAL = auto()
    QUICK = auto()


class Preferences(Value, frozen=True, kw_only=True):
    """They hold until someone changes them."""

    game: str
    #: For each game.
    options: dict[str, dict[str, Any]] = field(default_factory=dict)
    #: What its players call the table, if anything.
    title: str = ""
    #: It is played through the day, so being away is normal.
    apart: bool = False
    #: Its code lets nobody in, even while its people are there.
    locked: bool = False
    #: Seat more than the game usually does, if it can take the whole table.
    everyone_plays: bool = False
    countdown: int = 20
    #: Seconds shown for each turn, or 0.
    turn_clock: int = 0
    hints: bool = False
    pace: Pace = Pace.NORMAL
    show_claims: bool = True


class Streak(Value, frozen=True, kw_only=True):
    """One player's latest wins in a row."""

    game: str
    winner: PlayerId
    margins: tuple[int, ...]


class Turns(Value, frozen=True, kw_only=True):
    """A player's place in the queue, for a game that cannot seat everyone."""

    #: The numbers of the last game they played and of the first in that unbroken run.
    last_game: int = 0
    on_since: int = 0
    #: How many games had been dealt when they sat down.
    joined_after: int = 0


class Missed(StrEnum):
    """What someone did not see of the latest deal."""

    #: They were dealt in without their answer.
    DEAL = auto()
    #: They would have played, had they been here.
    TURN = auto()
    #: How the game before it ended.
    RESULT = auto()
    #: Their phone gave no sign of having shown that, but did not count as away either.
    PERHAPS_RESULT = auto()


class Series(Value, frozen=True, kw_only=True):
    """What one game hands on to the next."""

    #: Tonight's, for those who have any.
    wins: dict[PlayerId, int] = field(default_factory=dict)
    #: How many rivals each has finished ahead of tonight, which breaks a tie in wins.
    ahead_of: dict[PlayerId, int] = field(default_factory=dict)
    #: How many games had been dealt before tonight.
    games_before: int = 0
    #: When the last game ended.
    ended_at: float = 0
    turns: dict[PlayerId, Turns] = field(default_factory=dict)
    #: For each player of the lineup that it was agreed among; empty if nobody has one.
    head_starts: dict[PlayerId, int] = field(default_factory=dict)
    streak: Streak | None = None
    #: Until they have been told, or the next deal; and who won the game before that deal.
    untold: dict[PlayerId, Missed] = field(default_factory=dict)
    last_winners: tuple[PlayerId, ...] = ()

    def wins_of(self, player: PlayerId) -> int:
        return self.wins.get(player, 0)

    def turns_of(self, player: PlayerId) -> Turns:
        return self.turns.get(player) or Turns()


class RematchOffer(Value, frozen=True, kw_only=True):
    accepted: frozenset[PlayerId]
    #: Until when it has to wait for those who have not answered. None once that has passed.
    due: float | None


class NextGame(Value, frozen=True, kw_only=True, tag="next game"):
    """Lasts from the end of one game to the deal of the next."""

    #: Who starts, unless that is left to chance.
    first: PlayerId | None = None
    offer: RematchOffer | None = None
    #: Who has left the result for the lobby.
    in_lobby: frozenset[PlayerId] = frozenset()
    #: What was typed over each of these names, until their phone says who that is.
    retyped: dict[PlayerId, str] = field(default_factory=dict)
    #: Those who have shared a phone now want one each, so the lobby shows how to join.
    inviting: bool = False
    #: The night has been ended, so the next deal begins another.
    podium: Podium | None = None
