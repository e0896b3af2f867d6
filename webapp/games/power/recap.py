"""POWER once it is over: who told the truth, and the table with every card face up."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from webapp.games.power.moves import Character
from webapp.games.power.state import Cards, Event, Happened, State
from webapp.games.protocol import Bluff, Bluffing, Habits, Minded, Seat


@dataclass(frozen=True, slots=True)
class Call:
    seat: Seat
    #: The caller had a single card to risk.
    on_last_card: bool
    #: The claimant had a single card to lose.
    at_last_card: bool
    #: Its place among the game's public events.
    at: int


@dataclass(frozen=True, slots=True)
class Verdict:
    """A claim, and what lay behind it."""

    seat: Seat
    character: Character
    target: Seat | None
    true: bool
    at: int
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
        for at, event in events:
            _judge(event, at, state, claims)
    return _summed_up(claims, reveal(state).hands)


def with_stand_ins(recap: Recap, minded: Minded) -> Recap:
    """What a bot did in someone's seat goes to a seat of its own: theirs, plus the seats in all."""
    seats = len(recap.last_hands)
    return _summed_up([_credited(each, minded, seats) for each in recap.claims], recap.last_hands)


def _credited(claim: Verdict, minded: Minded, seats: int) -> Verdict:
    if (call := claim.call) and minded.at(call.seat, call.at):
        claim = replace(claim, call=replace(call, seat=Seat(call.seat + seats)))
    if minded.at(claim.seat, claim.at):
        claim = replace(claim, seat=Seat(claim.seat + seats))
    return claim


def _summed_up(claims: list[Verdict], last_hands: tuple[Cards, ...]) -> Recap:
    unnoticed = Counter(claim.seat for claim in claims if claim.stood and not claim.true)
    most = max(unnoticed.values(), default=0)
    caught = [claim for claim in reversed(claims) if claim.call and not claim.true]
    return Recap(
        claims=tuple(claims),
        best_liars=tuple(sorted(seat for seat, count in unnoticed.items() if count == most)),
        got_away_with=most,
        best_call=max(caught, key=_stakes, default=None),
        last_hands=last_hands,
    )


def bluffing(history: Iterable[State], minded: Minded) -> Bluffing:
    """Leaves out what a bot did in someone's seat."""
    claims: list[Verdict] = []
    unnoticed: list[Bluff] = []
    for state, events in _news(history):
        for at, event in events:
            _judge(event, at, state, claims)
            got_away = event.kind is Happened.STOOD and not claims[-1].true
            if got_away and not minded.at(claims[-1].seat, claims[-1].at):
                unnoticed.append(_bluff(claims[-1], state))
    seats = len(state.players)
    claims = [_credited(each, minded, seats) for each in claims]
    habits = tuple(_habits(Seat(seat), claims) for seat in range(seats))
    return Bluffing(habits, max(reversed(unnoticed), key=lambda each: each.nerve, default=None))


def reveal(state: State) -> Revealed:
    return Revealed(tuple(player.hand for player in state.players), state.deck)


def _news(history: Iterable[State]) -> Iterator[tuple[State, Iterable[tuple[int, Event]]]]:
    """Each state, with what has just happened. None is kept, since each has its own log."""
    told = 0
    for state in history:
        yield state, enumerate(state.log[told - state.set_aside :], told)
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


def _judge(event: Event, at: int, state: State, claims: list[Verdict]) -> None:
    match event.kind:
        case Happened.ACTED | Happened.CLAIMED_BLOCK if event.character:
            true = event.character in state.players[event.seat].hand
            claims.append(Verdict(event.seat, event.character, event.other, true, at))
        case Happened.STOOD:
            claims[-1] = replace(claims[-1], stood=True)
        case Happened.CALLED_TRUTH | Happened.CALLED_BLUFF:
            claims[-1] = _called(claims[-1], event, at, state)


def _called(claim: Verdict, call: Event, at: int, state: State) -> Verdict:
    caller, claimant = state.players[call.seat], state.players[claim.seat]
    return replace(claim, call=Call(call.seat, bool(caller.dead), bool(claimant.dead), at))


def _stakes(claim: Verdict) -> tuple[bool, ...]:
    """Nerve counts most, then a knockout, then stopping an attack or a block."""
    call = claim.call
    return (call.on_last_card, call.at_last_card, claim.target is not None) if call else ()
