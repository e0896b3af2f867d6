"""Looking back at a game that is over: how it ended, and the viewer's controls."""

from dataclasses import dataclass
from enum import StrEnum, auto

from webapp.games.protocol import Seat
from webapp.games.record import Record
from webapp.games.review import Moment
from webapp.presenters.parts import sharers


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


def outcome(record: Record) -> Outcome:
    winners = [record.players[seat] for seat in record.winners]
    if record.conceded is not None:
        return Outcome(Ending.CONCEDED, winners[0], record.players[record.conceded])
    if len(winners) == 1:
        return Outcome(Ending.WON, winners[0])
    if sharing := sharers(record.players, record.winners):
        return Outcome(Ending.SHARED, sharers=sharing)
    return Outcome(Ending.DRAWN if winners else Ending.STOPPED)


def stepper(moment: Moment) -> Stepper:
    number, last = moment.number, moment.last
    return Stepper(
        number=number,
        last=last,
        back=max(number - 1, 0),
        next=min(number + 1, last),
        at_the_end=number == last,
        dealt=bool(number or moment.events),
        in_play=moment.in_play,
    )
