"""What is kept of a game that is over, so that nothing has to replay it again."""

from itertools import chain

from msgspec import field

from webapp.games.position import Position
from webapp.games.protocol import Bluffing, Minded, Seat
from webapp.tables.identity import PlayerId
from webapp.tables.standings.places import places_in
from webapp.tables.table import Match
from webapp.tables.this_game import stand_ins
from webapp.tables.value import Value


class Result(Value, frozen=True, kw_only=True, omit_defaults=True):
    """Stored as JSON, so a new field needs a default."""

    at: float
    #: Empty if the game counts for nobody.
    winners: tuple[Seat, ...] = ()
    scores: tuple[int, ...] = ()
    #: By seat, from 1. Empty for a game that an earlier release counted.
    places: tuple[int, ...] = ()
    #: Only for a game that was played out, and had one winner, whose seat no bot had minded.
    margin: int | None = None
    moves: int = 0
    bluffing: Bluffing | None = None
    #: People's seats that a bot played from the deal to the end.
    bots: tuple[Seat, ...] = ()
    #: For each of the table's people who guessed at claims: how often rightly, and how often.
    guesses: dict[PlayerId, tuple[int, int]] = field(default_factory=dict)


def result_of(match: Match, at: float) -> Result:
    """A game with bluffs is replayed, since only that can tell which claims were true."""
    position, winners = match.position, match.record.winners
    if not winners:
        return Result(at=at)
    game, minded = position.game, stand_ins.minded(match)
    outright = position.finished and len(winners) == 1 and not minded.ever(winners[0], match.events)
    return Result(
        at=at,
        winners=winners,
        scores=tuple(game.scores(position.state)) if position.finished else (),
        places=places_in(match.record),
        margin=game.margin(position.state, winners[0]) if game.margin and outright else None,
        moves=len(position.moves),
        bluffing=_bluffing(position, minded),
        bots=stand_ins.played_throughout(match),
        guesses=_guesses(match),
    )


def _guesses(match: Match) -> dict[PlayerId, tuple[int, int]]:
    made: dict[PlayerId, tuple[int, int]] = {}
    for note in match.notes:
        if note.guess and note.player is not None:
            right, guesses = made.get(note.player, (0, 0))
            made[note.player] = right + note.guess.right, guesses + 1
    return made


def _bluffing(end: Position, minded: Minded) -> Bluffing | None:
    if not end.game.bluffing:
        return None
    opening = Position.opening(end.game, end.seats, end.options)
    positions = chain([opening], opening.walk(end.moves, []))
    return end.game.bluffing((each.state for each in positions), minded)
