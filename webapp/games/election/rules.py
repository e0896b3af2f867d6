"""The rules of Election, in the order of docs/election.md."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import TypeVar

from webapp.games.election.cards import MONEY_DECK, VOTE_DECK, Joker, Rank
from webapp.games.election.moves import SLOTS, Keep, Move, Place, ShuffleMoney, ShuffleVotes, Swap
from webapp.games.election.state import (
    SEATS,
    Contest,
    Event,
    Happened,
    Options,
    RoundResult,
    State,
    other,
)
from webapp.games.notation import checked_options
from webapp.games.protocol import IllegalMove, Seat

_T = TypeVar("_T")


def read_options(given: Mapping[str, object], seats: int) -> Options:
    allowed = {"rounds": range(1, 6), "first": range(seats), "face_down": (False, True)}
    return Options(**checked_options(given, allowed))


def start(seats: int, options: Options) -> State:
    return State(options, turn=options.first)


def chance(state: State, rng: Random) -> Move | None:
    if state.contests:
        return None
    if not state.votes:
        return ShuffleVotes(tuple(rng.sample(VOTE_DECK, len(VOTE_DECK))))
    return ShuffleMoney(Seat(len(state.money)), tuple(rng.sample(MONEY_DECK, len(MONEY_DECK))))


def waiting(state: State) -> tuple[Seat, ...]:
    return () if state.drawn is None else (state.turn,)


def legal(state: State) -> list[Move]:
    seat = state.turn
    match state.drawn:
        case Rank():
            return [Place(seat, slot) for slot in SLOTS if not state.contests[slot].money[seat]]
        case Joker():
            return [Keep(seat), *(Swap(seat, *pair) for pair in combinations(SLOTS, 2))]
    return []


def winners(state: State) -> tuple[Seat, ...]:
    """Most votes wins; equal totals are a draw."""
    if not state.finished:
        return ()
    return tuple(seat for seat in SEATS if state.totals[seat] == max(state.totals))


def apply(state: State, move: Move) -> State:
    if isinstance(move, ShuffleVotes | ShuffleMoney):
        return _shuffle(state, move)
    if not state.contests:
        raise IllegalMove("The decks have not been shuffled yet.")
    if move.seat not in waiting(state):
        raise IllegalMove("It is not your turn.")
    return _place(state, move) if isinstance(move, Place) else _answer_joker(state, move)


def _shuffle(state: State, move: ShuffleVotes | ShuffleMoney) -> State:
    """The votes, then each seat's money. No deck is ever shuffled again."""
    if state.contests:
        raise IllegalMove("The decks have already been shuffled.")
    if isinstance(move, ShuffleVotes) and not state.votes:
        return replace(state, votes=move.cards)
    if isinstance(move, ShuffleMoney) and state.votes and move.owner == len(state.money):
        state = replace(state, money=(*state.money, move.cards))
        return _begin_round(state, state.turn) if len(state.money) == len(SEATS) else state
    raise IllegalMove("The decks come in this order: votes, money 0, money 1.")


def _begin_round(state: State, starter: Seat) -> State:
    line, rest = state.votes[: len(SLOTS)], state.votes[len(SLOTS) :]
    contests = tuple(Contest(card.rank) for card in line)
    state = replace(state, votes=rest, contests=contests, opener=None)
    return _draw(_tell(state, Event(Happened.ROUND_BEGAN, state.round, starter)), starter)


def _draw(state: State, seat: Seat) -> State:
    deck = state.money[seat]
    card = deck[0]
    drawn = card if isinstance(card, Joker) else card.rank
    state = replace(state, turn=seat, drawn=drawn, money=_put(state.money, seat, deck[1:]))
    if not isinstance(card, Joker):
        return state
    if state.opener is None:  # No money on the table yet, so play passes.
        return _draw(_tell(state, Event(Happened.OPENING_JOKER, state.round, seat)), other(seat))
    return _tell(state, Event(Happened.JOKER, state.round, seat))


def _place(state: State, move: Place) -> State:
    seat, contest = move.seat, state.contests[move.slot]
    if not isinstance(state.drawn, Rank):
        raise IllegalMove("Answer the joker first: swap two vote cards, or keep them.")
    if contest.money[seat]:
        raise IllegalMove("You have already laid a card there.")
    contest = Contest(contest.vote, _put(contest.money, seat, state.drawn))
    shown = None if state.options.face_down else state.drawn
    state = _tell(
        state, Event(Happened.LAID, state.round, seat, (move.slot,), (contest.vote,), shown)
    )
    opener = seat if state.opener is None else state.opener
    state = replace(state, contests=_put(state.contests, move.slot, contest), opener=opener)
    if all(all(each.money) for each in state.contests):
        return _score_round(state, opener)
    return _draw(state, other(seat))


def _answer_joker(state: State, move: Swap | Keep) -> State:
    """Swap any two vote cards or none, leaving the money where it lies, then draw again."""
    if not isinstance(state.drawn, Joker):
        raise IllegalMove("Only a joker lets you swap vote cards.")
    if isinstance(move, Keep):
        return _draw(_tell(state, Event(Happened.KEPT, state.round, move.seat)), move.seat)
    low, high = state.contests[move.low], state.contests[move.high]
    contests = _put(state.contests, move.low, Contest(high.vote, low.money))
    contests = _put(contests, move.high, Contest(low.vote, high.money))
    slots, votes = (move.low, move.high), (low.vote, high.vote)
    state = _tell(state, Event(Happened.SWAPPED, state.round, move.seat, slots, votes))
    return _draw(replace(state, contests=contests), move.seat)


def _score_round(state: State, opener: Seat) -> State:
    captured = tuple(
        sum(contest.vote.votes for contest in state.contests if contest.leader == seat)
        for seat in SEATS
    )
    totals = tuple(state.totals[seat] + captured[seat] for seat in SEATS)
    starter = None if state.round == state.options.rounds else _next_starter(totals, opener)
    result = RoundResult(state.contests, opener, captured, totals, starter)
    state = _tell(state, Event(Happened.ROUND_SCORED, state.round))
    state = replace(state, results=(*state.results, result), drawn=None)
    return state if starter is None else _begin_round(state, starter)


def _next_starter(totals: tuple[int, ...], opener: Seat) -> Seat:
    """Whoever leads on the running total; on a tie, whoever laid the last round's first card."""
    if totals[0] == totals[1]:
        return opener
    return max(SEATS, key=lambda seat: totals[seat])


def _tell(state: State, event: Event) -> State:
    return replace(state, log=(*state.log, event))


def _put(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    return (*items[:index], item, *items[index + 1 :])
