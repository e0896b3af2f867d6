"""Playing out the rest of a turn between the viewer and one rival, whose hand is supposed known.

Every method returns the viewer's chance of winning the game.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from math import comb
from typing import Self

from webapp.games.power.bots import certainties
from webapp.games.power.bots.strength import Side, crowd_odds, duel_chance
from webapp.games.power.moves import Act, Action, Character
from webapp.games.power.state import NEW_CARDS
from webapp.games.power.view import View
from webapp.games.protocol import Seat

ME, RIVAL = 0, 1
#: A Businessman who is kept for ever, with no limit, is counted as this many blocks.
MOST_BLOCKS = 3

#: The viewer and the rival, to be indexed by `ME` and `RIVAL`.
Pair = tuple[Side, Side]
Sequel = Callable[[Pair], float]


def public_side(view: View, seat: Seat) -> Side:
    player = view.players[seat]
    return Side((None,) * player.live, player.dollars, _blocks(view, player.blocks))


def _blocks(view: View, used: int) -> int:
    limit = view.options.block_limit
    left = MOST_BLOCKS if limit is None else limit - used
    return left if view.options.keep_shown else min(left, 1)


def stock(view: View) -> dict[Character, float]:
    """The chance that a Politician would find each character in the deck."""
    if view.sightings:
        last = view.sightings[-1]
        if not any(event.kind in NEW_CARDS for event in view.log[last.at + 1 :]):
            return dict.fromkeys(last.deck, 1)
    unseen = certainties.unseen(view)
    held = unseen.total() - view.deck_size
    return {card: 1 - comb(held, n) / comb(unseen.total(), n) for card, n in unseen.items() if n}


@dataclass(frozen=True, slots=True)
class Forecast:
    view: View
    rival: Seat
    #: The `crowd_odds` of everyone else together; 0 in a duel.
    others: float
    stock: dict[Character, float]

    @classmethod
    def against(cls, view: View, rival: Seat) -> Self:
        others = (public_side(view, seat) for seat in certainties.rivals(view) if seat != rival)
        return cls(view, rival, sum(map(crowd_odds, others)), stock(view))

    def turn_ends(self, pair: Pair) -> float:
        me, rival = pair
        if self.others or not (me.hand and rival.hand):
            mine = crowd_odds(me)
            return mine / (mine + crowd_odds(rival) + self.others)
        if self.view.turn == self.view.seat:
            return 1 - duel_chance(rival, me)
        return duel_chance(me, rival)

    def goes_ahead(self, pair: Pair, act: Act) -> float:
        who, action = ME if act.seat == self.view.seat else RIVAL, act.action
        if action is Action.POLITICIAN:
            return self._browses(pair, who)
        hand, dollars, blocks = pair[who]
        pair = _put(pair, who, Side(hand, dollars + action.income - action.cost, blocks))
        if act.target is None:
            return self.turn_ends(pair)
        if act.target in (self.view.seat, self.rival):
            return self.overthrown(pair, 1 - who)
        victim = public_side(self.view, act.target)
        loss = crowd_odds(victim) - crowd_odds(victim._replace(hand=victim.hand[1:]))
        return replace(self, others=max(0, self.others - loss)).turn_ends(pair)

    def overthrown(self, pair: Pair, who: int) -> float:
        if Character.BUSINESSMAN in pair[who].hand and pair[who].blocks:
            return self.block_stands(self.shown(pair, who, Character.BUSINESSMAN), who)
        return self.loses_a_card(pair, who)

    def block_stands(self, pair: Pair, who: int) -> float:
        side = pair[who]
        if self.view.options.keep_shown and self.view.options.block_limit:
            side = side._replace(blocks=max(0, side.blocks - 1))
        return self.turn_ends(_put(pair, who, side))

    def called(self, pair: Pair, claimant: int, card: Character, upheld: Sequel) -> float:
        """The other of the pair calls. `upheld` is what follows if the claim was true."""
        if card not in pair[claimant].hand:
            if card is Character.BUSINESSMAN:  # The overthrow lands as well.
                return self.loses_a_card(pair, claimant, lambda p: self.loses_a_card(p, claimant))
            return self.loses_a_card(pair, claimant)
        pair, caller = self.shown(pair, claimant, card), 1 - claimant
        if Character.LAWYER in pair[caller].hand:
            return upheld(self.shown(pair, caller, Character.LAWYER))
        return self.loses_a_card(pair, caller, upheld)

    def loses_a_card(self, pair: Pair, who: int, then: Sequel | None = None) -> float:
        then = then or self.turn_ends
        if not pair[who].hand:
            return then(pair)
        return _best(who, (then(self.flipped(pair, who, card)) for card in pair[who].hand))

    def flipped(self, pair: Pair, who: int, card: Character | None) -> Pair:
        side = pair[who]
        return _put(pair, who, Side(_without(side, card), side.dollars, _blocks(self.view, 0)))

    def shown(self, pair: Pair, who: int, card: Character) -> Pair:
        return pair if self.view.options.keep_shown else exchanged(pair, who, card, None)

    def _browses(self, pair: Pair, who: int) -> float:
        """They take the best card that turns out to be in the deck, if it beats keeping."""
        keeping, hand = self.turn_ends(pair), pair[who].hand
        swaps = [
            (_best(who, (self.turn_ends(exchanged(pair, who, old, new)) for old in hand)), found)
            for new, found in self.stock.items()
            if new not in hand and new is not Character.POLITICIAN
        ]
        expected = keeping
        for value, found in sorted(swaps, reverse=who == RIVAL):  # Their favourite comes last.
            expected += found * (_best(who, (value, expected)) - expected)
        return expected


def exchanged(pair: Pair, who: int, old: Character | None, new: Character | None) -> Pair:
    side = pair[who]
    return _put(pair, who, Side((*_without(side, old), new), side.dollars, side.blocks))


def _without(side: Side, card: Character | None) -> tuple[Character | None, ...]:
    index = side.hand.index(card)
    return side.hand[:index] + side.hand[index + 1 :]


def _put(pair: Pair, who: int, side: Side) -> Pair:
    return (side, pair[RIVAL]) if who == ME else (pair[ME], side)


def _best(who: int, chances: Iterable[float]) -> float:
    return max(chances) if who == ME else min(chances)
