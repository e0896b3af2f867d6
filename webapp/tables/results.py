"""What is kept of a game that is over, so that nothing has to replay it again."""

from itertools import chain

from webapp.games.position import Position
from webapp.games.protocol import Bluffing, Seat
from webapp.games.record import Record
from webapp.tables.value import Value


class Result(Value, frozen=True, kw_only=True, omit_defaults=True):
    """Stored as JSON, so a new field needs a default."""

    at: float
    #: Empty if the game counts for nobody.
    winners: tuple[Seat, ...] = ()
    scores: tuple[int, ...] = ()
    #: Only for a game that was played out, and had one winner.
    margin: int | None = None
    moves: int = 0
    bluffing: Bluffing | None = None


def result_of(record: Record, at: float) -> Result:
    """A game with bluffs is replayed, since only that can tell which claims were true."""
    position, winners = record.position, record.winners
    if not winners:
        return Result(at=at)
    game, won_outright = position.game, position.finished and len(winners) == 1
    return Result(
        at=at,
        winners=winners,
        scores=tuple(game.scores(position.state)) if position.finished else (),
        margin=game.margin(position.state, winners[0]) if game.margin and won_outright else None,
        moves=len(position.moves),
        bluffing=_bluffing(position),
    )


def _bluffing(end: Position) -> Bluffing | None:
    if not end.game.bluffing:
        return None
    opening = Position.opening(end.game, end.seats, end.options)
    return end.game.bluffing(each.state for each in chain([opening], opening.walk(end.moves, [])))
