"""A whole game, studied: the chances after each move, the mistakes, and luck against play."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from webapp.games.coaching import Step
from webapp.games.election import rules
from webapp.games.election.bots.matching import shares
from webapp.games.election.bots.situation import Situation
from webapp.games.election.bots.weighing import chances
from webapp.games.election.cards import VOTE_DECK, money_deck
from webapp.games.election.coach.decisions import Mistake, judge
from webapp.games.election.moves import ShuffleMoney, ShuffleVotes
from webapp.games.election.state import Event, State
from webapp.games.election.view import View, view
from webapp.games.protocol import Seat

#: Ten vote cards that are worth what ten usually are.
_USUAL_LINE = ("AC", "2C", "4C", "5C", "6C", "8C", "9C", "TC", "JC", "QC")


@dataclass(frozen=True, slots=True)
class Point:
    moment: int
    #: How many rounds have been counted.
    counted: int
    chances: Sequence[float]


@dataclass(frozen=True, slots=True)
class Regret:
    #: The move's number in the record, and the viewer's moment just before it.
    number: int
    moment: int
    view: View
    #: What the table saw of it.
    played: Event
    votes: float
    mistake: Mistake


@dataclass(frozen=True, slots=True)
class Split:
    """The winner's margin over the runner-up, in parts that add up to it."""

    winner: Seat
    runner_up: Seat
    head_start: int
    play: int
    cards: int

    @property
    def margin(self) -> int:
        return self.head_start + self.play + self.cards


@dataclass(frozen=True, slots=True)
class Report:
    #: One for each move of the record.
    points: tuple[Point, ...]
    #: Costliest first.
    regrets: tuple[Regret, ...]
    #: None unless the game was played to its end.
    split: Split | None


def study(steps: Iterable[Step]) -> Report:
    points, regrets, split = [], [], None
    lost: dict[Seat, float] = {}
    for step in steps:
        state: State = step.after
        if (seat := step.move.seat) is not None:
            seen = view(step.before, seat)
            judged = judge(seen, step.move)
            lost[seat] = lost.get(seat, 0) + judged.votes_lost
            if mistake := judged.mistake:
                when, played = (step.number, step.moment - 1), state.log[len(seen.log)]
                regrets.append(Regret(*when, seen, played, judged.votes_lost, mistake))
        public = view(state if state.contests else _usual_deal(state), None)
        points.append(Point(step.moment, len(state.results), public_chances(public)))
        if state.finished:
            split = _split(state, lost)
    regrets.sort(key=lambda regret: -regret.mistake.cost)
    return Report(tuple(points), tuple(regrets), split)


def summary(report: Report) -> dict[str, object]:
    return {
        "chances": [list(point.chances) for point in report.points],
        "regrets": [
            {
                "move": each.number,
                "better": str(each.mistake.advice.move),
                "cost": each.mistake.cost,
            }
            for each in report.regrets
        ],
    }


def public_chances(public: View) -> Sequence[float]:
    if public.scored:  # A draw is shared.
        return shares([total == max(public.totals) for total in public.totals])
    return chances(Situation.before_the_draw(public))


def _usual_deal(shuffling: State) -> State:
    """Until the last deck is shuffled nobody has seen a card, so an average deal stands in."""
    state = rules.start(len(shuffling.seats), shuffling.options)
    votes = sorted(VOTE_DECK, key=lambda card: str(card) not in _USUAL_LINE)
    state = rules.apply(state, ShuffleVotes(tuple(votes)))
    for seat in state.seats:
        state = rules.apply(state, ShuffleMoney(seat, money_deck(state.options.tricks)))
    return state


def _split(end: State, lost: dict[Seat, float]) -> Split:
    """Play is what the decisions gave away. The rest was beyond anyone's choosing."""
    winner, runner_up, *_ = sorted(end.seats, key=lambda seat: -end.totals[seat])
    margin = end.totals[winner] - end.totals[runner_up]
    head_start = end.head_start[winner] - end.head_start[runner_up]
    play = round(lost[runner_up] - lost[winner])
    return Split(winner, runner_up, head_start, play, cards=margin - head_start - play)
