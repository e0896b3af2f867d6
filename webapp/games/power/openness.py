"""What a table needs to know of POWER to keep it moving without giving a hand away."""

from webapp.games.power.state import Claim, Event, Happened, State, Turn
from webapp.games.protocol import Seat


def decided_openly(state: State) -> bool:
    """Any action may be bluffed, so the choice of them tells nothing."""
    return isinstance(state.step, Turn)


def hand_changes(state: State) -> list[int]:
    """The deal, each replacement and each redeal. A Politician has seen whatever they took."""
    changes = [1] * len(state.players)
    for event in state.log:
        if event.kind in (Happened.REPLACED, Happened.REDEALT):
            changes[event.seat] += 1
    return changes


def aimed_at(state: State) -> tuple[Seat, ...]:
    """A CEO is aimed at its target, and a block at whoever it stops."""
    claim = state.step
    if not isinstance(claim, Claim) or claim.act.target is None:
        return ()
    return (claim.act.seat if claim.is_block else claim.act.target,)


def open_claim(state: State) -> tuple[Seat, bool] | None:
    claim = state.step
    if not isinstance(claim, Claim):
        return None
    return claim.seat, claim.character in state.players[claim.seat].hand


def is_call(event: Event) -> bool:
    return event.kind in (Happened.CALLED_TRUTH, Happened.CALLED_BLUFF)
