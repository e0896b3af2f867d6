"""How Election is shown."""

from webapp.presenters.election import ballot, count, review, sheets
from webapp.presenters.election.examples import EXAMPLES
from webapp.presenters.parts import Presenter

PRESENTER = Presenter(
    board=ballot.present,
    final=count.final,
    cards=sheets.cards,
    options=sheets.options,
    preferences=lambda board: ("facing",) if ballot.two_sided(board) else (),
    facts={"examples": EXAMPLES, "story": review.story, "snapshot": review.snapshot},
)
