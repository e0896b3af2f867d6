"""The coach's page for a game of POWER."""

from webapp.games.power.bots.hints import explain
from webapp.games.power.coach.calls import Answered
from webapp.games.power.coach.decisions import Decision, Kind
from webapp.games.power.coach.report import Habit, Report, Verdict
from webapp.games.power.moves import Act, Move, Swap
from webapp.games.protocol import Hint, Seat
from webapp.presenters.parts import Model

_MOST_PLAYERS_UNFOLDED = 2


class Regret(Model, frozen=True):
    decision: Decision
    #: If it answered a claim: that claim, and the odds of a bluff.
    claim: Answered | None
    odds: float | None
    bluff: bool
    swap: Swap | None
    #: For a mistake: the better move.
    better: Hint[Move] | None
    #: The better target and the chosen one, if only that was wrong.
    targets: tuple[Seat, ...]


class Player(Model, frozen=True):
    habit: Habit | None
    regrets: tuple[Regret, ...]


class Coaching(Model, frozen=True):
    verdict: Verdict | None
    players: tuple[Player, ...]
    #: Only the first player's decisions start unfolded.
    crowded: bool
    claims: tuple[Answered, ...]


def page(report: Report, names: tuple[str, ...]) -> Coaching:
    def player(seat: Seat) -> Player:
        habit, costliest = report.habits.get(seat), report.costliest(seat)
        regrets = tuple(_regret(each, report) for each in costliest)
        return Player(None if habit and habit.out_of == 0 else habit, regrets)

    players = tuple(player(Seat(seat)) for seat in range(len(names)))
    return Coaching(report.verdict, players, len(names) > _MOST_PLAYERS_UNFOLDED, report.claims)


def _regret(decision: Decision, report: Report) -> Regret:
    played, better = decision.played, decision.better if decision.mistake else None
    answers = ((claim, each) for claim in report.claims for each in claim.answers)
    answered = ((claim, each.odds) for claim, each in answers if each.number == decision.number)
    claim, odds = next(answered, (None, None))
    aimed = [move for move in (better, played) if isinstance(move, Act)]
    same_action = len(aimed) == 2 and aimed[0].action is aimed[1].action
    return Regret(
        decision=decision,
        claim=claim,
        odds=odds,
        bluff=decision.kind is Kind.BLUFF,
        swap=played if isinstance(played, Swap) else None,
        better=explain(decision.view, better) if better else None,
        targets=tuple(move.target for move in aimed if same_action and move.target is not None),
    )
