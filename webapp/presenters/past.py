"""A game that is over, as one line of a list."""

from dataclasses import replace

from webapp.presenters.parts import Model, sharers
from webapp.tables.codes import Code
from webapp.tables.standings.past import Finished
from webapp.tables.views.listing import Listing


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
    left_out: bool


def finished_game(game: Finished, practice: bool) -> PastGame:
    result, names = game.result, list(game.names)
    listing = Listing(game.code, game.game, names, game.number, list(result.winners), at=result.at)
    return past_game(replace(listing, result=result, practice=practice), game.left_out)


def past_game(listing: Listing, left_out: bool = False) -> PastGame:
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
        left_out=left_out,
    )
