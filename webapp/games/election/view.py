"""What one seat, or the whole room, has seen of a game of Election."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from webapp.games.election import rules
from webapp.games.election.cards import JOKERS, SUITS, VOTE_DECK, Joker, Rank, Trick
from webapp.games.election.markers import Marker, Markers
from webapp.games.election.moves import SLOTS, Move, Slot, UseTrick
from webapp.games.election.state import (
    Contest,
    Event,
    Happened,
    Options,
    RoundResult,
    State,
    next_in,
    put,
)
from webapp.games.protocol import Seat

_FULL_DECK = dict.fromkeys(Rank, len(SUITS))


class SeenContest(NamedTuple):
    vote: Rank
    #: By seat: whether a card lies there, and its rank if the viewer has seen it.
    laid: tuple[bool, ...]
    money: tuple[Rank | None, ...]
    #: Who is ahead, when the viewer can tell. An unanswered card leads.
    leader: Seat | None
    markers: Markers

    @property
    def worth(self) -> int:
        return self.vote.votes * self.markers.multiplier

    @property
    def ranks(self) -> tuple[int | None, ...]:
        """What each card that the viewer has seen counts as."""
        return self.markers.ranks(self.money)

    @property
    def all_seen(self) -> bool:
        """No card here is hidden from the viewer."""
        return self.laid == tuple(map(bool, self.money))

    @property
    def tied(self) -> bool:
        """The best cards so far are level, and the viewer can see that."""
        return self.leader is None and any(self.laid) and self.all_seen


class Change(NamedTuple):
    """What a trick would do to one row, as far as the viewer can know."""

    slot: Slot
    before: SeenContest
    #: None for a census, whose new vote card is still in the deck.
    after: SeenContest | None


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    options: Options
    round: int
    totals: tuple[int, ...]
    contests: tuple[SeenContest, ...]
    #: Who is to move; None when nobody is.
    turn: Seat | None
    #: Whether they are answering a joker, which everyone sees.
    joker: bool
    #: The viewer's own drawn card.
    drawn: Rank | None
    results: tuple[RoundResult, ...]
    log: tuple[Event, ...]
    legal: tuple[Move, ...]
    #: This round's order of play, after any opening jokers so far.
    order: tuple[Seat, ...]
    #: The trick that the player to move is answering, which everyone sees.
    trick: Trick | None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(sorted(self.order))

    @property
    def head_start(self) -> tuple[int, ...]:
        """By seat: the part of `totals` that was given, not won."""
        return self.options.head_start or (0,) * len(self.order)

    @property
    def scored(self) -> bool:
        """Whether the cards on the table are already in the totals."""
        return len(self.results) == self.round

    @property
    def latest(self) -> tuple[Event, ...]:
        """The last card laid this round, the draws that led up to it, and whatever came after."""
        laid = 0
        for index in reversed(range(len(self.log))):
            event = self.log[index]
            laid += event.kind is Happened.LAID
            if laid == 2 or event.round != self.round:
                return self.log[index + 1 :]
            if laid and event.kind is Happened.ROUND_BEGAN:
                return self.log[index + 1 :]
        return self.log

    @property
    def first_ace(self) -> bool:
        """The game's first ace has just come up as a vote card."""
        return (
            sum(sum(contest.laid) for contest in self.contests) < len(self.order)
            and any(contest.vote is Rank.ACE for contest in self.contests)
            and all(each.vote is not Rank.ACE for past in self.results for each in past.contests)
        )

    def unseen_money(self, seat: Seat) -> Counter[Rank]:
        """The ranks of a seat's deck that the viewer has not seen, face-down cards included."""
        seen = [contest.money[seat] for contest in self._all_contests()]
        return _remaining([*seen, self.drawn] if seat == self.seat else seen)

    def unseen_votes(self) -> Counter[Rank]:
        """The ranks in the vote deck, `buried_votes` included."""
        return _remaining([contest.vote for contest in self._all_contests()])

    @property
    def buried_votes(self) -> tuple[Rank, ...]:
        """The cards that a census has put under the vote deck; the last is at the very bottom."""
        buried = [event.votes[0] for event in self.log if event.new_vote]
        in_deck = len(VOTE_DECK) - len(SLOTS) * self.round
        return tuple(buried[-in_deck:])

    def jokers_left(self, seat: Seat) -> int:
        shown = (Happened.JOKER, Happened.OPENING_JOKER)
        return JOKERS - sum(event.kind in shown and event.seat == seat for event in self.log)

    def tricks_left(self, seat: Seat) -> tuple[Trick, ...]:
        """The tricks still in a seat's deck."""
        drawn = {event.trick for event in self.log if event.seat == seat}
        return tuple(trick for trick in Trick if self.options.tricks and trick not in drawn)

    def passes_to(self, opening_joker: Event) -> Seat:
        """Who drew next after an opening joker, in this round or an earlier one."""
        orders = [*(result.order for result in self.results), self.order]
        return next_in(orders[opening_joker.round - 1], Seat(opening_joker.seat or 0))

    def preview(self, move: UseTrick) -> tuple[Change, ...]:
        """For each row of one of the viewer's `legal` tricks, what it would do there."""
        rows = [self.contests[slot] for slot in move.slots]
        changes = []
        for slot, row, partner in zip(move.slots, rows, reversed(rows), strict=True):
            money, markers = row.money, row.markers
            if move.trick is Trick.PIVOT:
                money = put(money, move.seat, partner.money[move.seat])
            else:
                markers = markers.plus(Marker(move.trick, move.seat))
            after = (
                None if move.trick is Trick.CENSUS else seen_row(row.vote, row.laid, money, markers)
            )
            changes.append(Change(slot, row, after))
        return tuple(changes)

    def _all_contests(self) -> list[Contest | SeenContest]:
        past = [contest for result in self.results for contest in result.contests]
        return [*past] if self.scored else [*past, *self.contests]


def view(state: State, seat: Seat | None) -> View:
    secret = state.options.face_down and not state.finished
    to_move = seat in rules.waiting(state)
    return View(
        seat=seat,
        options=state.options,
        round=state.round,
        totals=state.totals,
        contests=tuple(_seen(contest, seat, secret) for contest in state.contests),
        turn=None if state.drawn is None else state.turn,
        joker=isinstance(state.drawn, Joker),
        drawn=state.drawn if to_move and isinstance(state.drawn, Rank) else None,
        results=state.results,
        log=state.log,
        legal=tuple(rules.legal(state)) if to_move else (),
        order=state.order,
        trick=state.drawn if isinstance(state.drawn, Trick) else None,
    )


@lru_cache(maxsize=4096)
def _seen(contest: Contest, seat: Seat | None, secret: bool) -> SeenContest:
    laid = tuple(rank is not None for rank in contest.money)
    money = tuple(
        None if secret and owner != seat else rank for owner, rank in enumerate(contest.money)
    )
    return seen_row(contest.vote, laid, money, contest.markers)


def seen_row(
    vote: Rank, laid: tuple[bool, ...], money: tuple[Rank | None, ...], markers: Markers
) -> SeenContest:
    """The leader is worked out from the seen cards alone, so it can give nothing away."""
    row = SeenContest(vote, laid, money, None, markers)
    if sum(laid) == 1:
        return row._replace(leader=Seat(laid.index(True)))
    return row._replace(leader=markers.leader(money)) if row.all_seen else row


def _remaining(seen: list[Rank | None]) -> Counter[Rank]:
    left = Counter(_FULL_DECK)
    for rank in filter(None, seen):
        left[rank] -= 1
    return left
