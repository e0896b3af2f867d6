"""The ten rows: what lies in each, what a tap on it does, and what has just happened there."""

from collections.abc import Iterable, Mapping, Sequence

from webapp.games.election.moves import SLOTS, Place, Slot, Swap
from webapp.games.election.state import Event, Happened
from webapp.games.election.view import View
from webapp.games.protocol import Seat
from webapp.presenters.election.tiles import Tile
from webapp.presenters.parts import Control, Forms, Model


class Row(Model, frozen=True):
    tile: Tile
    control: Control | None
    #: It is ticked along with another row, not chosen alone.
    paired: bool
    advised: bool
    #: The row that its vote card has just come from.
    swapped_from: Slot | None
    #: Who laid the last card, if it was here.
    laid_by: Seat | None


def shown_rows(
    tiles: Iterable[Tile],
    latest: Sequence[Event],
    controls: Mapping[Slot, Control] | None = None,
    paired: bool = False,
    advice: object = None,
) -> tuple[Row, ...]:
    swapped = latest[-1].slots if latest and latest[-1].kind is Happened.SWAPPED else ()
    came_from = dict(zip(swapped, reversed(swapped), strict=True))
    laid = {event.slots[0]: event.seat for event in latest if event.kind is Happened.LAID}
    advised, control = _slots_of(advice), (controls or {}).get
    return tuple(
        [
            Row(tile, control(slot), paired, slot in advised, came_from.get(slot), laid.get(slot))
            for slot, tile in zip(SLOTS, tiles, strict=False)
        ]
    )


def controls(view: View, forms: Forms) -> dict[Slot, Control]:
    if view.joker:
        return {slot: forms.word("slot", str(slot)) for slot in SLOTS}
    return {move.slot: forms.move(str(move)) for move in view.legal if isinstance(move, Place)}


def _slots_of(move: object) -> tuple[Slot, ...]:
    match move:
        case Place(slot=slot):
            return (slot,)
        case Swap(low=low, high=high):
            return low, high
    return ()
