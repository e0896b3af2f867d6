"""Each game's presenter, by the game's name."""

from importlib import import_module

from webapp.presenters import election, power
from webapp.presenters.parts import Presenter

PRESENTERS: dict[str, Presenter] = {
    "election": election.PRESENTER,
    "power": power.PRESENTER,
}


def coach_page(game: str, report: object, names: tuple[str, ...]) -> object:
    """For a game with a coach. Its `coach` module is loaded on first use, as the coach is."""
    return import_module(f"webapp.presenters.{game}.coach").page(report, names)
