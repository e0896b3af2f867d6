"""The one habit that easy and medium each have: a kind of row that they give up without a fight."""

from webapp.games.election.bots.spots import MIDDLE_RANK, Spot, by_pull, free_spots, mover
from webapp.games.election.cards import Rank
from webapp.games.election.moves import Slot
from webapp.games.election.state import Happened
from webapp.games.election.view import View
from webapp.games.protocol import Seat

FEARED = Rank.SEVEN


def led_by_a_seven(view: View) -> set[Slot]:
    return {spot.slot for spot in free_spots(view) if spot.theirs is FEARED}


def first_choices(view: View) -> dict[Seat | None, Slot]:
    """Where each seat laid its first card of this round."""
    laid = [each for each in view.log if each.kind is Happened.LAID and each.round == view.round]
    return {each.seat: each.slots[0] for each in reversed(laid)}


def chosen_first_by_rivals(view: View) -> set[Slot]:
    return {slot for seat, slot in first_choices(view).items() if seat != mover(view)}


def giving_up(view: View, card: Rank, rows: set[Slot]) -> list[Spot]:
    """What is left to choose from: a low card is thrown at those rows, and a high one kept off."""
    free = free_spots(view)
    given_up = [spot for spot in free if spot.slot in rows and not spot.lowest_wins]
    lost = [spot for spot in given_up if not spot.beaten_by(card)]
    if lost and card < MIDDLE_RANK:
        return by_pull(lost)[-1:]
    return [spot for spot in free if spot not in given_up] or lost or free
