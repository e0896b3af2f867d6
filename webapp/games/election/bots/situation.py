"""A game between two draws, as far as one viewer knows it. A move is weighed by what it leaves."""

from dataclasses import dataclass, replace
from typing import Self

from webapp.games.election.bots.matching import RANKS, ByRank, shares
from webapp.games.election.cards import Rank
from webapp.games.election.moves import SLOTS, Move, Place, Slot, Swap, UseTrick
from webapp.games.election.state import next_in, put
from webapp.games.election.view import SeenContest, View, seen_row
from webapp.games.protocol import Seat


@dataclass(frozen=True, slots=True)
class Situation:
    #: For what a move leaves as it was: the options, the totals, the order and the past.
    view: View
    rows: tuple[SeenContest, ...]
    #: Who draws next.
    turn: Seat
    #: By seat: how many of each rank the viewer has not seen, and the jokers and tricks to come.
    unseen: tuple[tuple[int, ...], ...]
    jokers: tuple[int, ...]
    tricks: tuple[int, ...]

    @classmethod
    def of(cls, view: View) -> Self:
        """Leaving aside whatever the player to move has drawn."""
        assert view.turn is not None
        decks = [view.unseen_money(seat) for seat in view.seats]
        unseen = tuple(tuple([deck[rank] for rank in RANKS]) for deck in decks)
        jokers = tuple(map(view.jokers_left, view.seats))
        tricks = tuple(len(view.tricks_left(seat)) for seat in view.seats)
        return cls(view, view.contests, view.turn, unseen, jokers, tricks)

    @classmethod
    def before_the_draw(cls, view: View) -> Self:
        """As the last move left the table. A joker or a trick since drawn is back in its deck."""
        now = cls.of(view)
        jokers = put(now.jokers, now.turn, now.jokers[now.turn] + view.joker)
        tricks = put(now.tricks, now.turn, now.tricks[now.turn] + bool(view.trick))
        return replace(now, jokers=jokers, tricks=tricks)

    @property
    def decks(self) -> list[ByRank]:
        """By seat, the chance that a card which the viewer has not seen is of each rank."""
        return list(map(shares, self.unseen))

    @property
    def classic(self) -> bool:
        """Two players, face up, with no tricks."""
        options = self.view.options
        return len(self.unseen) == 2 and not (options.face_down or options.tricks)

    def free(self, seat: Seat) -> list[Slot]:
        return [slot for slot in SLOTS if not self.rows[slot].laid[seat]]

    def upset_rates(self, seat: Seat) -> tuple[float, float]:
        """How many jokers, and how many tricks, a seat can expect for each card that it lays."""
        cards = sum(self.unseen[seat]) + 1
        return self.jokers[seat] / cards, self.tricks[seat] / cards

    def after(self, move: Move) -> "Situation":
        """One of the viewer's legal moves. A census leaves its row as it was: see `with_vote`."""
        rows, turn = self.rows, self.turn
        match move:
            case Place(seat, slot):
                row = rows[slot]
                laid, money = put(row.laid, seat, True), put(row.money, seat, self.view.drawn)
                rows = put(rows, slot, seen_row(row.vote, laid, money, row.markers))
                turn = next_in(self.view.order, seat)
            case Swap(_, low, high):
                return self.with_vote(low, rows[high].vote).with_vote(high, rows[low].vote)
            case UseTrick():
                for slot, before, after in self.view.preview(move):
                    rows = put(rows, slot, after or before)
        return Situation(self.view, rows, turn, self.unseen, self.jokers, self.tricks)

    def with_vote(self, slot: Slot, vote: Rank) -> "Situation":
        rows = put(self.rows, slot, self.rows[slot]._replace(vote=vote))
        return Situation(self.view, rows, self.turn, self.unseen, self.jokers, self.tricks)
