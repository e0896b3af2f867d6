"""Answering a dirty trick, with what it would do to each row. The player's own view says that."""

from collections import defaultdict

from webapp.games.election.cards import Rank, Trick
from webapp.games.election.moves import Keep, Slot, UseTrick
from webapp.games.election.view import SeenContest, View
from webapp.games.protocol import Seat
from webapp.presenters.election.tiles import Standing, tile
from webapp.presenters.parts import Control, Forms, Model


class Prospect(Model, frozen=True):
    standing: Standing
    leader: Seat | None
    mine: bool
    #: For a pivot: the other rows that would bring this about.
    partners: tuple[Slot, ...]


class Preview(Model, frozen=True):
    """One row after the trick."""

    slot: Slot
    vote: Rank
    worth: int
    lowest_wins: bool
    #: What the player's card there would count as, if it has been laid.
    counts_as: int | None
    prospects: tuple[Prospect, ...]


class Offer(Model, frozen=True):
    seat: Seat
    trick: Trick
    #: Empty when the trick cannot be used.
    previews: tuple[Preview, ...]
    #: For a pivot, whose rows send only their slots.
    verb: Control | None
    keep: Control


def offer(view: View, forms: Forms, seat: Seat, trick: Trick) -> Offer:
    afters: dict[Slot, list[tuple[SeenContest, tuple[Slot, ...]]]] = defaultdict(list)
    for move in [move for move in view.legal if isinstance(move, UseTrick)]:
        for slot, before, after in view.preview(move):
            afters[slot].append((after or before, tuple(set(move.slots) - {slot})))
    previews = tuple(_preview(slot, seat, afters[slot]) for slot in sorted(afters))
    verb = forms.move(f"{seat} {trick}") if trick is Trick.PIVOT else None
    return Offer(seat, trick, previews, verb, forms.move(str(Keep(seat))))


def _preview(slot: Slot, seat: Seat, afters: list[tuple[SeenContest, tuple[Slot, ...]]]) -> Preview:
    """A pivot has up to 45 uses, so those that leave this row the same way are told once."""
    partners: dict[tuple[Standing, Seat | None], tuple[Slot, ...]] = defaultdict(tuple)
    for after, others in afters:
        # A lone card leads its row, but that says nothing while it lies face down.
        outlook = (tile(after).standing, after.leader) if after.all_seen else (Standing.OPEN, None)
        partners[outlook] += others
    prospects = tuple(
        Prospect(standing, leader, leader == seat, slots)
        for (standing, leader), slots in partners.items()
    )
    row, _ = afters[0]
    return Preview(slot, row.vote, row.worth, row.markers.lowest_wins, row.ranks[seat], prospects)
