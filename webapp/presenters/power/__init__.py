"""How POWER is shown."""

from webapp.games.power.moves import Action
from webapp.games.power.state import STARTING_DOLLARS
from webapp.presenters.parts import Presenter
from webapp.presenters.power import boardroom, review, sheets, staged, tv

PRESENTER = Presenter(
    board=boardroom.present,
    final=boardroom.final,
    cards=sheets.cards,
    options=sheets.options,
    preferences=sheets.preferences,
    tv=tv.present,
    staged=staged.present,
    moment=review.moment,
    recap=review.recap,
    highlight=review.showdown,
    facts={"actions": Action, "starting_dollars": STARTING_DOLLARS},
    timed=True,
)
