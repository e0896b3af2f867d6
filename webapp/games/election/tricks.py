"""The house rule "dirty tricks": using the five cards. `markers` says how three of them score."""

from dataclasses import replace
from itertools import combinations

from webapp.games.election.cards import SUITS, Card, Trick
from webapp.games.election.markers import Marker
from webapp.games.election.moves import SLOTS, Keep, Slot, UseTrick
from webapp.games.election.state import Event, Happened, State
from webapp.games.phrases import say
from webapp.games.protocol import IllegalMove, Seat


def uses(state: State, trick: Trick) -> list[UseTrick]:
    """A pivot takes any two of your own cards; the others any row, full or not."""
    seat = state.turn
    if trick is Trick.PIVOT:
        laid = [slot for slot in SLOTS if state.contests[slot].money[seat]]
        return [UseTrick(seat, trick, pair) for pair in combinations(laid, 2)]
    return [UseTrick(seat, trick, (slot,)) for slot in SLOTS]


def answer(state: State, trick: Trick, move: UseTrick | Keep) -> State:
    """Use the drawn trick at once, or decline it."""
    if isinstance(move, Keep):
        return state.tell(Event(Happened.DECLINED, state.round, move.seat, trick=trick))
    if move.trick is not trick:
        raise IllegalMove(
            say(
                "You drew the %(trick)s, not the %(other)s.",
                trick=trick.said,
                other=move.trick.said,
            )
        )
    votes = tuple(state.contests[slot].vote for slot in move.slots)
    used = Event(Happened.USED_TRICK, state.round, move.seat, move.slots, votes, trick=trick)
    match trick:
        case Trick.RALLY | Trick.SCANDAL | Trick.ENDORSEMENT:
            return _mark(state, Marker(trick, move.seat), move.slots[0], used)
        case Trick.PIVOT:
            return _pivot(state, move.seat, *move.slots).tell(used)
        case Trick.CENSUS:
            return _census(state, move.slots[0], used)


def _mark(state: State, marker: Marker, slot: Slot, used: Event) -> State:
    """The marker stays in its row until the count, whatever cards come and go."""
    markers = state.contests[slot].markers.plus(marker)
    state = state.with_contest(slot, replace(state.contests[slot], markers=markers))
    return state.tell(replace(used, markers=markers))


def _pivot(state: State, seat: Seat, low: Slot, high: Slot) -> State:
    """Exchange two money cards that you have laid this round."""
    one, another = state.contests[low], state.contests[high]
    if not (one.money[seat] and another.money[seat]):
        raise IllegalMove(say("A pivot exchanges two cards that you have laid this round."))
    state = state.with_contest(low, one.with_money(seat, another.money[seat]))
    return state.with_contest(high, another.with_money(seat, one.money[seat]))


def _census(state: State, slot: Slot, used: Event) -> State:
    """The row's vote card goes to the bottom of the vote deck, and the top card takes its place."""
    contest = state.contests[slot]
    top, *rest = (*state.votes, Card(contest.vote, SUITS[0]))  # Suits never matter.
    state = replace(state, votes=tuple(rest)).with_contest(slot, replace(contest, vote=top.rank))
    return state.tell(replace(used, new_vote=top.rank))
