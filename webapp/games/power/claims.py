"""What the table remembers of each player: all of it from public events."""

from collections import Counter
from typing import NamedTuple

from webapp.games.power.moves import Character
from webapp.games.power.state import NEW_CARDS, Happened
from webapp.games.power.view import View

_CLAIMING = (Happened.ACTED, Happened.CLAIMED_BLOCK)
_DEFENDING = (Happened.BLOCKED, Happened.SHOWED_LAWYER)
# A Politician may have swapped, so what they claimed before says no more.
_CHANGING = (*NEW_CARDS, Happened.FLIPPED)


class Remembered(NamedTuple):
    character: Character
    claims: int
    #: The table has seen the card itself.
    shown: bool


def remembered(view: View) -> tuple[tuple[Remembered, ...], ...]:
    """By seat: what it has claimed and shown since its cards last changed."""
    claims: Counter[tuple[int, Character]] = Counter()
    shown: set[tuple[int, Character]] = set()
    unchanged = set(view.living)
    for event in reversed(view.log):
        kind, card = event.kind, event.character
        if kind in _CHANGING:
            unchanged.discard(event.seat)
            if not unchanged:
                break
        elif card is None:
            continue
        elif kind is Happened.CALLED_TRUTH and event.other is not None and event.other in unchanged:
            shown.add((event.other, card))
        elif event.seat not in unchanged:
            continue
        elif kind in _CLAIMING:
            claims[event.seat, card] += 1
        elif kind in _DEFENDING and not (kind is Happened.BLOCKED and view.options.bluff_blocks):
            shown.add((event.seat, card))
    by_seat: list[list[Remembered]] = [[] for _ in view.players]
    for seat, card in sorted({*claims, *shown}):
        by_seat[seat].append(Remembered(card, claims[seat, card], (seat, card) in shown))
    return tuple(map(tuple, by_seat))
