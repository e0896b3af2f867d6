"""The coach's page for a game of Election."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto
from itertools import pairwise

from webapp.games.election.bots.hints import Reason, explain
from webapp.games.election.coach.report import Point, Regret, Report, Split
from webapp.games.election.moves import Move, Place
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
_UNDERDOG = (Reason.WEAK, Reason.WEAK_ON_SMALLEST)
_LOST = (Reason.GIVES_UP, Reason.CANNOT_WIN)
#: The share of unseen cards that a card must beat to be called worth a try.
_A_FAIR_CHANCE = 0.25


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


class Contrast(StrEnum):
    """Why a card belonged on a row that it was not likely to win, rather than where it went."""

    DENIES = auto()
    BIGGER_PRIZE = auto()
    KEEPS_OPEN = auto()


class Decision(Model, frozen=True):
    seat: Seat
    #: The viewer's moment at which it was still to be made.
    moment: int
    view: View
    parties: tuple[Party, ...]
    rows: tuple[Row, ...]
    played: Event
    better: Hint[Move]
    #: The better move was found by counting the endings, so that is its reason.
    counted: bool
    votes: int
    #: The maker's chance after the better move and after their own; None if they read the same.
    fall: tuple[float, float] | None
    #: Given in place of the hint's reason.
    contrast: Contrast | None = None


class Coaching(Model, frozen=True):
    #: None if no card was dealt.
    chart: Chart | None
    verdict: Verdict | None
    #: By seat, costliest first.
    decisions: tuple[tuple[Decision, ...], ...]


def page(report: Report, names: tuple[str, ...]) -> Coaching:
    by_seat = [[each for each in report.regrets if each.view.seat == n] for n in range(len(names))]
    decisions = tuple(tuple(map(_decision, theirs[:MOST_SHOWN])) for theirs in by_seat)
    chart = _chart(report.points, decisions, names) if len(report.points) > len(names) else None
    return Coaching(chart, _verdict(report.split) if report.split else None, decisions)


def _chart(
    points: Sequence[Point], decisions: Sequence[Sequence[Decision]], names: tuple[str, ...]
) -> Chart:
    points = list({point.moment: point for point in points}.values())  # The deal is several moves.
    ends = {now.moment: now.counted for was, now in pairwise(points) if now.counted > was.counted}
    readings = [
        Reading(p.moment, tuple(map(hedged, p.chances)), ends.get(p.moment)) for p in points
    ]

    def place(moment: int, seat: int) -> str:
        return f"{moment + 0.5} {_HEIGHT * (1 - points[moment].chances[seat]):.1f}"

    seats, width = [Seat(n) for n in range(len(names))], len(points)
    dividers = "".join(f"M{moment + 0.5} 0V{_HEIGHT}" for moment in ends if moment < width - 1)
    return Chart(
        names=told_apart(names, ON_A_SCORE),
        box=f"0 0 {width} {_HEIGHT}",
        axes="".join(f"M0 {y}H{width}" for y in (0, _HEIGHT // 2, _HEIGHT)) + dividers,
        traces=tuple(Trace(n, "M" + " ".join(place(p.moment, n) for p in points)) for n in seats),
        dots=tuple(
            Trace(each.seat, f"M{place(each.moment, each.seat)}h.001")
            for theirs in decisions
            for each in theirs
        ),
        readings=tuple(readings),
        landmarks=tuple(each for each in readings if each.counted or not each.moment),
    )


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


def _decision(regret: Regret) -> Decision:
    view, mistake = regret.view, regret.mistake
    assert view.seat is not None
    could, did = hedged(mistake.chance), hedged(mistake.chance - mistake.cost)
    better = explain(view, mistake.better)
    return Decision(
        seat=view.seat,
        moment=regret.moment,
        view=view,
        parties=standing(view),
        rows=shown_rows(map(tile, view.contests), (), {}, mistake.better),
        played=replace(regret.played, money=view.drawn),  # Even if it was laid face down.
        better=better,
        counted=mistake.counted,
        votes=0 if mistake.counted else round(regret.votes),
        fall=(could, did) if could != did else None,
        contrast=_contrast(view, better, regret.played),
    )


def _contrast(view: View, better: Hint[Move], played: Event) -> Contrast | None:
    """A hint's "it loses there" is no reason to prefer that row: the row that was played is."""
    if not isinstance(better.move, Place):
        return None
    if better.reason == Reason.TIES:
        return Contrast.DENIES
    if better.reason in _UNDERDOG:
        beaten, unseen = better.facts["lower"], better.facts["unseen"]
        assert isinstance(beaten, int)
        assert isinstance(unseen, int)
        bigger = view.contests[better.move.slot].worth > view.contests[played.slots[0]].worth
        if bigger and beaten >= _A_FAIR_CHANCE * unseen:
            return Contrast.BIGGER_PRIZE
    return Contrast.KEEPS_OPEN if better.reason in _UNDERDOG + _LOST else None
