"""Looking back at a game that is over: how it ended, and the viewer's controls."""

from dataclasses import dataclass
from enum import StrEnum, auto

from webapp.games.protocol import Minded, Seat
from webapp.games.record import Record
from webapp.games.review import Moment
from webapp.presenters.parts import sharers
from webapp.tables.notes import Noted
from webapp.tables.table import Match
from webapp.tables.this_game import stand_ins


class Ending(StrEnum):
    CONCEDED = auto()
    WON = auto()
    SHARED = auto()
    DRAWN = auto()
    STOPPED = auto()


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    winner: str = ""
    conceder: str = ""
    sharers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Stepper:
    number: int
    last: int
    #: Where Back and Next lead, which at either end is here.
    back: int
    next: int
    at_the_end: bool
    #: False for a game that was stopped before its deal.
    dealt: bool
    #: The seats from which it can be tried again.
    in_play: tuple[Seat, ...] = ()
    #: The countdown made this move, or a bot made it for the person in this seat.
    timed_out: bool = False
    by_bot: Seat | None = None


def outcome(record: Record) -> Outcome:
    winners = [record.players[seat] for seat in record.winners]
    if record.conceded is not None:
        return Outcome(Ending.CONCEDED, winners[0], record.players[record.conceded])
    if len(winners) == 1:
        return Outcome(Ending.WON, winners[0])
    if sharing := sharers(record.players, record.winners):
        return Outcome(Ending.SHARED, sharers=sharing)
    return Outcome(Ending.DRAWN if winners else Ending.STOPPED)


def stepper(moment: Moment, match: Match | None) -> Stepper:
    """A record from a file has no `match`, and so no notes."""
    seat = moment.move.seat if moment.move else None
    notes = {note.kind for note in match.notes if note.after == moment.after} if match else set()
    minded = stand_ins.minded(match) if match else Minded()
    number, last = moment.number, moment.last
    return Stepper(
        number=number,
        last=last,
        back=max(number - 1, 0),
        next=min(number + 1, last),
        at_the_end=number == last,
        dealt=bool(number or moment.events),
        in_play=moment.in_play,
        timed_out=Noted.TIME_RAN_OUT in notes,
        by_bot=seat if seat is not None and minded.at(seat, moment.after) else None,
    )
