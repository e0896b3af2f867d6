"""Each call made or passed up: the odds of a bluff from that seat's view, beside the truth."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from webapp.games.coaching import Step
from webapp.games.power.bots.beliefs import Belief
from webapp.games.power.moves import Character, Say, Word
from webapp.games.power.state import Claim, State
from webapp.games.power.view import View, view
from webapp.games.protocol import Seat

#: A call is good when a bluff is likelier than not, and a long shot below these odds.
GOOD_ODDS, LONG_ODDS = 0.5, 0.2


class Remark(StrEnum):
    #: The cards that this seat had seen left no room for the claim.
    SPOTTED = auto()
    MISSED = auto()
    UNLUCKY = auto()
    LUCKY = auto()


@dataclass(frozen=True, slots=True)
class Odds:
    bluff: float
    impossible: bool


@dataclass(frozen=True, slots=True)
class Answer:
    #: The move's number in the record, and the viewer's moment just before it.
    number: int
    moment: int
    seat: Seat
    called: bool
    odds: Odds
    remark: Remark | None


@dataclass(frozen=True, slots=True)
class Answered:
    """A claim, and each answer that it got before one closed it."""

    moment: int
    seat: Seat
    character: Character
    true: bool
    answers: list[Answer]


def study(steps: Iterable[Step]) -> tuple[Answered, ...]:
    claims: list[Answered] = []
    for step in steps:
        state: State = step.before
        if not isinstance(claim := state.step, Claim):
            continue
        true = claim.character in state.players[claim.seat].hand
        if claim.undecided == state.rivals(claim.seat):
            claims.append(Answered(step.moment - 1, claim.seat, claim.character, true, []))
        seat = step.move.seat
        called, odds = step.move == Say(seat, Word.CALL), odds_of(view(state, seat), claim)
        remark = _remark(called, odds, true)
        claims[-1].answers.append(Answer(step.number, step.moment - 1, seat, called, odds, remark))
    return tuple(claims)


def odds_of(seen: View, claim: Claim) -> Odds:
    """The hard bot's belief, in which only a certainty rules a hand out."""
    holds = Belief.about(seen, claim.seat).holds(claim.character)
    return Odds(bluff=max(0.0, 1 - holds), impossible=not holds)


def summary(claims: tuple[Answered, ...]) -> dict[str, object]:
    return {
        "calls": [
            {
                "move": answer.number,
                "seat": answer.seat,
                "called": answer.called,
                "claimant": claim.seat,
                "character": claim.character,
                "odds": answer.odds.bluff,
                "impossible": answer.odds.impossible,
                "bluff": not claim.true,
            }
            for claim in claims
            for answer in claim.answers
        ]
    }


def _remark(called: bool, odds: Odds, true: bool) -> Remark | None:
    if odds.impossible:
        return Remark.SPOTTED if called else Remark.MISSED
    if called and true and odds.bluff > GOOD_ODDS:
        return Remark.UNLUCKY
    if called and not true and odds.bluff < LONG_ODDS:
        return Remark.LUCKY
    return None
