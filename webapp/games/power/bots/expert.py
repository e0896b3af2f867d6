"""The hard bot: it weighs each move over every hand that a rival might hold."""

from collections.abc import Callable
from functools import partial
from math import exp, prod
from random import Random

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
from webapp.games.power.bots.stalemate import Restless, open_rivals
from webapp.games.power.bots.styles import Question
from webapp.games.power.moves import Act, Action, Character, Flip, Move, Say, Swap, Word
from webapp.games.power.state import Browse, Cards, Claim, Debt, Effect
from webapp.games.power.view import View
from webapp.games.protocol import Seat

#: In log-odds of winning. Moves this close are mixed, so that a choice gives little away.
WHIM = 0.08
#: With this many dollars it always attacks.
MUST_ATTACK = 10
#: In a stalemate whoever bluffs first is likely to lose, so it outwaits the other levels.
PATIENCE = 16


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


def hard(view: View, rng: Random) -> Move:
    return Restless(_best_move, _doubts, PATIENCE)(view, rng)


def _doubts(view: View, claim: Claim) -> float:
    """Cubed, since a wrong call costs a card: it calls on little short of a certainty."""
    bluffing = 1 - Belief.about(view, claim.seat).holds(claim.character)
    return bluffing if Character.LAWYER in view.hand else bluffing**3


def _best_move(view: View, rng: Random) -> Move:
    match view.step:
        case Claim() as claim:
            return _answer(view, claim, rng)
        case Debt() as debt:
            return _pay(view, debt, rng)
        case Browse():
            return _swap(view)
    return _take_turn(view, rng)


def _take_turn(view: View, rng: Random) -> Move:
    matchups = {rival: Matchup(view, rival) for rival in certainties.rivals(view)}
    # Each matchup guesses a little differently at the others, so only its gains are compared.
    before = {rival: each.expect(each.forecast.turn_ends) for rival, each in matchups.items()}
    leader = certainties.leader(view)
    chances: dict[Move, float] = {}
    for act in _worth_considering(view):
        rival = leader if act.target is None else act.target
        goes_ahead = partial(matchups[rival].forecast.goes_ahead, act=act)
        if card := act.action.claims:
            after = _claiming(view, matchups, rival, card, goes_ahead)
        else:
            after = matchups[rival].expect(goes_ahead)
        chances[act] = before[leader] + after - before[rival]
    return _pick(chances, rng)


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


def _answer(view: View, claim: Claim, rng: Random) -> Move:
    call, allow = (Say(certainties.mover(view), word) for word in (Word.CALL, Word.ALLOW))
    matchup = Matchup(view, claim.seat)
    if certainties.is_last_chance(view, claim) or not matchup.belief.holds(claim.character):
        return call
    forecast = matchup.forecast
    upheld: Sequel = (
        partial(forecast.block_stands, who=RIVAL)
        if claim.is_block
        else partial(forecast.goes_ahead, act=claim.act)
    )
    calling = matchup.expect(lambda pair: forecast.called(pair, RIVAL, claim.character, upheld))
    return _pick({call: calling, allow: matchup.expect(upheld)}, rng)


def _pay(view: View, debt: Debt, rng: Random) -> Move:
    me = certainties.mover(view)
    lawyer, block = Say(me, Word.LAWYER), Say(me, Word.BLOCK)
    if lawyer in view.legal:
        return lawyer
    may_block = block in view.legal and certainties.in_play(view, Character.BUSINESSMAN) > 0
    if may_block and (Character.BUSINESSMAN in view.hand or len(view.hand) == 1):
        return block

    rival = view.turn if view.turn in certainties.rivals(view) else certainties.leader(view)
    matchup = Matchup(view, rival)
    forecast = matchup.forecast
    # After a wrong call on the CEO, the overthrow is still to come.
    attacked = any(isinstance(step, Effect) and step.act.target == me for step in view.steps)

    def after_flipping(card: Character, pair: Pair) -> float:
        pair = forecast.flipped(pair, ME, card)
        return forecast.overthrown(pair, ME) if attacked else forecast.turn_ends(pair)

    flips = {Flip(me, card): matchup.expect(partial(after_flipping, card)) for card in view.hand}
    flip = max(flips, key=flips.__getitem__)
    if not may_block:
        return flip
    matchups = {seat: Matchup(view, seat) for seat in certainties.rivals(view)}
    stands = partial(forecast.block_stands, who=ME)
    bluffing = _claiming(view, matchups, rival, Character.BUSINESSMAN, stands)
    return _pick({flip: flips[flip], block: bluffing}, rng)


def _swap(view: View) -> Move:
    matchup = Matchup(view, certainties.leader(view))

    def after(move: Move, pair: Pair) -> float:
        if isinstance(move, Swap):
            pair = exchanged(pair, ME, move.give, move.take)
        return matchup.forecast.turn_ends(pair)

    return max(view.legal, key=lambda move: matchup.expect(partial(after, move)))


def _pick(chances: dict[Move, float], rng: Random) -> Move:
    """Usually the move with the best chance of winning, and sometimes one that is nearly so."""
    best = max(chances.values())
    spread = WHIM * best * (1 - best)
    if spread <= 0:
        return max(chances, key=chances.__getitem__)
    weights = [exp((chance - best) / spread) for chance in chances.values()]
    return rng.choices(list(chances), weights)[0]
