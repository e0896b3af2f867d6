"""POWER once it is over: who told the truth, and the table with every card face up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from webapp.games.power.moves import Character
from webapp.games.power.state import Cards, Event, Happened, State
from webapp.games.protocol import Seat


@dataclass(frozen=True, slots=True)
class Call:
    seat: Seat
    #: The caller had a single card to risk.
    on_last_card: bool
    #: The claimant had a single card to lose.
    at_last_card: bool


@dataclass(frozen=True, slots=True)
class Verdict:
    """A claim, and what lay behind it."""

    seat: Seat
    character: Character
    target: Seat | None
    true: bool
    #: A claim that was still open when the game was stopped neither stood nor was called.
    stood: bool = False
    call: Call | None = None


@dataclass(frozen=True, slots=True)
class Recap:
    claims: tuple[Verdict, ...]
    #: Who had the most bluffs stand, and how many that was.
    best_liars: tuple[Seat, ...]
    got_away_with: int
    #: The caught bluff with the most riding on it; of equals, the latest.
    best_call: Verdict | None
    #: What each seat still held at the end.
    last_hands: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class Revealed:
    hands: tuple[Cards, ...]
    deck: Cards


def recap(history: Iterable[State]) -> Recap:
    claims: list[Verdict] = []
    told = 0
    for state in history:  # Not kept, since each state has its own copy of the log.
        for event in state.log[told - state.set_aside :]:
            _judge(event, state, claims)
        told = state.events_so_far
    unnoticed = Counter(claim.seat for claim in claims if claim.stood and not claim.true)
    most = max(unnoticed.values(), default=0)
    caught = [claim for claim in reversed(claims) if claim.call and not claim.true]
    return Recap(
        claims=tuple(claims),
        best_liars=tuple(sorted(seat for seat, count in unnoticed.items() if count == most)),
        got_away_with=most,
        best_call=max(caught, key=_stakes, default=None),
        last_hands=reveal(state).hands,
    )


def reveal(state: State) -> Revealed:
    return Revealed(tuple(player.hand for player in state.players), state.deck)


def _judge(event: Event, state: State, claims: list[Verdict]) -> None:
    match event.kind:
        case Happened.ACTED | Happened.CLAIMED_BLOCK if event.character:
            true = event.character in state.players[event.seat].hand
            claims.append(Verdict(event.seat, event.character, event.other, true))
        case Happened.STOOD:
            claims[-1] = replace(claims[-1], stood=True)
        case Happened.CALLED_TRUTH | Happened.CALLED_BLUFF:
            claims[-1] = _called(claims[-1], event, state)


def _called(claim: Verdict, call: Event, state: State) -> Verdict:
    caller, claimant = state.players[call.seat], state.players[claim.seat]
    return replace(claim, call=Call(call.seat, bool(caller.dead), bool(claimant.dead)))


def _stakes(claim: Verdict) -> tuple[bool, ...]:
    """Nerve counts most, then a knockout, then stopping an attack or a block."""
    call = claim.call
    return (call.on_last_card, call.at_last_card, claim.target is not None) if call else ()
