"""A table or a game, as a list of them has it."""

from dataclasses import dataclass, field
from math import inf

from webapp.games.registry import GAMES
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.needs import NEWS, Need, needs_of
from webapp.tables.progress import Progress
from webapp.tables.seats.players import Player
from webapp.tables.standings.results import Result
from webapp.tables.state import TableState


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
    #: When this phone last showed it; and if it has put it away, the keys of its needs then.
    seen_at: float | None = field(default=None, compare=False)
    put_away_with: frozenset[str] | None = field(default=None, compare=False)
    seating: TableState | None = field(default=None, compare=False)
    progress: Progress | None = field(default=None, compare=False)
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

    def needs(self, phone: Phone) -> list[Need]:
        """Without news that the phone has seen, or anything that it has put away."""
        needs = needs_of(self.seating, self.progress, phone) if self.seating else []
        seen_at, known = self.seen_at or inf, self.put_away_with or ()
        unseen = [need for need in needs if need.kind not in NEWS or need.at > seen_at]
        return unseen if any(need.key not in known for need in unseen) else []

    @property
    def sound(self) -> bool:
        return self.game in GAMES and set(self.winners or ()) <= set(range(len(self.names)))
