"""Judging a decision at any table, by weighing each move over every hand a rival might hold."""

from collections.abc import Callable, Collection
from functools import partial
from math import prod

from webapp.games.power.bots import certainties
from webapp.games.power.bots.beliefs import Belief
from webapp.games.power.bots.forecast import (
    ME,
    RIVAL,
    Forecast,
    Pair,
    Sequel,
    exchanged,
    public_side,
)
from webapp.games.power.bots.judgement import Judgement
from webapp.games.power.bots.stalemate import open_rivals
from webapp.games.power.bots.styles import Question
from webapp.games.power.moves import Act, Action, Character, Flip, Move, Say, Swap, Word
from webapp.games.power.state import Browse, Cards, Claim, Debt, Effect
from webapp.games.power.view import View
from webapp.games.protocol import Seat

#: In log-odds of winning. Moves this close are mixed, so that a choice gives little away.
WHIM = 0.08
#: With this many dollars it always attacks.
MUST_ATTACK = 10


class Matchup:
    """The viewer against one rival, over all that the rival might hold."""

    def __init__(self, view: View, rival: Seat) -> None:
        self.belief = Belief.about(view, rival)
        self.forecast = Forecast.against(view, rival)
        me = public_side(view, certainties.mover(view))._replace(hand=view.hand)
        them = public_side(view, rival)
        self.pairs = {hand: (me, them._replace(hand=hand)) for hand in self.belief.hands}

    def expect(self, sequel: Sequel) -> float:
        return self.average(lambda hand: sequel(self.pairs[hand]))

    def average(self, value: Callable[[Cards], float]) -> float:
        return sum(chance * value(hand) for hand, chance in self.belief.hands.items())


def reckon(view: View) -> Judgement:
    match view.step:
        case Claim() as claim:
            return _answer(view, claim)
        case Debt():
            return _pay(view)
        case Browse():
            return _swap(view)
    return _take_turn(view)


def _take_turn(view: View) -> Judgement:
    matchups = {rival: Matchup(view, rival) for rival in certainties.rivals(view)}
    # Each matchup guesses a little differently at the others, so only its gains are compared.
    before = {rival: each.expect(each.forecast.turn_ends) for rival, each in matchups.items()}
    leader = certainties.leader(view)
    chances: dict[Move, float] = {}
    for act in (move for move in view.legal if isinstance(move, Act)):
        rival = leader if act.target is None else act.target
        goes_ahead = partial(matchups[rival].forecast.goes_ahead, act=act)
        if card := act.action.claims:
            after = _claiming(view, matchups, rival, card, goes_ahead)
        else:
            after = matchups[rival].expect(goes_ahead)
        chances[act] = before[leader] + after - before[rival]
    return _among(_worth_considering(view), chances)


def _worth_considering(view: View) -> list[Act]:
    def sensible(action: Action) -> bool:
        if view.players[certainties.mover(view)].dollars >= MUST_ATTACK and not action.targeted:
            return False
        if action.claims:
            return certainties.in_play(view, action.claims) > 0
        does_it_better = Character.CEO if action.targeted else Character.BANKER
        return does_it_better not in view.hand

    targets = (None, *(open_rivals(view) or certainties.rivals(view)))
    acts = [move for move in view.legal if isinstance(move, Act) and move.target in targets]
    return [act for act in acts if sensible(act.action)]


def _claiming(
    view: View, matchups: dict[Seat, Matchup], rival: Seat, card: Character, upheld: Sequel
) -> float:
    """The chance of winning after a claim. `rival` stands in for whoever calls it."""

    def call_chances(seat: Seat) -> dict[Cards, float]:
        involved = seat == rival and card in (Character.CEO, Character.BUSINESSMAN)
        question = Question.about(
            card, certainties.in_play(view, card), involved, len(matchups) + 1
        )
        return matchups[seat].belief.call_chances(question)

    others_allow = prod(
        1 - each.average(call_chances(seat).__getitem__)
        for seat, each in matchups.items()
        if seat != rival
    )
    matchup, rival_calls = matchups[rival], call_chances(rival)

    def chance_against(hand: Cards) -> float:
        pair, stands = matchup.pairs[hand], others_allow * (1 - rival_calls[hand])
        called = matchup.forecast.called(pair, ME, card, upheld)
        return stands * upheld(pair) + (1 - stands) * called

    return matchup.average(chance_against)


def _answer(view: View, claim: Claim) -> Judgement:
    call, allow = (Say(certainties.mover(view), word) for word in (Word.CALL, Word.ALLOW))
    matchup = Matchup(view, claim.seat)
    must_call = certainties.is_last_chance(view, claim) or not matchup.belief.holds(claim.character)
    forecast = matchup.forecast
    upheld: Sequel = (
        partial(forecast.block_stands, who=RIVAL)
        if claim.is_block
        else partial(forecast.goes_ahead, act=claim.act)
    )
    calling = matchup.expect(lambda pair: forecast.called(pair, RIVAL, claim.character, upheld))
    chances: dict[Move, float] = {call: calling, allow: matchup.expect(upheld)}
    return _among([call] if must_call else chances, chances)


def _pay(view: View) -> Judgement:
    me = certainties.mover(view)
    rival = view.turn if view.turn in certainties.rivals(view) else certainties.leader(view)
    matchup = Matchup(view, rival)
    forecast = matchup.forecast
    # After a wrong call on the CEO, the overthrow is still to come.
    attacked = any(isinstance(step, Effect) and step.act.target == me for step in view.steps)

    def after(paying: Callable[[Pair, int, Character], Pair], card: Character) -> float:
        then = partial(forecast.overthrown, who=ME) if attacked else forecast.turn_ends
        return matchup.expect(lambda pair: then(paying(pair, ME, card)))

    chances: dict[Move, float] = {
        Flip(me, card): after(forecast.flipped, card) for card in view.hand
    }
    flip = max(chances, key=chances.__getitem__)
    lawyer, block = Say(me, Word.LAWYER), Say(me, Word.BLOCK)
    if lawyer in view.legal:
        chances[lawyer] = after(forecast.shown, Character.LAWYER)
        return _among([lawyer], chances)
    if block not in view.legal:
        return _among([flip], chances)
    if Character.BUSINESSMAN in view.hand:
        chances[block] = matchup.expect(partial(forecast.overthrown, who=ME))
        return _among([block], chances)
    matchups = {seat: Matchup(view, seat) for seat in certainties.rivals(view)}
    stands = partial(forecast.block_stands, who=ME)
    chances[block] = _claiming(view, matchups, rival, Character.BUSINESSMAN, stands)
    if not certainties.in_play(view, Character.BUSINESSMAN):
        return _among([flip], chances)
    return _among([block] if len(view.hand) == 1 else [flip, block], chances)


def _swap(view: View) -> Judgement:
    matchup = Matchup(view, certainties.leader(view))

    def after(move: Move, pair: Pair) -> float:
        if isinstance(move, Swap):
            pair = exchanged(pair, ME, move.give, move.take)
        return matchup.forecast.turn_ends(pair)

    chances = {move: matchup.expect(partial(after, move)) for move in view.legal}
    return _among([max(chances, key=chances.__getitem__)], chances)


def _among(moves: Collection[Move], chances: dict[Move, float]) -> Judgement:
    """Usually the move with the best chance of winning, and sometimes one that is nearly so."""
    best = max(chances[move] for move in moves)
    spread = max(WHIM * best * (1 - best), 1e-9)
    return Judgement.of({move: chances[move] / spread for move in moves}, chances)
