"""Every game, by the name that records and addresses use."""

from importlib import import_module
from typing import Any

from webapp.games.coaching import Coach
from webapp.games.election.daily import DAILY_ELECTION
from webapp.games.election.game import ELECTION
from webapp.games.position import AnyGame
from webapp.games.power.game import POWER

GAMES: dict[str, AnyGame] = {
    ELECTION.name: ELECTION,
    POWER.name: POWER,
}

#: What the deal of the day is a game of.
DAILY = DAILY_ELECTION

#: For each game that has a coach, the module that holds its `COACH`.
COACHES = {
    ELECTION.name: "webapp.games.election.coach",
    POWER.name: "webapp.games.power.coach",
}


def coach_of(game: AnyGame) -> Coach[Any] | None:
    """Loaded on first use, since most evenings never ask for it."""
    return import_module(COACHES[game.name]).COACH if game.name in COACHES else None
