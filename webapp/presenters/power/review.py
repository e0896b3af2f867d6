"""POWER once it is over: one moment with every card face up, and the recap."""

from enum import StrEnum, auto

from webapp.games.power.moves import Character, Swap
from webapp.games.power.recap import Recap, Verdict
from webapp.games.power.state import Cards, Event, Happened
from webapp.games.power.view import SeenPlayer, View
from webapp.games.protocol import Seat
from webapp.games.review import Moment
from webapp.presenters.parts import Model

_CLAIMS = (Happened.ACTED, Happened.CLAIMED_BLOCK)


class OpenHand(Model, frozen=True):
    seat: Seat
    player: SeenPlayer
    cards: Cards
    moved: bool


class FaceUp(Model, frozen=True):
    view: View
    hands: tuple[OpenHand, ...]
    deck: tuple[tuple[Character, int], ...]
    #: Who let a claim stand, which the table's own story leaves unsaid.
    allowed_by: Seat | None
    events: tuple[Event, ...]
    #: What a Politician took, if anything.
    swap: Swap | None
    #: Whether the claim was true, if this move made one.
    honest: bool | None


class Fate(StrEnum):
    WRONGLY_CALLED = auto()
    CAUGHT = auto()
    BELIEVED = auto()
    GOT_AWAY = auto()
    UNANSWERED = auto()


class Reckoning(Model, frozen=True):
    held: tuple[tuple[Seat, Cards], ...]
    claims: tuple[tuple[Verdict, Fate], ...]
    truths: int
    lies: int
    best_liars: tuple[str, ...]
    got_away_with: int
    best_call: Verdict | None


def moment(moment: Moment) -> FaceUp:
    view, move, hands = moment.view, moment.move, moment.revealed.hands
    allowed_by = honest = None
    for first in moment.events[:1]:
        if first.kind is Happened.ALLOWED:
            allowed_by = first.seat
        elif first.kind in _CLAIMS and first.character:
            honest = first.character in hands[first.seat]
    return FaceUp(
        view=view,
        hands=tuple(
            OpenHand(Seat(seat), player, hands[seat], moved=bool(move and move.seat == seat))
            for seat, player in enumerate(view.players)
        ),
        deck=tuple((card, moment.revealed.deck.count(card)) for card in Character),
        allowed_by=allowed_by,
        events=tuple(moment.events),
        swap=move if isinstance(move, Swap) else None,
        honest=honest,
    )


def recap(recap: Recap, names: tuple[str, ...]) -> Reckoning:
    truths = sum(claim.true for claim in recap.claims)
    return Reckoning(
        held=tuple((Seat(seat), hand) for seat, hand in enumerate(recap.last_hands) if hand),
        claims=tuple((claim, _fate(claim)) for claim in recap.claims),
        truths=truths,
        lies=len(recap.claims) - truths,
        best_liars=tuple(names[seat] for seat in recap.best_liars),
        got_away_with=recap.got_away_with,
        best_call=recap.best_call,
    )


def _fate(claim: Verdict) -> Fate:
    if claim.call:
        return Fate.WRONGLY_CALLED if claim.true else Fate.CAUGHT
    if claim.stood:
        return Fate.BELIEVED if claim.true else Fate.GOT_AWAY
    return Fate.UNANSWERED
