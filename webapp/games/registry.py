"""Every game, by the name that records and addresses use."""

from webapp.games.election.game import ELECTION
from webapp.games.position import AnyGame
from webapp.games.power.game import POWER

GAMES: dict[str, AnyGame] = {
    ELECTION.name: ELECTION,
    POWER.name: POWER,
}
