"""Where each player finished in a game."""

from collections.abc import Sequence

from webapp.games.record import Record


def places_in(record: Record) -> tuple[int, ...]:
    """By seat, from 1. Empty if the game counts for nobody."""
    if not record.winners:
        return ()
    position = record.position
    out = position.game.knocked_out(position.state)
    scores = position.game.scores(position.state) or (0,) * position.seats
    return ranked(
        [
            (seat in record.winners, out.index(seat) if seat in out else len(out), scores[seat])
            for seat in range(position.seats)
        ]
    )


def ranked(merits: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """The place of each. Equals share one, and the next is then skipped."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def ahead_of(places: Sequence[int], seat: int) -> int:
    """How many rivals a seat finished ahead of."""
    return sum(other > places[seat] for other in places)
