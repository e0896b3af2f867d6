"""POWER once it is over: who told the truth, and the table with every card face up."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from webapp.games.power.moves import Character
from webapp.games.power.state import Cards, Event, Happened, State
from webapp.games.protocol import Bluff, Bluffing, Habits, Seat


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
    for state, events in _news(history):
        for event in events:
            _judge(event, state, claims)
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


def bluffing(history: Iterable[State]) -> Bluffing:
    claims: list[Verdict] = []
    unnoticed: list[Bluff] = []
    for state, events in _news(history):
        for event in events:
            _judge(event, state, claims)
            if event.kind is Happened.STOOD and not claims[-1].true:
                unnoticed.append(_bluff(claims[-1], state))
    habits = tuple(_habits(Seat(seat), claims) for seat in range(len(state.players)))
    return Bluffing(habits, max(reversed(unnoticed), key=lambda each: each.nerve, default=None))


def reveal(state: State) -> Revealed:
    return Revealed(tuple(player.hand for player in state.players), state.deck)


def _news(history: Iterable[State]) -> Iterator[tuple[State, tuple[Event, ...]]]:
    """Each state, with what has just happened. None is kept, since each has its own log."""
    told = 0
    for state in history:
        yield state, state.log[told - state.set_aside :]
        told = state.events_so_far


def _bluff(claim: Verdict, state: State) -> Bluff:
    """Risking a last card counts most, then each copy that lay face up, then an attack or block."""
    all_in = bool(state.players[claim.seat].dead)
    face_up = sum(player.dead.count(claim.character) for player in state.players)
    nerve = 100 * all_in + 10 * face_up + (claim.target is not None)
    return Bluff(claim.seat, str(claim.character), all_in, nerve)


def _habits(seat: Seat, claims: list[Verdict]) -> Habits:
    made = [claim.true for claim in claims if claim.seat == seat]
    called = [claim.true for claim in claims if claim.call and claim.call.seat == seat]
    return Habits(len(made), made.count(False), len(called), called.count(False))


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
