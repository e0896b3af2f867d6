"""One decision, beside what the hard bot would have done with the same view."""

from dataclasses import dataclass
from enum import StrEnum, auto

from webapp.games.coaching import Step
from webapp.games.power.bots import certainties, stalemate
from webapp.games.power.bots.expert import judge
from webapp.games.power.moves import Act, Character, Move, Say, Word
from webapp.games.power.state import Claim, Event, Happened, State
from webapp.games.power.view import View, view
from webapp.games.protocol import Seat

#: A mistake costs this much of an even share of the win. The estimates are too rough for less.
MISTAKE = 0.14


class Kind(StrEnum):
    CALL = auto()
    ALLOW = auto()
    BLUFF = auto()
    #: An honest move, where the hard bot would have bluffed.
    CAUTION = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Decision:
    #: The move's number in the record, and the viewer's moment just before it.
    number: int
    moment: int
    seat: Seat
    view: View
    played: Move
    kind: Kind
    #: What the table saw of it.
    events: tuple[Event, ...]
    #: None if the hard bot might have done the same.
    better: Move | None
    #: How much more chance of winning `better` would have left.
    cost: float
    #: A bluff that was caught, or a needless wrong call with no Lawyer. `cost` ignores it.
    backfired: bool

    @property
    def mistake(self) -> bool:
        return self.cost >= MISTAKE / len(self.view.living)


def decision(step: Step) -> Decision | None:
    """None where there was nothing to decide."""
    before: State = step.before
    move, seat = step.move, step.move.seat
    if seat is None or len((seen := view(before, seat)).legal) == 1:
        return None
    judgement, events = judge(seen), step.after.log[len(before.log) :]
    # In a stalemate the hard bot, too, leaves its usual ways.
    usual = move in judgement.mix or stalemate.idle_rounds(seen) > stalemate.CALLS_AFTER
    better = None if usual else judgement.favourite
    return Decision(
        number=step.number,
        moment=step.moment - 1,
        seat=seat,
        view=seen,
        played=move,
        kind=_kind(seen, move, better),
        events=events,
        better=better,
        cost=max(0, judgement.chances[better] - judgement.chances[move]) if better else 0,
        backfired=events[0].kind is Happened.CALLED_TRUTH and _call_risks_a_card(seen),
    )


def _kind(seen: View, move: Move, better: Move | None) -> Kind:
    if isinstance(seen.step, Claim):
        return Kind.CALL if move == Say(certainties.mover(seen), Word.CALL) else Kind.ALLOW
    if _is_bluff(seen, move):
        return Kind.BLUFF
    return Kind.CAUTION if better and _is_bluff(seen, better) else Kind.OTHER


def _is_bluff(seen: View, move: Move) -> bool:
    if isinstance(move, Act):
        return move.action.claims not in (None, *seen.hand)
    blocks = isinstance(move, Say) and move.word is Word.BLOCK
    return blocks and Character.BUSINESSMAN not in seen.hand


def _call_risks_a_card(seen: View) -> bool:
    doomed = isinstance(seen.step, Claim) and certainties.is_last_chance(seen, seen.step)
    return not doomed and Character.LAWYER not in seen.hand
