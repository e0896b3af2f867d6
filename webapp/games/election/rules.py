"""The rules of Election, in the order of docs/playing/election.md.

Dirty tricks are in `tricks`.
"""

from dataclasses import replace
from itertools import combinations, takewhile
from random import Random

from webapp.games.election import tricks
from webapp.games.election.cards import VOTE_DECK, Card, Joker, Rank, Trick, money_deck
from webapp.games.election.moves import (
    SLOTS,
    Keep,
    Move,
    Place,
    ShuffleMoney,
    ShuffleVotes,
    Swap,
    UseTrick,
)
from webapp.games.election.state import Contest, Event, Happened, Options, RoundResult, State, put
from webapp.games.phrases import say
from webapp.games.protocol import IllegalMove, Seat

_MOVES = {Happened.LAID, Happened.SWAPPED, Happened.KEPT, Happened.USED_TRICK, Happened.DECLINED}


def start(seats: int, options: Options) -> State:
    """Round 1 goes in seat order, from `first`."""
    return State(options, turn=options.first, circle=tuple(map(Seat, range(seats))))


def chance(state: State, rng: Random) -> Move | None:
    if state.contests:
        return None
    if not state.votes:
        return ShuffleVotes(tuple(rng.sample(VOTE_DECK, len(VOTE_DECK))))
    deck = money_deck(state.options.tricks)
    return ShuffleMoney(Seat(len(state.money)), tuple(rng.sample(deck, len(deck))))


def waiting(state: State) -> tuple[Seat, ...]:
    return () if state.drawn is None else (state.turn,)


def legal(state: State) -> list[Move]:
    seat = state.turn
    match state.drawn:
        case Rank():
            return [Place(seat, slot) for slot in SLOTS if not state.contests[slot].money[seat]]
        case Joker():
            return [Keep(seat), *(Swap(seat, *pair) for pair in combinations(SLOTS, 2))]
        case Trick() as trick:
            return [Keep(seat), *tricks.uses(state, trick)]
    return []


def winners(state: State) -> tuple[Seat, ...]:
    """All who have the highest total."""
    if not state.finished:
        return ()
    return tuple(seat for seat in state.seats if state.totals[seat] == max(state.totals))


def margin(state: State, seat: Seat) -> int:
    """A seat's lead over its best rival. A rival who conceded while ahead lost by nothing."""
    best_rival = max(state.totals[other] for other in state.seats if other != seat)
    return max(state.totals[seat] - best_rival, 0)


def has_secrets(state: State, seat: Seat) -> bool:
    """Whether cards of this seat's lie face down, waiting for the round's count."""
    return state.options.face_down and any(contest.money[seat] for contest in state.contests)


def keeps_hand(state: State) -> bool:
    """In one go, the player to move has more to do after this move."""
    places = sum(not contest.money[state.turn] for contest in state.contests)
    return state.options.one_go and (places > 1 or not isinstance(state.drawn, Rank))


def retractable(state: State) -> int:
    """Face up, a move can be taken back until its round is counted."""
    if state.options.face_down or state.finished:
        return 0
    this_round = takewhile(lambda event: event.round == state.round, reversed(state.log))
    return sum(event.kind in _MOVES for event in this_round)


def apply(state: State, move: Move) -> State:
    if isinstance(move, ShuffleVotes | ShuffleMoney):
        return _shuffle(state, move)
    if not state.contests:
        raise IllegalMove(say("The decks have not been shuffled yet."))
    if move.seat not in waiting(state):
        raise IllegalMove(say("It is not your turn."))
    match state.drawn, move:
        case Rank() as card, Place() as place:
            return _place(state, card, place)
        case Joker(), Swap() | Keep() as answer:
            return _draw(_answer_joker(state, answer), move.seat)
        case Trick() as trick, UseTrick() | Keep() as use:
            return _draw(tricks.answer(state, trick, use), move.seat)
        case Joker(), _:
            raise IllegalMove(say("Answer the joker first: swap two vote cards, or keep them."))
        case Trick() as trick, _:
            raise IllegalMove(
                say("Answer the %(trick)s first: use it, or decline it.", trick=trick.said)
            )
        case _, UseTrick(trick=trick):
            raise IllegalMove(say("You have not drawn the %(trick)s.", trick=trick.said))
    raise IllegalMove(say("Only a joker lets you swap vote cards."))


