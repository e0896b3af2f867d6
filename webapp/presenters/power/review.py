"""POWER once it is over: one moment with every card face up, and the recap."""

from collections import Counter
from enum import StrEnum, auto

from webapp.games.power.moves import Character, Swap
from webapp.games.power.recap import Recap, Verdict, with_stand_ins
from webapp.games.power.state import Cards, Event, Happened
from webapp.games.power.view import SeenPlayer, View
from webapp.games.protocol import Minded, Seat
from webapp.games.review import Moment
from webapp.presenters.parts import Model, Occasion

_CLAIMS = (Happened.ACTED, Happened.CLAIMED_BLOCK)
_PLACES_FOR_LIES, _PLACES_ON_A_TV = 6, 10


class OpenHand(Model, frozen=True):
    seat: Seat
    player: SeenPlayer
    cards: Cards
    moved: bool


class FaceUp(Model, frozen=True):
    view: View
    hands: tuple[OpenHand, ...]
    deck: tuple[tuple[Character, int], ...]
    #: Who did not call a claim, which the table's own story leaves unsaid.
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
    claims: tuple[tuple[Verdict, Fate], ...]
    truths: int
    lies: int
    best_liars: tuple[Seat, ...]
    got_away_with: int
    best_call: Verdict | None


class Lie(Model, frozen=True):
    seat: Seat
    #: A bot told it, while it was playing for the seat's person.
    by_bot: bool
    character: Character
    times: int


class Showdown(Model, frozen=True):
    #: The winner's, if there is one.
    hand: Cards
    #: Those that nobody called: the winner's first, and then the most often told.
    lies: tuple[Lie, ...]
    #: How many others there was no place for.
    more: int
    any_lies: bool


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


def recap(recap: Recap, _names: tuple[str, ...], minded: Minded) -> Reckoning:
    recap = with_stand_ins(recap, minded)
    truths = sum(claim.true for claim in recap.claims)
    return Reckoning(
        claims=tuple((claim, _fate(claim)) for claim in recap.claims),
        truths=truths,
        lies=len(recap.claims) - truths,
        best_liars=recap.best_liars,
        got_away_with=recap.got_away_with,
        best_call=recap.best_call,
    )


def showdown(recap: Recap, occasion: Occasion) -> Showdown:
    seats, winners = len(recap.last_hands), occasion.winners
    told = [each for each in with_stand_ins(recap, occasion.minded).claims if not each.true]
    uncalled = Counter((each.seat, each.character) for each in told if each.stood)
    lies = [
        Lie(Seat(seat % seats), seat >= seats, character, times)
        for (seat, character), times in uncalled.most_common()
    ]
    lies.sort(key=lambda lie: lie.seat not in winners)
    places = _PLACES_ON_A_TV if occasion.on_tv else _PLACES_FOR_LIES
    shown = places if len(lies) <= places else places - 1
    return Showdown(
        hand=recap.last_hands[winners[0]] if len(winners) == 1 else (),
        lies=tuple(lies[:shown]),
        more=sum(lie.times for lie in lies[shown:]),
        any_lies=bool(told),
    )


def _fate(claim: Verdict) -> Fate:
    if claim.call:
        return Fate.WRONGLY_CALLED if claim.true else Fate.CAUGHT
    if claim.stood:
        return Fate.BELIEVED if claim.true else Fate.GOT_AWAY
    return Fate.UNANSWERED
