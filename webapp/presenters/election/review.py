"""Looking back at a game of Election: its recap, and one moment in the viewer."""

from collections.abc import Sequence
from typing import cast

from webapp.games.election.cards import Rank
from webapp.games.election.recap import Counted, Recap
from webapp.games.election.state import Contest, Event, Happened, RoundResult
from webapp.games.election.view import View
from webapp.games.protocol import Minded, Seat
from webapp.games.review import Moment
from webapp.presenters.election.rows import Row, shown_rows
from webapp.presenters.election.scores import ON_A_SCORE, Party, standing, told_apart
from webapp.presenters.election.tiles import Tile, face_up
from webapp.presenters.parts import Model, Occasion

#: A chart's units: each contest is this wide, and a vote is one high.
_STEP = 10
_ROUND = 10 * _STEP
_LEAST_REACH = 2
_PORTRAITS = "A23456789TJQK"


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
    #: Each party has a line for its total. Two have bars for the lead instead.
    lines: bool
    box: str
    traces: tuple[Trace, ...]
    axes: str
    ends: tuple[RoundEnd, ...]


class Highlight(Model, frozen=True):
    round: int
    tile: Tile
    best: Rank
    runner_up: Rank
    #: The cards alone do not account for the result.
    marked: Contest | None


class Story(Model, frozen=True):
    #: None if no round was counted.
    chart: Chart | None
    steal: Highlight | None
    closest: Highlight | None


class Exhibit(Model, frozen=True):
    contest: Highlight
    #: Otherwise it is the closest.
    stolen: bool
    #: The bloc's place in the strip of portraits.
    portrait: int
    #: Two parties are named under their cards. Of more, only the one that took it is.
    named: tuple[Seat, ...]


class Snapshot(Model, frozen=True):
    round: int
    rounds: int
    parties: tuple[Party, ...]
    rows: tuple[Row, ...]
    #: For wording the events.
    view: View
    events: tuple[Event, ...]
    #: What the next player is holding.
    drawn: Rank | None


def story(recap: Recap, names: tuple[str, ...], _minded: Minded) -> Story:
    chart = _chart(recap, names) if recap.results else None
    return Story(chart, _highlight(recap.steal), _highlight(recap.closest))


def exhibit(recap: Recap, _occasion: Occasion) -> Exhibit | None:
    if not (shown := _highlight(recap.steal or recap.closest)):
        return None
    row = shown.tile
    named = tuple(each.seat for each in row.notes if len(row.notes) == 2 or each.seat == row.leader)
    return Exhibit(shown, recap.steal is not None, _PORTRAITS.index(row.vote.symbol), named)


def snapshot(moment: Moment) -> Snapshot:
    """The move that ends a round also deals the next, but its count is what there is to see."""
    view: View = moment.view
    events = cast(Sequence[Event], moment.events)
    counted = any(event.kind is Happened.ROUND_SCORED for event in events)
    contests = (view.results[-1] if counted else moment.revealed).contests
    return Snapshot(
        round=len(view.results) if counted else view.round,
        rounds=view.options.rounds,
        parties=standing(view),
        rows=shown_rows([face_up(each, counted) for each in contests], events[:1], {}),
        view=view,
        events=tuple(events),
        drawn=moment.revealed.drawn,
    )


def _chart(recap: Recap, names: tuple[str, ...]) -> Chart:
    lines = len(names) > 2
    paths, heights = (
        (_lines(recap), max(recap.totals, key=max)) if lines else (_bars(recap), recap.leads)
    )
    width = len(recap.leads) * _STEP
    top, bottom = max(*heights, _LEAST_REACH) + 1, min(*heights, -_LEAST_REACH) - 1
    dividers = "".join(f"M{x} {-top}V{-bottom}" for x in range(_ROUND, width, _ROUND))
    return Chart(
        names=told_apart(names, ON_A_SCORE),
        lines=lines,
        box=f"0 {-top} {width} {top - bottom}",
        traces=tuple(Trace(Seat(seat), path) for seat, path in enumerate(paths)),
        axes=f"M0 0H{width}{dividers}",
        ends=tuple(_round_end(number, each) for number, each in enumerate(recap.results, 1)),
    )


def _bars(recap: Recap) -> list[str]:
    """One for each contest, as tall as the lead: up for the first seat, down for the second."""
    paths = ["", ""]
    for index, lead in enumerate(recap.leads):
        if lead:
            paths[lead < 0] += f"M{index * _STEP + 1} 0v{-lead}h{_STEP - 2}V0z"
    return paths


def _lines(recap: Recap) -> list[str]:
    first = recap.results[0]
    start = [total - won for total, won in zip(first.totals, first.captured, strict=True)]
    return [
        "M" + " ".join(f"{index * _STEP} {-total}" for index, total in enumerate(totals))
        for totals in zip(start, *recap.totals, strict=True)
    ]


def _round_end(number: int, result: RoundResult) -> RoundEnd:
    best, second, *_ = sorted(result.totals, reverse=True)
    leader = Seat(result.totals.index(best)) if best > second else None
    return RoundEnd(number, leader, best - second)


def _highlight(counted: Counted | None) -> Highlight | None:
    if counted is None:
        return None
    contest = counted.contest
    marked = contest if contest.changed_by else None
    return Highlight(counted.round, face_up(contest), counted.best, counted.runner_up, marked)
