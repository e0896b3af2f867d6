"""Answering a joker, with what each swap would do to the votes that the parties lead."""

from webapp.games.election.moves import SLOTS, Keep, Slot
from webapp.games.election.view import View
from webapp.games.protocol import Seat
from webapp.presenters.election.scores import votes_ahead
from webapp.presenters.parts import Control, Forms, Model


class Swing(Model, frozen=True):
    seat: Seat
    now: int
    #: For a row that it leads: its votes after a swap with each other row, if they would change.
    after: tuple[tuple[Slot, tuple[int | None, ...]], ...]


class Joker(Model, frozen=True):
    seat: Seat
    swap: Control
    keep: Control
    #: Empty in a secret ballot.
    swings: tuple[Swing, ...]


def joker(view: View, forms: Forms, seat: Seat) -> Joker:
    swings = () if view.options.face_down else tuple(_swing(view, each) for each in view.seats)
    return Joker(seat, forms.move(f"{seat} swap"), forms.move(str(Keep(seat))), swings)


def _swing(view: View, seat: Seat) -> Swing:
    """There are 45 swaps, so each is told once, and only to a party that leads one of its rows."""
    now = votes_ahead(view.contests, len(view.seats))[seat]
    led = [slot for slot in SLOTS if view.contests[slot].leader == seat]

    def after(slot: Slot, other: Slot) -> int | None:
        if other in led and other <= slot:
            return None
        votes = _ahead_after(view, slot, other)[seat]
        return None if votes == now else votes

    rows = ((slot, tuple(after(slot, other) for other in SLOTS)) for slot in led)
    return Swing(seat, now, tuple(row for row in rows if set(row[1]) != {None}))


def _ahead_after(view: View, slot: Slot, other: Slot) -> list[int]:
    rows = list(view.contests)
    one, another = rows[slot], rows[other]
    rows[slot], rows[other] = one._replace(vote=another.vote), another._replace(vote=one.vote)
    return votes_ahead(rows, len(view.seats))
