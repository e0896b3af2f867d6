"""The coach's page for a game of Election."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from webapp.games.election.cards import Trick
from webapp.games.election.coach.report import Point, Regret, Report, Split
from webapp.games.election.moves import Move
from webapp.games.election.state import Event
from webapp.games.election.view import View
from webapp.games.protocol import Hint, Seat
from webapp.presenters.coach import hedged
from webapp.presenters.election.review import Trace
from webapp.presenters.election.rows import Row, shown_rows
from webapp.presenters.election.scores import ON_A_SCORE, Party, standing, told_apart
from webapp.presenters.election.tiles import tile
from webapp.presenters.parts import Model

MOST_SHOWN = 3
#: The chart's units: a moment is one wide, and a certain win is this high.
_HEIGHT = 100
#: No estimate is told as a certain win.
_NEARLY_SURE = 0.99


class Reading(Model, frozen=True):
    moment: int
    chances: tuple[float, ...]
    #: The round that this moment's move ended, if it ended one.
    counted: int | None


class Chart(Model, frozen=True):
    names: tuple[str, ...]
    box: str
    axes: str
    traces: tuple[Trace, ...]
    #: A dot for each decision that the page goes on to show.
    dots: tuple[Trace, ...]
    #: Above a dot, the chance that the better move would have left.
    rings: tuple[Trace, ...]
    readings: tuple[Reading, ...]
    #: Those at the deal and at each count.
    landmarks: tuple[Reading, ...]


class Edge(Model, frozen=True):
    seat: Seat
    votes: int


class Verdict(Model, frozen=True):
    """Each part is None where it favoured neither of the two."""

    winner: Seat
    runner_up: Seat
    margin: int
    head_start: Edge | None
    cards: Edge | None
    play: Edge | None
    #: The play went against the cards.
    won_back: bool


class Chances(Model, frozen=True):
    """A mover's: on the chart after their move, and as the better move would have left it."""

    left: float
    could: float


class Decision(Model, frozen=True):
    seat: Seat
    #: The viewer's moment at which it was still to be made.
    moment: int
    view: View
    parties: tuple[Party, ...]
    rows: tuple[Row, ...]
    played: Event
    better: Hint[Move]
    #: 0 where the mistake was not one of votes.
    votes: int
    #: Of winning chance, in hundredths, where the chart knows less or more than the mover did.
    points: int
    #: Otherwise, unless the two read the same.
    chances: Chances | None


class Coaching(Model, frozen=True):
    #: None if no card was dealt.
    chart: Chart | None
    verdict: Verdict | None
    #: By seat, costliest first.
    decisions: tuple[tuple[Decision, ...], ...]


def page(report: Report, names: tuple[str, ...]) -> Coaching:
    # The deal is several moves, and one moment.
    points = list({point.moment: point for point in report.points}.values())
    by_seat = [[each for each in report.regrets if each.view.seat == n] for n in range(len(names))]
    decisions = tuple(
        tuple(_decision(each, points) for each in theirs[:MOST_SHOWN]) for theirs in by_seat
    )
    chart = _chart(points, decisions, names) if len(report.points) > len(names) else None
    return Coaching(chart, _verdict(report.split) if report.split else None, decisions)


def _chart(
    points: Sequence[Point], decisions: Sequence[Sequence[Decision]], names: tuple[str, ...]
) -> Chart:
    ends = {now.moment: now.counted for was, now in pairwise(points) if now.counted > was.counted}
    readings = [
        Reading(p.moment, tuple(map(hedged, p.chances)), ends.get(p.moment)) for p in points
    ]

    def spot(seat: Seat, moment: int, chance: float) -> Trace:
        return Trace(seat, f"M{_place(moment, chance)}h.001")

    shown = [(each.seat, each.moment + 1, each.chances) for theirs in decisions for each in theirs]
    seats, width = [Seat(n) for n in range(len(names))], len(points)
    dividers = "".join(f"M{moment + 0.5} 0V{_HEIGHT}" for moment in ends if moment < width - 1)
    return Chart(
        names=told_apart(names, ON_A_SCORE),
        box=f"0 0 {width} {_HEIGHT}",
        axes="".join(f"M0 {y}H{width}" for y in (0, _HEIGHT // 2, _HEIGHT)) + dividers,
        traces=tuple(
            Trace(n, "M" + " ".join(_place(p.moment, p.chances[n]) for p in points)) for n in seats
        ),
        dots=tuple(spot(seat, moment, points[moment].chances[seat]) for seat, moment, _ in shown),
        rings=tuple(spot(seat, moment, told.could) for seat, moment, told in shown if told),
        readings=tuple(readings),
        landmarks=tuple(each for each in readings if each.counted or not each.moment),
    )


def _place(moment: int, chance: float) -> str:
    return f"{moment + 0.5} {_HEIGHT * (1 - chance):.1f}"


def _verdict(split: Split) -> Verdict:
    def edge(votes: int) -> Edge | None:
        return Edge(split.winner if votes > 0 else split.runner_up, abs(votes)) if votes else None

    return Verdict(
        winner=split.winner,
        runner_up=split.runner_up,
        margin=split.margin,
        head_start=edge(split.head_start),
        cards=edge(split.cards),
        play=edge(split.play),
        won_back=split.cards * split.play < 0,
    )


def _decision(regret: Regret, points: Sequence[Point]) -> Decision:
    view, mistake = regret.view, regret.mistake
    assert view.seat is not None
    left = points[regret.moment + 1].chances[view.seat]
    could = min(left + mistake.cost, 1 if mistake.counted else _NEARLY_SURE)
    # The chart cannot see a face-down card, and has seen what a census turned up.
    on_chart = not view.options.face_down and view.trick is not Trick.CENSUS
    differ = hedged(could) > hedged(left)
    return Decision(
        seat=view.seat,
        moment=regret.moment,
        view=view,
        parties=standing(view),
        rows=shown_rows(map(tile, view.contests), (), {}, mistake.advice.move),
        played=replace(regret.played, money=view.drawn),  # Even if it was laid face down.
        better=mistake.advice,
        votes=0 if mistake.counted else round(regret.votes),
        points=0 if on_chart else round(100 * mistake.cost),
        chances=Chances(hedged(left), hedged(could)) if on_chart and differ else None,
    )
