"""A game that is over, as one line of a list."""

from webapp.presenters.parts import Model, sharers
from webapp.tables.codes import Code
from webapp.tables.listing import Listing


class PastGame(Model, frozen=True):
    code: Code
    game: str
    number: int
    at: float
    #: Without the winner, if there is one.
    names: tuple[str, ...]
    winner: str | None
    sharers: tuple[str, ...]
    drawn: bool
    #: Highest first; empty for a game with no points.
    scores: tuple[int, ...]
    practice: bool


def past_game(listing: Listing) -> PastGame:
    names, winners = list(listing.names), listing.winners or ()
    winner = names.pop(winners[0]) if len(winners) == 1 else None
    return PastGame(
        code=listing.code,
        game=listing.game,
        number=listing.number,
        at=listing.at,
        names=tuple(names),
        winner=winner,
        sharers=sharers(listing.names, winners),
        drawn=len(winners) > 1,
        scores=tuple(sorted(listing.result.scores, reverse=True)) if listing.result else (),
        practice=listing.practice,
    )
