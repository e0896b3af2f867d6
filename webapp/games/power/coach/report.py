"""A game of POWER, gathered: who played better, each player's worst decisions, and their habits."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from webapp.games.coaching import Step
from webapp.games.power import rules
from webapp.games.power.coach import calls
from webapp.games.power.coach.calls import Answered
from webapp.games.power.coach.decisions import Decision, Kind, decision
from webapp.games.power.state import Happened, State, Turn
from webapp.games.protocol import Seat

COSTLIEST = 3
#: One player played better than another if their mistakes cost this much less.
BETTER_PLAY = 0.05
#: A kind of mistake is a habit once it is made this often.
HABIT = 2


class Decider(StrEnum):
    SKILL = auto()
    LUCK = auto()
    EVEN_PLAY = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    decider: Decider
    winner: Seat
    #: The last to go out.
    runner_up: Seat
    #: What the mistakes of each cost in all.
    winner_lost: float
    runner_up_lost: float

    @property
    def reads_as_chance(self) -> bool:
        """A chance that is won back can be lost again, so a long game's sum can pass 1."""
        return max(self.winner_lost, self.runner_up_lost) <= 1


@dataclass(frozen=True, slots=True)
class Habit:
    """A mistake that was repeated or, with `out_of`, just how often a player bluffed or called."""

    kind: Kind
    times: int
    out_of: int | None = None


@dataclass(frozen=True, slots=True)
class Report:
    #: None unless the game was played to its end.
    verdict: Verdict | None
    #: Every mistake, and every risk that cost a card; costliest first, and then latest.
    regrets: tuple[Decision, ...]
    habits: dict[Seat, Habit]
    claims: tuple[Answered, ...]

    def costliest(self, seat: Seat) -> list[Decision]:
        """The last risk that cost a card is always told, since that is what a loser asks about."""
        theirs = [each for each in self.regrets if each.seat == seat]
        last = max((each.number for each in theirs if each.backfired), default=None)
        told = sorted(theirs, key=lambda each: each.number != last)[:COSTLIEST]
        return sorted(told, key=lambda each: -each.cost)


def study(steps: Iterable[Step]) -> Report:
    claims: list[Answered] = []
    made: list[Decision] = []
    end: State | None = None
    for step in steps:
        end = step.after
        calls.note(step, claims)
        if judged := decision(step):
            if judged.events[0].kind is Happened.CALLED_BLUFF:
                at = max(at for at, each in enumerate(made) if each.kind is Kind.BLUFF)
                made[at] = replace(made[at], backfired=True)
            made.append(judged)
    regrets = [each for each in reversed(made) if each.mistake or each.backfired]
    seats = {each.seat for each in made}
    return Report(
        verdict=_verdict(end, regrets) if end and rules.winners(end) else None,
        regrets=tuple(sorted(regrets, key=lambda each: -each.cost)),
        habits={seat: _habit([each for each in made if each.seat == seat]) for seat in seats},
        claims=tuple(claims),
    )


def _verdict(end: State, regrets: Sequence[Decision]) -> Verdict:
    (winner,), runner_up = rules.winners(end), end.log[-1].seat
    won, lost = (
        sum(each.cost for each in regrets if each.seat == seat and each.mistake)
        for seat in (winner, runner_up)
    )
    if abs(won - lost) < BETTER_PLAY:
        return Verdict(Decider.EVEN_PLAY, winner, runner_up, won, lost)
    return Verdict(Decider.SKILL if won < lost else Decider.LUCK, winner, runner_up, won, lost)


def _habit(made: Sequence[Decision]) -> Habit:
    mistakes = Counter(each.kind for each in made if each.mistake and each.kind is not Kind.OTHER)
    for kind, times in mistakes.most_common(1):
        if times >= HABIT:
            return Habit(kind, times)
    turns = [each.kind is Kind.BLUFF for each in made if isinstance(each.view.step, Turn)]
    answers = [each.kind is Kind.CALL for each in made if each.kind in (Kind.CALL, Kind.ALLOW)]
    kind, chances = (Kind.CALL, answers) if len(answers) > len(turns) else (Kind.BLUFF, turns)
    return Habit(kind, sum(chances), out_of=len(chances))


def summary(report: Report) -> dict[str, object]:
    return {
        "regrets": [
            {"move": each.number, "better": str(each.better), "cost": each.cost}
            for each in report.regrets
            if each.mistake
        ],
        "calls": [
            {
                "move": answer.number,
                "seat": answer.seat,
                "called": answer.called,
                "claimant": claim.seat,
                "character": claim.character,
                "odds": answer.odds,
                "impossible": answer.odds == 1,
                "bluff": not claim.true,
            }
            for claim in report.claims
            for answer in claim.answers
        ],
    }
