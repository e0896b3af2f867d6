"""A table or a game, as a phone's list of them has it."""

from dataclasses import dataclass

from webapp.games.registry import GAMES
from webapp.tables.codes import Code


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

    @property
    def sound(self) -> bool:
        return self.game in GAMES and set(self.winners or ()) <= set(range(len(self.names)))