def _shuffle(state: State, move: ShuffleVotes | ShuffleMoney) -> State:
    """The votes, then each seat's money. No deck is ever shuffled again."""
    if state.contests:
        raise IllegalMove(say("The decks have already been shuffled."))
    if isinstance(move, ShuffleVotes) and not state.votes:
        return replace(state, votes=move.cards)
    if not (isinstance(move, ShuffleMoney) and state.votes and move.owner == len(state.money)):
        decks = ", ".join(["votes", *(f"money {seat}" for seat in state.seats)])
        raise IllegalMove(say("The decks come in this order: %(decks)s.", decks=decks))
    if len(move.cards) != (size := len(money_deck(state.options.tricks))):
        raise IllegalMove(
            say("With dirty tricks a money deck has %(size)d cards.", size=size)
            if state.options.tricks
            else say("Without dirty tricks a money deck has %(size)d cards.", size=size)
        )
    state = replace(state, money=(*state.money, move.cards))
    return _begin_game(state) if len(state.money) == len(state.seats) else state


def _begin_game(state: State) -> State:
    for seat in state.seats:
        if state.totals[seat]:
            state = state.tell(Event(Happened.HEAD_START, state.round, seat))
    return _begin_round(state, state.order)


def _begin_round(state: State, order: tuple[Seat, ...]) -> State:
    line, rest = state.votes[: len(SLOTS)], state.votes[len(SLOTS) :]
    contests = tuple(Contest(card.rank, (None,) * len(order)) for card in line)
    state = replace(state, votes=rest, contests=contests, opener=None, circle=order)
    return _draw(state.tell(Event(Happened.ROUND_BEGAN, state.round, order[0])), order[0])


def _draw(state: State, seat: Seat) -> State:
    card, rest = state.money[seat][0], state.money[seat][1:]
    drawn = card.rank if isinstance(card, Card) else card
    state = replace(state, turn=seat, drawn=drawn, money=put(state.money, seat, rest))
    match card:
        case Joker() if state.opener is None:  # Play passes, so this player now goes last.
            state = state.tell(Event(Happened.OPENING_JOKER, state.round, seat))
            return _draw(state, state.after(seat))
        case Joker():
            return state.tell(Event(Happened.JOKER, state.round, seat))
        case Trick():
            return state.tell(Event(Happened.TRICK, state.round, seat, trick=card))
    return state


def _place(state: State, card: Rank, move: Place) -> State:
    seat, contest = move.seat, state.contests[move.slot]
    if contest.money[seat]:
        raise IllegalMove(say("You have already laid a card there."))
    shown = None if state.options.face_down else card
    state = state.with_contest(move.slot, contest.with_money(seat, card))
    state = state.tell(
        Event(Happened.LAID, state.round, seat, (move.slot,), (contest.vote,), shown)
    )
    if state.opener is None:
        state = replace(state, opener=seat)
    if all(all(each.money) for each in state.contests):
        return _score_round(state)
    goes_on = state.options.one_go and not all(each.money[seat] for each in state.contests)
    return _draw(state, seat if goes_on else state.after(seat))


def _answer_joker(state: State, move: Swap | Keep) -> State:
    """Swap any two vote cards or none, leaving the money and markers where they lie."""
    if isinstance(move, Keep):
        return state.tell(Event(Happened.KEPT, state.round, move.seat))
    low, high = state.contests[move.low], state.contests[move.high]
    state = state.with_contest(move.low, replace(low, vote=high.vote))
    state = state.with_contest(move.high, replace(high, vote=low.vote))
    slots, votes = (move.low, move.high), (low.vote, high.vote)
    return state.tell(Event(Happened.SWAPPED, state.round, move.seat, slots, votes))


def _score_round(state: State) -> State:
    captured = tuple(
        sum(contest.worth for contest in state.contests if contest.leader == seat)
        for seat in state.seats
    )
    totals = tuple(state.totals[seat] + captured[seat] for seat in state.seats)
    order = state.order
    next_order = () if state.round == state.options.rounds else _next_order(totals, order)
    result = RoundResult(state.contests, captured, totals, order, next_order)
    state = state.tell(Event(Happened.ROUND_SCORED, state.round))
    state = replace(state, results=(*state.results, result), drawn=None)
    return _begin_round(state, next_order) if next_order else state


def _next_order(totals: tuple[int, ...], order: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """By running total, highest first. Level players keep the order in which they just played."""
    return tuple(sorted(order, key=lambda seat: -totals[seat]))
