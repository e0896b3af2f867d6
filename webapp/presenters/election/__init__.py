"""How Election is shown."""

from webapp.presenters.election import ballot, count, lobby, review, sheets, tv
from webapp.presenters.election.examples import EXAMPLES
from webapp.presenters.parts import Presenter

PRESENTER = Presenter(
    board=ballot.present,
    final=count.final,
    cards=sheets.cards,
    options=lobby.options,
    for_lineup=lobby.for_lineup,
    preferences=ballot.preferences,
    tv=tv.present,
    moment=review.snapshot,
    recap=review.story,
    facts={"examples": EXAMPLES},
)
