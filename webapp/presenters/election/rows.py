"""The ten rows: what lies in each, what a tap on it does, and what has just happened there."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from webapp.games.election.cards import Rank, Trick
from webapp.games.election.moves import SLOTS, Place, Slot, Swap, UseTrick
from webapp.games.election.state import Event, Happened
from webapp.games.election.view import View
from webapp.games.protocol import Seat
from webapp.presenters.election.tiles import Tile
from webapp.presenters.parts import Control, Forms, Model


class Tap(Model, frozen=True):
    control: Control
    #: It is ticked along with another row, not chosen alone.
    paired: bool = False
    #: The card that a pivot would move from here.
    moves: Rank | None = None
    #: It is the only place left, so confirming is all there is to do.
    chosen: bool = False


class Row(Model, frozen=True):
    tile: Tile
    tap: Tap | None
    advised: bool
    #: The row that its vote card has just come from.
    swapped_from: Slot | None
    #: Who has just laid a card here, or moved one by a pivot.
    laid_by: Seat | None
    #: A trick has just changed its vote card, or marked it.
    tricked: bool
    #: The game hangs on the card that lies face down here.
    at_stake: bool = False


def shown_rows(
    tiles: Iterable[Tile], latest: Sequence[Event], taps: Mapping[Slot, Tap], advice: object = None
) -> tuple[Row, ...]:
    came_from: dict[Slot, Slot] = {}
    laid: dict[Slot, Seat | None] = {}
    tricked: list[Slot] = []
    for event in latest:
        if event.kind is Happened.LAID or event.trick is Trick.PIVOT:
            laid |= dict.fromkeys(event.slots, event.seat)
        elif event.kind is Happened.USED_TRICK:
            tricked += event.slots
    if latest and latest[-1].kind is Happened.SWAPPED:
        came_from = dict(zip(latest[-1].slots, reversed(latest[-1].slots), strict=True))
    advised = _slots_of(advice)
    return tuple(
        [
            Row(tile, taps.get(n), n in advised, came_from.get(n), laid.get(n), n in tricked)
            for n, tile in zip(SLOTS, tiles, strict=False)
        ]
    )


def taps_for(view: View, forms: Forms, seat: Seat) -> dict[Slot, Tap]:
    if view.joker:
        return {slot: Tap(forms.word("slot", str(slot)), paired=True) for slot in SLOTS}
    if view.trick is Trick.PIVOT:
        slots = {slot for move in view.legal for slot in _slots_of(move)}
        return {
            slot: Tap(forms.word("slot", str(slot)), True, view.contests[slot].money[seat])
            for slot in slots
        }
    if view.trick:
        return {slot: Tap(forms.move(str(move))) for move in view.legal for slot in _slots_of(move)}
    places = _places(seat, forms.wanted)
    free = [move.slot for move in view.legal if isinstance(move, Place)]
    if len(free) == 1:
        return {slot: Tap(places[slot].control, chosen=True) for slot in free}
    return {slot: places[slot] for slot in free}


@lru_cache(maxsize=64)
def _places(seat: Seat, wanted: str) -> tuple[Tap, ...]:
    moves = (str(Place(seat, slot)) for slot in SLOTS)
    return tuple(Tap(Control("move", move, move == wanted)) for move in moves)


def _slots_of(move: object) -> tuple[Slot, ...]:
    match move:
        case Place(slot=slot):
            return (slot,)
        case Swap(low=low, high=high):
            return low, high
        case UseTrick(slots=slots):
            return slots
    return ()
