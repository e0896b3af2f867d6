"""Between games against the computer: who it is, what the coach has noticed, and who is next."""

from webapp.games.protocol import Level
from webapp.presenters.parts import Model
from webapp.tables import names
from webapp.tables.standings import opponents
from webapp.tables.views.screen import Screen


class Opponent(Model, frozen=True):
    game: str
    level: Level
    name: str

    @classmethod
    def of(cls, game: str, level: Level) -> "Opponent":
        return cls(game, level, names.for_opponent(level, ()))


def with_a_known_habit(screen: Screen) -> Opponent | None:
    duels = screen.duels
    known = duels and opponents.has_shown_its_habit(duels)
    return Opponent.of(duels.game, duels.level) if duels and known else None


def suggested(screen: Screen) -> Opponent | None:
    duels = screen.duels
    level = duels and opponents.one_to_try_next(duels)
    return Opponent.of(duels.game, level) if duels and level else None
