"""What everyone can see of a table's latest game, stored so that a list needs no replay."""

from webapp.tables.identity import PlayerId
from webapp.tables.table import Match
from webapp.tables.value import Value


class Progress(Value, frozen=True, kw_only=True, omit_defaults=True):
    #: When it last moved on.
    at: float
    prompt: str = ""
    lineup: tuple[PlayerId, ...] = ()
    waiting: tuple[PlayerId, ...] = ()
    #: They are asked a question that is open to the whole table.
    open_question: bool = False
    still_in: tuple[PlayerId, ...] = ()
    scores: tuple[int, ...] = ()
    #: None until it is over.
    winners: tuple[str, ...] | None = None


def progress_of(match: Match, at: float) -> Progress:
    position, record = match.position, match.record
    if record.over:
        winners = tuple(record.players[seat] for seat in record.winners)
        return Progress(at=at, prompt=match.prompt, lineup=match.lineup, winners=winners)
    return Progress(
        at=at,
        prompt=match.prompt,
        lineup=match.lineup,
        waiting=tuple(match.lineup[seat] for seat in position.waiting),
        open_question=bool(position.open_question),
        still_in=tuple(match.lineup[seat] for seat in position.game.still_in(position.state)),
        scores=tuple(position.game.scores(position.state)),
    )
