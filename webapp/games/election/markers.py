"""Who takes a row and what it is worth, given the markers that dirty tricks have left on it."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.games.election.cards import Rank, Trick
from webapp.games.protocol import Seat

ENDORSEMENT_RANKS = 3

#: A row's money cards, by seat.
Money = Sequence[Rank | None]


class Marker(NamedTuple):
    """A rally, scandal or endorsement, and who played it."""

    trick: Trick
    seat: Seat


class Markers(tuple[Marker, ...]):
    """A row's markers, oldest first. With none, these are the classic rules."""

    __slots__ = ()

    def of(self, trick: Trick) -> tuple[Marker, ...]:
        return tuple(marker for marker in self if marker.trick == trick)

    def plus(self, marker: Marker) -> "Markers":
        return Markers((*self, marker))

    @property
    def multiplier(self) -> int:
        """Each rally makes the row worth its vote card once more."""
        return 1 + len(self.of(Trick.RALLY)) if self else 1

    @property
    def lowest_wins(self) -> bool:
        """A scandal gives the row to the lowest card, and a second one undoes the first."""
        return bool(self) and len(self.of(Trick.SCANDAL)) % 2 == 1

    def boost(self, seat: int) -> int:
        """An endorsement makes its player's card count three ranks higher."""
        return ENDORSEMENT_RANKS if (Trick.ENDORSEMENT, seat) in self else 0

    def ranks(self, money: Money) -> tuple[int | None, ...]:
        """What each card counts as, from 2 to 17."""
        return tuple(card and card + self.boost(seat) for seat, card in enumerate(money))

    def best_first(self, money: Money) -> list[tuple[int, Seat]]:
        """What each card that has been laid counts as, and whose it is."""
        laid = [(rank, Seat(seat)) for seat, rank in enumerate(self.ranks(money)) if rank]
        return sorted(laid, reverse=not self.lowest_wins)

    def leader(self, money: Money) -> Seat | None:
        """Who has the single best card. If the best is tied, nobody has."""
        match self.best_first(money):
            case [(best, _), (second, _), *_] if best == second:
                return None
            case [(_, seat), *_]:
                return seat
        return None

    def that_matter(self, money: Money) -> "Markers":
        """Those that changed who takes the row, or how many votes they take."""
        leader = self.leader(money)
        matter = [] if leader is None else [*self.of(Trick.RALLY)]
        if leader != NO_MARKERS.leader(money):
            scandal = self.of(Trick.SCANDAL)[-1:] if self.lowest_wins else ()
            in_force = [*scandal, *self.of(Trick.ENDORSEMENT)]
            needed = [each for each in in_force if self._without(each).leader(money) != leader]
            matter += needed or in_force  # Either of two may have been enough alone.
        return Markers(marker for marker in self if marker in matter)

    def _without(self, marker: Marker) -> "Markers":
        return Markers(each for each in self if each != marker)


NO_MARKERS = Markers()
