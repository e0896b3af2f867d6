"""How Election is shown."""

from webapp.presenters.election import ballot, sheets
from webapp.presenters.parts import Presenter

PRESENTER = Presenter(
    board=ballot.present,
    final=ballot.final,
    cards=sheets.cards,
    options=sheets.options,
    preferences=lambda board: ("facing",) if ballot.two_sided(board) else (),
)
