"""A table or a game, as a list of them has it."""

from dataclasses import dataclass, field

from webapp.games.registry import GAMES
from webapp.tables.codes import Code
from webapp.tables.ledger import Ledger
from webapp.tables.results import Result
from webapp.tables.table import Match, Phone, Player, PlayerId, Seating
from webapp.tables.value import Value


class Progress(Value, frozen=True, kw_only=True):
    """What everyone can see of a table's latest game, stored so that a list needs no replay."""

    #: When it last moved on.
    at: float
    waiting: tuple[PlayerId, ...] = ()
    scores: tuple[int, ...] = ()


def progress_of(match: Match, at: float) -> Progress:
    position = match.position
    if match.record.over:
        return Progress(at=at)
    waiting = tuple(match.lineup[seat] for seat in position.waiting)
    return Progress(at=at, waiting=waiting, scores=tuple(position.game.scores(position.state)))


@dataclass(frozen=True, slots=True)
class Listing:
    code: Code
    game: str
    names: list[str]
    #: 0 for a lobby.
    number: int = 0
    #: None until the game is over.
    winners: list[int] | None = None
    #: The table itself, whose game of this number is over.
    between_games: bool = False
    #: When it was last played, or else opened.
    at: float = field(default=0, compare=False)

    # Only for a table.
    seating: Seating | None = field(default=None, compare=False)
    progress: Progress | None = field(default=None, compare=False)
    ledger: Ledger = field(default_factory=Ledger, compare=False)
    # Only for a game that is over.
    result: Result | None = field(default=None, compare=False)
    practice: bool = field(default=False, compare=False)

    @property
    def playing(self) -> bool:
        return bool(self.number) and self.winners is None and not self.between_games

    @property
    def awaited(self) -> list[Player]:
        if not (self.playing and self.seating and self.progress):
            return []
        return [each for each in self.seating.players if each.id in self.progress.waiting]

    def awaits(self, phone: Phone) -> bool:
        return any(each.holder == phone for each in self.awaited)

    @property
    def sound(self) -> bool:
        return self.game in GAMES and set(self.winners or ()) <= set(range(len(self.names)))


@dataclass(frozen=True, slots=True)
class History:
    ledger: Ledger
    #: Some of a table's games, latest first.
    games: list[Listing]
    #: How many the ledger has yet to count.
    uncounted: int
