"""Each game's presenter, by the game's name."""

from webapp.presenters import election, power
from webapp.presenters.parts import Presenter

PRESENTERS: dict[str, Presenter] = {
    "election": election.PRESENTER,
    "power": power.PRESENTER,
}
