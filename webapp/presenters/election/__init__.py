"""How Election is shown."""

from webapp.presenters.election import ballot, count, lobby, news, review, sheets, tally, tv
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
    staged=tally.present,
    is_news=news.is_news,
    moment=review.snapshot,
    recap=review.story,
    highlight=review.exhibit,
    facts={"examples": EXAMPLES},
)
