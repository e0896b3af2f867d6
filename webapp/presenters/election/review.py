"""Looking back at a game of Election: its recap, and one moment in the viewer."""

from collections.abc import Sequence
from typing import cast

from webapp.games.election.cards import Rank
from webapp.games.election.recap import Counted, Recap
from webapp.games.election.state import Event, Happened, RoundResult
from webapp.games.election.view import View
from webapp.games.protocol import Seat
from webapp.games.review import Moment
from webapp.presenters.election.rows import Row, shown_rows
from webapp.presenters.election.scores import ON_A_SCORE, Party, standing, told_apart
from webapp.presenters.election.tiles import Tile, face_up
from webapp.presenters.parts import Model

#: A chart's units: each contest is this wide, and a vote is one high.
_STEP = 10
_ROUND = 10 * _STEP
_LEAST_REACH = 2


class Trace(Model, frozen=True):
    seat: Seat
    path: str


class RoundEnd(Model, frozen=True):
    """Who was ahead in the whole game once a round had been counted."""

    round: int
    #: None when the best were level.
    leader: Seat | None
    lead: int


class Chart(Model, frozen=True):
    names: tuple[str, ...]
    box: str
    traces: tuple[Trace, ...]
    axes: str
    ends: tuple[RoundEnd, ...]


class Highlight(Model, frozen=True):
    round: int
    tile: Tile
    best: Rank
    runner_up: Rank


class Story(Model, frozen=True):
    #: None if no round was counted.
    chart: Chart | None
    steal: Highlight | None
    closest: Highlight | None


class Snapshot(Model, frozen=True):
    round: int
    rounds: int
    parties: tuple[Party, ...]
    rows: tuple[Row, ...]


def story(recap: Recap, names: tuple[str, ...]) -> Story:
    chart = _chart(recap, names) if recap.results else None
    return Story(chart, _highlight(recap.steal), _highlight(recap.closest))


def snapshot(moment: Moment, names: Sequence[str]) -> Snapshot:
    """The move that ends a round also deals the next, but its count is what there is to see."""
    view: View = moment.view
    events = cast(Sequence[Event], moment.events)
    counted = any(event.kind is Happened.ROUND_SCORED for event in events)
    contests = (view.results[-1] if counted else moment.revealed).contests
    return Snapshot(
        round=len(view.results) if counted else view.round,
        rounds=view.options.rounds,
        parties=standing(tuple(names), view.totals),
        rows=shown_rows([face_up(each, counted) for each in contests], events[:1]),
    )


def _chart(recap: Recap, names: tuple[str, ...]) -> Chart:
    """A bar for each contest, as tall as the lead: up for the first seat, down for the second."""
    width = len(recap.leads) * _STEP
    top, bottom = max(*recap.leads, _LEAST_REACH) + 1, min(*recap.leads, -_LEAST_REACH) - 1
    bars: list[list[str]] = [[] for _ in names]
    for index, lead in enumerate(recap.leads):
        if lead:
            bars[lead < 0].append(f"M{index * _STEP + 1} 0v{-lead}h{_STEP - 2}V0z")
    dividers = "".join(f"M{x} {-top}V{-bottom}" for x in range(_ROUND, width, _ROUND))
    return Chart(
        names=told_apart(names, ON_A_SCORE),
        box=f"0 {-top} {width} {top - bottom}",
        traces=tuple(Trace(Seat(seat), "".join(own)) for seat, own in enumerate(bars)),
        axes=f"M0 0H{width}{dividers}",
        ends=tuple(_round_end(number, each) for number, each in enumerate(recap.results, 1)),
    )


def _round_end(number: int, result: RoundResult) -> RoundEnd:
    best, second, *_ = sorted(result.totals, reverse=True)
    leader = Seat(result.totals.index(best)) if best > second else None
    return RoundEnd(number, leader, best - second)


def _highlight(counted: Counted | None) -> Highlight | None:
    if counted is None:
        return None
    return Highlight(counted.round, face_up(counted.contest), counted.high, counted.low)
