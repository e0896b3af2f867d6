"""Each call made or passed up: the odds of a bluff from that seat's view, beside the truth."""

from dataclasses import dataclass
from enum import StrEnum, auto

from webapp.games.coaching import Step
from webapp.games.power.bots.odds import bluff_odds
from webapp.games.power.moves import Character, Say, Word
from webapp.games.power.state import Claim, State
from webapp.games.power.view import view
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
class Answer:
    #: The move's number in the record.
    number: int
    seat: Seat
    called: bool
    odds: float
    remark: Remark | None


@dataclass(frozen=True, slots=True)
class Answered:
    """A claim, and each answer that it got before one closed it."""

    moment: int
    seat: Seat
    character: Character
    true: bool
    answers: list[Answer]


def note(step: Step, claims: list[Answered]) -> None:
    """Add this move to `claims`, if it answers one."""
    state: State = step.before
    if not isinstance(claim := state.step, Claim):
        return
    true = claim.character in state.players[claim.seat].hand
    if claim.undecided == state.rivals(claim.seat):
        claims.append(Answered(step.moment - 1, claim.seat, claim.character, true, []))
    seat = step.move.seat
    called, odds = step.move == Say(seat, Word.CALL), bluff_odds(view(state, seat), claim)
    claims[-1].answers.append(Answer(step.number, seat, called, odds, _remark(called, odds, true)))


def _remark(called: bool, odds: float, true: bool) -> Remark | None:
    if odds == 1:
        return Remark.SPOTTED if called else Remark.MISSED
    if called and true and odds > GOOD_ODDS:
        return Remark.UNLUCKY
    if called and not true and odds < LONG_ODDS:
        return Remark.LUCKY
    return None
